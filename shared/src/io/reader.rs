//! The reader. Its integers, its tokens and the wording of its errors are here.

use super::buffer::{is_blank, width, Buffer};
use super::digits::leading_integer;
use super::Integer;
use super::{Error, Result};
#[cfg(feature = "invent")]
use crate::invent::{Inventor, Span};
use std::any::type_name;
use std::fmt::Debug;
use std::io;
use std::ops::RangeBounds;
use std::str::FromStr;

/// A number or a label of this many bytes is refused, so that an endless one ends.
const LONGEST_TOKEN: usize = 4096;
/// How many characters of a token an error shows.
const SHOWN: usize = 24;
const END: &str = "the end of the input";

/// Reads checked values from text, in time linear in its length and 64 KiB of memory.
///
/// Any white space separates values. So do a byte-order mark and the bytes 0x00 and 0x1A. A read
/// never waits for more than the value and the one character that ends it. An error gives the line
/// and column, what was expected and what was found; the `name` of a value is used for that alone.
///
/// ```
/// let mut input = shared::Reader::new(&b"5\n100,000"[..]);
/// assert_eq!(input.int("N", 0..=9)?, 5);
/// assert_eq!(
///     input.int("K", 0..=9).unwrap_err().to_string(),
///     r#"line 2, column 1: expected K (i32 in 0..=9), found "100,000""#
/// );
/// # shared::Result::Ok(())
/// ```
pub struct Reader<'a> {
    pub(crate) buffer: Buffer<'a>,
    #[cfg(feature = "invent")]
    pub(super) inventor: Option<Box<Inventor>>,
}

impl<'a> Reader<'a> {
    /// Reads from `source`, which needs no buffer of its own. O(1).
    pub fn new(source: impl io::Read + 'a) -> Self {
        Self {
            buffer: Buffer::new(Box::new(source)),
            #[cfg(feature = "invent")]
            inventor: None,
        }
    }

    /// Reads an integer in `range`; `..` allows the whole type. O(length).
    ///
    /// A leading `+` and leading zeros are fine, up to 4095 characters in all.
    #[inline(always)]
    pub fn int<T: Integer>(&mut self, name: &str, range: impl RangeBounds<T> + Debug) -> Result<T> {
        #[cfg(feature = "invent")]
        self.invent(|inventor| inventor.int(name, Span::of(&range)));
        let unread = self.buffer.unread();
        match leading_integer(unread) {
            Some((value, rest @ [b'\n' | b' ' | b'\r', ..])) if range.contains(&value) => {
                self.buffer.taken += unread.len() - rest.len();
                Ok(value)
            }
            _ => self.any_number(name, range, "", |_| true),
        }
    }

    /// Fails if a value is left over. Call it after the last read, before any output.
    ///
    /// It waits for the end of the current line only, so a terminal gets its answer at once.
    /// Later lines are checked as far as they have arrived. O(white space).
    pub fn finish(&mut self) -> Result {
        #[cfg(feature = "invent")]
        self.end_invention();
        self.skip_within_line()?;
        self.buffer.has_ended = true;
        let surplus = self.token("")?;
        if surplus.is_empty() {
            Ok(())
        } else {
            Err(self.error(END, &surplus))
        }
    }

    /// States something that the statement promises beyond its ranges. O(1).
    ///
    /// Input that breaks it is bad input like any other. `just stress` skips such input, whether it
    /// is the solution or the brute force that says so.
    ///
    /// ```
    /// let mut input = shared::Reader::new(&b"3 3"[..]);
    /// let (a, b) = (input.int("A", 1..=9)?, input.int("B", 1..=9)?);
    /// assert_eq!(
    ///     input.promise(a != b, "A and B differ").unwrap_err().to_string(),
    ///     "line 1: the input breaks a promise: A and B differ"
    /// );
    /// # shared::Result::Ok(())
    /// ```
    pub fn promise(&self, holds: bool, what: &str) -> Result {
        if holds {
            Ok(())
        } else {
            Err(self.broken(what))
        }
    }

    /// The error for a promise that the input breaks.
    pub(crate) fn broken(&self, promise: &str) -> Error {
        let reason = format!("the input breaks a promise: {promise}");
        #[cfg(feature = "invent")]
        self.skip_if_stressed(&reason);
        self.refuse(&reason)
    }

    /// Passes white space up to the end of the line, and looks at the next character.
    pub(crate) fn skip_within_line(&mut self) -> Result<Option<char>> {
        Ok(self.buffer.pass(|c| c != '\n' && is_blank(c))?)
    }

    /// Reads any form of a number that `is_valid`, up to white space or one of `stops`.
    #[cold]
    pub(crate) fn any_number<T: FromStr + PartialOrd>(
        &mut self,
        name: &str,
        range: impl RangeBounds<T> + Debug,
        stops: &str,
        is_valid: fn(&T) -> bool,
    ) -> Result<T> {
        let token = self.token(stops)?;
        let text = std::str::from_utf8(&token).ok().filter(|text| text.len() < LONGEST_TOKEN);
        let value = text.and_then(|text| text.parse().ok());
        value.filter(|value| is_valid(value) && range.contains(value)).ok_or_else(|| {
            let expected = format!("{name} ({} in {range:?})", type_name::<T>());
            self.error(&expected.replace(" in ..)", ")"), &token)
        })
    }

    /// Takes the next token, or the start of a very long one. It is empty only at the end of the
    /// input: one of `stops` ends a token, or else is a token itself.
    pub(crate) fn token(&mut self, stops: &str) -> Result<Vec<u8>> {
        self.buffer.pass(is_blank)?;
        if let Some(stop) = self.buffer.take_if(|c| stops.contains(c))? {
            return Ok(stop.to_vec());
        }
        Ok(self.buffer.take_run(LONGEST_TOKEN, |c| !is_blank(c) && !stops.contains(c))?)
    }

    /// The error for values that are each in range, but wrong together.
    pub(crate) fn refuse(&self, reason: &str) -> Error {
        #[cfg(feature = "invent")]
        self.skip_if_invented(reason);
        format!("line {}: {reason}", self.buffer.place().0).into()
    }

    /// The error for the token that comes next.
    pub(crate) fn unexpected(&mut self, expected: &str, stops: &str) -> Error {
        self.token(stops).map_or_else(|error| error, |token| self.error(expected, &token))
    }

    /// The error for the `token` that was just taken.
    pub(crate) fn error(&self, expected: &str, token: &[u8]) -> Error {
        let (expected, found, rest) = match std::str::from_utf8(token) {
            Ok(text) => (expected, text, token),
            Err(error) => ("UTF-8", "\u{fffd}", &token[error.valid_up_to()..]),
        };
        let found = match found.char_indices().nth(SHOWN) {
            _ if found.is_empty() => END.to_owned(),
            Some((cut, _)) => format!("{:?}...", &found[..cut]),
            None => format!("{found:?}"),
        };
        let (line, column) = self.buffer.place();
        let column = column.saturating_sub(width(rest));
        format!("line {line}, column {column}: expected {expected}, found {found}").into()
    }
}
