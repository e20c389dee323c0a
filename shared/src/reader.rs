//! The input stream: buffering, positions, tokens and integers.
//!
//! Each value has a quick path over the buffered bytes, which takes the common form or declines,
//! and a slow path over characters, which refills the buffer and words every error.

use crate::*;
use std::{any::type_name, fmt::Debug, io::Read, ops::RangeBounds};

/// A number or a label this long is refused, so an endless one costs nothing.
const LONGEST: usize = 4096;

const END: &str = "the end of the input";
/// What stands for bytes that are not UTF-8. They are never taken.
const BAD: char = '\u{fffd}';

/// Reads checked values from UTF-8 text, in time linear in its length and 64 KiB of memory.
///
/// Any white space separates values, and a byte-order mark is ignored. A read never waits for
/// more than the value and the one character that ends it. An error gives the line and column,
/// what was expected and what was found; the `name` of a value is used for that alone.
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
    source: Box<dyn Read + 'a>,
    pub(crate) bytes: Box<quick::Buffer>,
    pub(crate) at: usize,
    end: usize,
    /// The line and column of the buffer's first byte.
    origin: (usize, usize),
    /// A terminal can go on after its end of input, so that end is remembered.
    ended: bool,
}

impl<'a> Reader<'a> {
    /// Reads from `source`, which needs no buffer of its own. O(1).
    pub fn new(source: impl Read + 'a) -> Self {
        let bytes = Box::new([0; 65544]);
        Self { source: Box::new(source), bytes, at: 0, end: 0, origin: (1, 1), ended: false }
    }

    /// Reads an integer in `range`; `..` allows the whole type. O(length).
    ///
    /// A leading `+` and leading zeros are fine, up to 4095 characters in all.
    #[inline(always)]
    pub fn int<T: Integer>(&mut self, name: &str, range: impl RangeBounds<T> + Debug) -> Result<T> {
        let mut at = self.at as _;
        let value = quick::int(&self.bytes, &mut at).filter(|value| range.contains(value));
        let (Some(value), b' ' | b'\t'..=b'\r') = (value, self.bytes[at as usize]) else {
            return self.slow_int(name, range, "");
        };
        self.at = at as _;
        Ok(value)
    }

    /// Fails if a value is left over. Call it after the last read, before any output.
    ///
    /// It waits for the end of the current line only, so a terminal gets its answer at once.
    /// Later lines are checked as far as they have arrived. O(white space).
    pub fn finish(&mut self) -> Result {
        self.skip(|c| c != '\n' && is_blank(c))?;
        self.ended = true;
        match &*self.token("")? {
            "" => Ok(()),
            token => Err(self.error(END, token)),
        }
    }

    /// Reads an integer that ends at white space or at one of `stops`.
    #[cold]
    pub(crate) fn slow_int<T: Integer>(
        &mut self,
        name: &str,
        range: impl RangeBounds<T> + Debug,
        stops: &str,
    ) -> Result<T> {
        let token = self.token(stops)?;
        match token.parse() {
            Ok(value) if range.contains(&value) && token.len() < LONGEST => Ok(value),
            _ => Err(self.error(&format!("{name} ({} in {range:?})", type_name::<T>()), &token)),
        }
    }

    /// Takes the next token, cut off at [`LONGEST`]. It is empty only at the end of the input:
    /// one of `stops` ends a token, or else is a token itself.
    pub(crate) fn token(&mut self, stops: &str) -> Result<String> {
        let mut token = String::new();
        let mut next = self.skip(is_blank)?;
        while let Some(c) = next {
            token.push(c);
            self.at += c.len_utf8();
            if stops.contains(c) || token.len() >= LONGEST {
                break;
            }
            next = self.skip(|_| false)?.filter(|&c| !is_blank(c) && !stops.contains(c));
        }
        Ok(token)
    }

    /// Passes the characters that are `unwanted`, and looks at the next.
    pub(crate) fn skip(&mut self, unwanted: fn(char) -> bool) -> Result<Option<char>> {
        loop {
            let rest = &self.bytes[self.at..self.end.min(self.at + 4)];
            match String::from_utf8_lossy(rest).chars().next() {
                None | Some(BAD) if rest.len() < 4 && !self.ended => self.refill()?,
                Some(BAD) => return Err(self.error("UTF-8", "\u{fffd}")),
                Some(c) if unwanted(c) => self.at += c.len_utf8(),
                next => return Ok(next),
            }
        }
    }

    /// Drops what was consumed, and reads once.
    fn refill(&mut self) -> Result {
        self.origin = self.position();
        self.bytes.copy_within(self.at..self.end, 0);
        self.end -= std::mem::take(&mut self.at);
        let count = self.source.read(&mut self.bytes[self.end..65535])?;
        self.end += count;
        self.bytes[self.end] = 0;
        self.ended = count == 0;
        Ok(())
    }

    pub(crate) fn is_at_line_start(&self) -> bool {
        self.bytes[..self.at].last().map_or(self.origin.1 == 1, |&byte| byte == b'\n')
    }

    /// The line and column of the next character.
    fn position(&self) -> (usize, usize) {
        let (line, mut column) = self.origin;
        let mut text = &self.bytes[..self.at];
        let lines = tally(text, |b| b == b'\n');
        if lines > 0 {
            (column, text) = (1, text.rsplit(|&b| b == b'\n').next().unwrap_or(text));
        }
        let mark = text.starts_with(b"\xef\xbb\xbf") as usize;
        (line + lines, column + tally(text, |b| b as i8 >= -64) - mark)
    }

    /// The error for the token that comes next.
    pub(crate) fn unexpected(&mut self, expected: &str, stops: &str) -> Error {
        self.token(stops).map_or_else(|error| error, |token| self.error(expected, &token))
    }

    /// The error for the `token` that was just taken.
    pub(crate) fn error(&self, expected: &str, token: &str) -> Error {
        let found = match token.char_indices().nth(24) {
            _ if token.is_empty() => END.into(),
            Some((cut, _)) => format!("{:?}...", &token[..cut]),
            None => format!("{token:?}"),
        };
        let (line, end) = self.position();
        let column = end - token.matches(|c| c != BAD).count();
        format!("line {line}, column {column}: expected {expected}, found {found}").into()
    }
}

/// White space, which pages also paste as no-break spaces, or a byte-order mark.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

/// Counts bytes. Summing in `u8` lets the compiler compare a whole vector at a time.
fn tally(bytes: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
    bytes.chunks(224).map(|part| part.iter().map(|&b| wanted(b) as u8).sum::<u8>() as usize).sum()
}
