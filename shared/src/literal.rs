//! Booleans and strings in argument lists, and results in the same notation.

use crate::arguments::{eat, Shape, STOPS};
use crate::{Reader, Result, Writer};

/// The shape of `true` or `false`, which may also be capitalised as in Python.
pub struct Boolean;

impl Shape for Boolean {
    type Value = bool;
    const IS_WORD: bool = true;

    fn parse(&self, input: &mut Reader, name: &str) -> Result<bool> {
        let mut word = input.token(STOPS)?;
        if word == name {
            eat(input, '=')?;
            word = input.token(STOPS)?;
        }
        word.to_lowercase()
            .parse()
            .map_err(|_| input.error(&format!("{name} (true or false)"), &word))
    }
}

/// `Text(limit)` is the shape of a string of up to `limit` characters on one line, in double or
/// single quotes. Its escapes are `\\`, `\"`, `\'`, `\n` and `\t`.
pub struct Text(pub usize);

impl Shape for Text {
    type Value = String;

    fn parse(&self, input: &mut Reader, name: &str) -> Result<String> {
        let quote = input.byte(&format!("a quote to open {name}"), b"\"'")? as char;
        let (mut text, limit) = (String::new(), self.0);
        for length in 0..=limit {
            let c = match input.skip(|_| false)? {
                None | Some('\n' | '\r') => break,
                Some(c) if c == quote => return eat(input, quote).map(|_| text),
                Some(_) if length == limit => break,
                Some(c) => c,
            };
            input.at += c.len_utf8();
            text.push(if c == '\\' { unescape(input, name)? } else { c });
        }
        let expected = format!("{quote} to close {name} within {limit} characters");
        let rest = input.take_while(99, |c| c != '\n')?;
        Err(input.error(&expected, &rest))
    }
}

fn unescape(input: &mut Reader, name: &str) -> Result<char> {
    let c = match input.skip(|_| false)? {
        Some('n') => '\n',
        Some('t') => '\t',
        Some(c @ ('\\' | '"' | '\'')) => c,
        _ => {
            return Err(
                input.unexpected(&format!("one of \\ \" ' n t after a backslash in {name}"), STOPS)
            )
        }
    };
    input.at += 1;
    Ok(c)
}

/// What [`Writer::println_result`] takes: any integer, `bool`, a string, or a vector, slice or
/// array of these, to any depth. For use as a bound, not for implementing.
pub trait Literal {
    #[doc(hidden)]
    fn write_to(&self, output: &mut Writer) -> Result;
}

impl Writer<'_> {
    /// Prints a function's result as its problem page shows it, and ends the line. O(length).
    ///
    /// ```
    /// let printed = shared::run_on("", |_, output| output.println_result(vec![["a", "b"]]));
    /// assert_eq!(printed.unwrap(), "[[\"a\", \"b\"]]\n");
    /// ```
    pub fn println_result(&mut self, result: impl Literal) -> Result {
        result.write_to(self)?;
        self.print("\n")
    }
}

macro_rules! literals {
    ($({$($generics:tt)*} $type:ty),*: |$value:ident, $output:ident| $write:expr) => {$(
        impl<$($generics)*> Literal for $type {
            fn write_to(&self, $output: &mut Writer) -> Result {
                let $value = self;
                $write
            }
        }
    )*};
}

literals!({} u8, {} u16, {} u32, {} u64, {} u128, {} usize: |value, output| output.print(value));
literals!({} i8, {} i16, {} i32, {} i64, {} i128, {} isize: |value, output| output.print(value));
literals!({} bool: |value, output| write!(output, "{value}"));
literals!({T: Literal + ?Sized} &T: |value, output| (**value).write_to(output));

literals!({} str, {} String: |text, output| {
    let text = text.replace('\\', r"\\").replace('"', "\\\"");
    write!(output, "\"{}\"", text.replace('\n', r"\n").replace('\t', r"\t"))
});

literals!({T: Literal} [T], {T: Literal} Vec<T>, {T: Literal, const N: usize} [T; N]: |items, output| {
    output.print("[")?;
    for (at, item) in items.iter().enumerate() {
        output.print(if at > 0 { ", " } else { "" })?;
        item.write_to(output)?;
    }
    output.print("]")
});
