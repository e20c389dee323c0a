//! Reading integers and tokens, and the wording of errors.

use super::digits::leading_integer;
use super::reader::{width, Reader};
use super::{Error, Integer, Result};
use std::any::type_name;
use std::fmt::Debug;
use std::ops::RangeBounds;
use std::str::FromStr;

/// A number or a label of this many bytes is refused, so that an endless one ends.
const LONGEST_TOKEN: usize = 4096;
/// How many characters of a token an error shows.
const SHOWN: usize = 24;

impl Reader<'_> {
    /// Reads an integer in `range`; `..` allows the whole type. O(length).
    ///
    /// A leading `+` and leading zeros are fine, up to 4095 characters in all.
    #[inline(always)]
    pub fn int<T: Integer>(&mut self, name: &str, range: impl RangeBounds<T> + Debug) -> Result<T> {
        describe!(self, Want::Value(name, Int(integers(&range))));
        let value = match leading_integer(&self.bytes[self.taken..]) {
            Some((value, rest @ [0..=b' ', ..])) if range.contains(&value) => {
                self.taken = self.bytes.len() - rest.len();
                value
            }
            _ => self.any_number(name, range, b"", |_| true)?,
        };
        self.add_to_sums(name, value)?;
        Ok(value)
    }

    /// Counts a read towards the sums that [`tests`](Self::tests) has stated.
    #[inline(always)]
    pub(super) fn add_to_sums(&mut self, name: &str, size: impl Integer) -> Result {
        let Some(add) = &mut self.sums else { return Ok(()) };
        add(name, size.try_into().unwrap_or(i128::MAX)).map_or(Ok(()), |it| Err(self.broken(&it)))
    }

    /// Fails if a value is left over. Call it after the last read, before any output.
    ///
    /// It waits for the end of the current line only, so a terminal gets its answer at once.
    /// Later lines are checked as far as they have arrived. O(white space).
    pub fn finish(&mut self) -> Result {
        describe!(self, Want::Finish);
        self.skip_blanks(Some(b'\n'))?;
        self.has_ended = true;
        let rest = self.token(b"")?;
        rest.is_empty().then_some(()).ok_or_else(|| self.error("the end of the input", &rest))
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
        describe!(Want::Promised(what));
        if holds {
            Ok(())
        } else {
            Err(self.broken(what))
        }
    }

    /// The error for a promise that the input breaks.
    pub(crate) fn broken(&self, promise: &str) -> Error {
        let reason = format!("the input breaks a promise: {promise}");
        describe!(Want::Broken(&reason));
        self.refuse(&reason)
    }

    /// Reads any form of a number that `is_valid`, up to white space or one of `stops`.
    #[cold]
    pub(crate) fn any_number<T: FromStr + PartialOrd>(
        &mut self,
        name: &str,
        range: impl RangeBounds<T> + Debug,
        stops: &[u8],
        is_valid: fn(&T) -> bool,
    ) -> Result<T> {
        let token = self.token(stops)?;
        let value = String::from_utf8_lossy(&token).parse().ok().filter(is_valid);
        value.filter(|it| token.len() < LONGEST_TOKEN && range.contains(it)).ok_or_else(|| {
            let expected = format!("{name} ({} in {range:?})", type_name::<T>());
            self.error(&expected.replace(" in ..)", ")"), &token)
        })
    }

    /// Takes the next token, or the start of a very long one. It is empty only at the end of the
    /// input: one of `stops` ends a token, or else is a token itself.
    pub(crate) fn token(&mut self, stops: &[u8]) -> Result<Vec<u8>> {
        let is_stop = self.skip_blanks(None)?.is_some_and(|first| stops.contains(&first));
        let mut length = 0;
        while let Some(byte) = self.peek(length)?.filter(|byte| !stops.contains(byte)) {
            // A token that is too long is cut before a character, if one comes soon.
            let limit = LONGEST_TOKEN + if byte >> 6 == 0b10 { 3 } else { 0 };
            if length >= limit || !byte.is_ascii_graphic() && self.blank_at(length)? > 0 {
                break;
            }
            length += 1;
        }
        Ok(self.take(length + usize::from(is_stop)))
    }

    /// The error for values that are each in range, but wrong together.
    pub(crate) fn refuse(&self, reason: &str) -> Error {
        describe!(Want::Refused(reason));
        format!("line {}: {reason}", self.place().0).into()
    }

    /// The error for the token that comes next.
    pub(crate) fn unexpected(&mut self, expected: &str, stops: &[u8]) -> Error {
        self.token(stops).map_or_else(|error| error, |token| self.error(expected, &token))
    }

    /// The error for the `token` that was just taken.
    pub(crate) fn error(&self, expected: &str, token: &[u8]) -> Error {
        let (expected, found, rest) = match std::str::from_utf8(token) {
            Ok(text) => (expected, text, token),
            Err(error) => ("UTF-8", "\u{fffd}", &token[error.valid_up_to()..]),
        };
        let found = match found.char_indices().nth(SHOWN) {
            _ if found.is_empty() => "the end of the input".into(),
            Some((cut, _)) => format!("{:?}...", &found[..cut]),
            None => format!("{found:?}"),
        };
        let (line, column) = self.place();
        let column = column.saturating_sub(width(rest));
        format!("line {line}, column {column}: expected {expected}, found {found}").into()
    }
}
