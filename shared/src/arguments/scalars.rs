//! The shapes of single values.

use super::shape::{take_symbol, Shape, PUNCTUATION};
use crate::io::{leading_integer, Integer, Reader, Result};
use std::fmt::Debug;
use std::ops::{RangeBounds, RangeInclusive};

impl<T: Integer> Shape for RangeInclusive<T> {
    type Value = T;

    fn parse_fully(&self, input: &mut Reader, name: &str) -> Result<T> {
        describe!(input, Want::Value(name, Int(integers(self))));
        input.any_number(name, self.clone(), PUNCTUATION, |_| true)
    }

    #[inline(always)]
    fn parse_quickly<'t>(&self, text: &'t [u8]) -> Option<(T, &'t [u8])> {
        leading_integer(text).filter(|(value, _)| self.start() <= value && value <= self.end())
    }
}

/// `Real(0.0..=100.0)` is the shape of a finite real number in that range, such as `69.32`.
#[derive(Debug)]
pub struct Real<R>(pub R);

impl<R: RangeBounds<f64> + Clone + Debug> Shape for Real<R> {
    type Value = f64;

    fn parse_fully(&self, input: &mut Reader, name: &str) -> Result<f64> {
        describe!(input, Want::Value(name, Real(reals(&self.0))));
        input.any_number(name, self.0.clone(), PUNCTUATION, |real| real.is_finite())
    }
}

/// The shape of `true` or `false`, which may also be capitalised as in Python.
#[derive(Debug)]
pub struct Boolean;

impl Shape for Boolean {
    type Value = bool;
    const IS_WORD: bool = true;

    fn parse_fully(&self, input: &mut Reader, name: &str) -> Result<bool> {
        describe!(input, Want::Value(name, Truth));
        let mut word = input.token(PUNCTUATION)?;
        if word == name.as_bytes() {
            take_symbol(input, b'=')?;
            word = input.token(PUNCTUATION)?;
        }
        match &word.to_ascii_lowercase()[..] {
            b"true" => Ok(true),
            b"false" => Ok(false),
            _ => Err(input.error(&format!("{name} (true or false)"), &word)),
        }
    }
}

/// `Text(limit)` is the shape of a string of up to `limit` characters on one line, in double or
/// single quotes. Its escapes are `\\`, `\"`, `\'`, `\n` and `\t`.
#[derive(Debug)]
pub struct Text(pub usize);

impl Shape for Text {
    type Value = String;

    fn parse_fully(&self, input: &mut Reader, name: &str) -> Result<String> {
        const SHOWN_REST: usize = 100;
        describe!(input, Want::Value(name, Quoted(integers(&(0..=self.0)))));
        let quote = input.byte(&format!("a quote to open {name}"), b"\"'")?;
        let (mut text, limit) = (Vec::new(), self.0);
        for _ in 0..limit {
            match input.take_if(|byte| ![quote, b'\n', b'\r'].contains(&byte))? {
                Some(b'\\') => text.push(unescape(input, name)?),
                Some(first) => text.push(first),
                None => break,
            }
            // The rest of a character of several bytes.
            for _ in 0..3 {
                text.extend(input.take_if(|byte| byte >> 6 == 0b10)?);
            }
        }
        let text = input.text(text)?;
        if input.take_if(|byte| byte == quote)?.is_some() {
            return Ok(text);
        }
        let length = input.run_from(0, SHOWN_REST, |byte| byte != b'\n')?;
        let (rest, quote) = (input.take(length), char::from(quote));
        Err(input.error(&format!("{quote} to close {name} within {limit} characters"), &rest))
    }
}

fn unescape(input: &mut Reader, name: &str) -> Result<u8> {
    match input.take_if(|byte| b"\\\"'nt".contains(&byte))? {
        Some(b'n') => Ok(b'\n'),
        Some(b't') => Ok(b'\t'),
        Some(itself) => Ok(itself),
        None => {
            let expected = format!("one of \\ \" ' n t after a backslash in {name}");
            Err(input.unexpected(&expected, PUNCTUATION))
        }
    }
}
