//! The shapes of lists.

use super::shape::{take_symbol, Shape, PUNCTUATION};
use crate::io::{Integer, Reader, Result};
use std::ops::RangeInclusive;

impl<T: Integer, const N: usize> Shape for [RangeInclusive<T>; N] {
    type Value = [T; N];

    fn parse_fully(&self, input: &mut Reader, name: &str) -> Result<[T; N]> {
        let mut values = [*self[0].start(); N];
        describe!(input, Want::Brackets(name, integers(&(N..=N))));
        let close = open_list(input, name)?;
        for (at, range) in self.iter().enumerate() {
            if input.skip_blanks(None)? == Some(close) {
                break;
            }
            values[at] = range.parse_fully(input, name)?;
            pass_comma(input, name, close)?;
            if at + 1 == N && take_symbol(input, close)? {
                return Ok(values);
            }
        }
        Err(input.unexpected(&format!("exactly {N} values in this list of {name}"), PUNCTUATION))
    }

    #[inline(always)]
    fn parse_quickly<'t>(&self, text: &'t [u8]) -> Option<([T; N], &'t [u8])> {
        let mut values = [*self[0].start(); N];
        let square = after(b'[', text).zip(Some(b']'));
        let (mut text, close) = square.or_else(|| after(b'{', text).zip(Some(b'}')))?;
        for (at, value) in values.iter_mut().enumerate() {
            (*value, text) = self[at].parse_quickly(text)?;
            text = after(if at + 1 < N { b',' } else { close }, text)?;
        }
        Some((values, text))
    }
}

/// `List(item, limit)` is a list of up to `limit` values of the shape `item`. It may be empty.
#[derive(Debug)]
pub struct List<S>(pub S, pub usize);

impl<S: Shape> Shape for List<S> {
    type Value = Vec<S::Value>;

    fn parse_fully(&self, input: &mut Reader, name: &str) -> Result<Self::Value> {
        let List(item, limit) = self;
        let mut values = Vec::new();
        describe!(input, Want::Brackets(name, integers(&(0..=*limit))));
        let close = open_list(input, name)?;
        loop {
            let mut text = &input.bytes[input.taken..];
            while values.len() < *limit {
                let Some((value, rest)) = item.parse_quickly(text) else { break };
                let Some(rest) = after(b',', rest) else { break };
                values.push(value);
                text = rest;
            }
            input.taken = input.bytes.len() - text.len();
            if take_symbol(input, close)? {
                return Ok(values);
            }
            if values.len() == *limit {
                let expected = format!("at most {limit} items in {name}");
                return Err(input.unexpected(&expected, PUNCTUATION));
            }
            values.push(item.parse_fully(input, name)?);
            pass_comma(input, name, close)?;
        }
    }
}

impl<S: Shape> List<S> {
    /// The same list, with no fewer than `count` items. O(1).
    pub fn at_least(self, count: usize) -> AtLeast<S> {
        AtLeast(self, count)
    }

    /// The same list, with exactly as many items as its limit. O(1).
    ///
    /// ```
    /// use shared::prelude::*;
    ///
    /// let mut input = Reader::new(&b"[[1, 0], [0, 1]]"[..]);
    /// let square = List(List(0..=1, 2).exactly(), 2).exactly();
    /// assert_eq!(Arguments::new(&mut input, &["board"]).take(square)?, [[1, 0], [0, 1]]);
    /// # Result::Ok(())
    /// ```
    pub fn exactly(self) -> AtLeast<S> {
        let count = self.1;
        self.at_least(count)
    }
}

/// A [`List`] with a least length, from [`List::at_least`] or [`List::exactly`].
#[derive(Debug)]
pub struct AtLeast<S>(List<S>, usize);

impl<S: Shape> Shape for AtLeast<S> {
    type Value = Vec<S::Value>;

    fn parse_fully(&self, input: &mut Reader, name: &str) -> Result<Self::Value> {
        let AtLeast(list, least) = self;
        describe!(input, Want::Brackets(name, integers(&(*least..=list.1))));
        let values = list.parse_fully(input, name)?;
        if values.len() < *least {
            return Err(input.error(&format!("at least {least} items in {name}"), b"]"));
        }
        Ok(values)
    }
}

/// What follows `symbol`, if `text` starts with that after any ASCII white space.
#[inline]
fn after(symbol: u8, mut text: &[u8]) -> Option<&[u8]> {
    while *text.first()? != symbol {
        text = (text[0] <= b' ').then(|| &text[1..])?;
    }
    Some(&text[1..])
}

/// Takes an opening bracket, and returns its closing one.
fn open_list(input: &mut Reader, name: &str) -> Result<u8> {
    match &input.token(PUNCTUATION)?[..] {
        b"[" => Ok(b']'),
        b"{" => Ok(b'}'),
        token => Err(input.error(&format!("\"[\" to open a list of {name}"), token)),
    }
}

/// Takes the comma after an item, unless the list closes there.
fn pass_comma(input: &mut Reader, name: &str, close: u8) -> Result {
    if input.skip_blanks(None)? == Some(close) || take_symbol(input, b',')? {
        return Ok(());
    }
    Err(input.unexpected(&format!("\",\" or \"{}\" in {name}", char::from(close)), PUNCTUATION))
}
