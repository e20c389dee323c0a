//! The input stream: buffering, positions, tokens and integers.
//!
//! Each value has a quick path over the buffered bytes, which takes the common form or declines,
//! and a slow path over characters, which refills the buffer and words every error.

use crate::{digits, Error, Integer, Result};
use std::fmt::Debug;
use std::io::{ErrorKind, Read};
use std::ops::RangeBounds;

/// A number or a label this long is refused, so an endless one costs nothing.
pub const TOKEN_LIMIT: usize = 4096;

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
///     r#"line 2, column 1: expected K (an integer in 0..=9), found "100,000""#
/// );
/// # shared::Result::Ok(())
/// ```
pub struct Reader<'a> {
    source: Box<dyn Read + 'a>,
    pub(crate) buffer: Vec<u8>,
    pub(crate) at: usize,
    /// The line and column of the buffer's first byte.
    origin: (usize, usize),
    /// A terminal can go on after its end of input, so that end is remembered.
    ended: bool,
}

impl<'a> Reader<'a> {
    /// Reads from `source`, which needs no buffer of its own. O(1).
    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), buffer: Vec::new(), at: 0, origin: (1, 1), ended: false }
    }

    /// Reads an integer in `range`; `..` allows the whole type. O(length).
    ///
    /// A leading `+` and leading zeros are fine, up to 4095 characters in all.
    #[inline(always)]
    pub fn int<T: Integer>(&mut self, name: &str, range: impl RangeBounds<T> + Debug) -> Result<T> {
        let mut at = self.at;
        if let Some(value) = quick_int(&self.buffer, &mut at, &range) {
            if self.buffer[at].is_ascii_whitespace() {
                self.at = at;
                return Ok(value);
            }
        }
        self.slow_int(name, range, "")
    }

    /// Fails if a value is left over. Call it after the last read, before any output.
    ///
    /// It waits for the end of the current line only, so a terminal gets its answer at once.
    /// Later lines are checked as far as they have arrived. O(white space).
    pub fn finish(&mut self) -> Result {
        self.skip(|c| c != '\n' && is_blank(c))?;
        self.ended = true;
        match self.skip(is_blank)? {
            None => Ok(()),
            Some(_) => Err(self.unexpected("the end of the input", "")),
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
        let token = self.token(TOKEN_LIMIT, stops)?;
        match token.parse() {
            Ok(value) if range.contains(&value) && token.len() < TOKEN_LIMIT => Ok(value),
            _ => {
                let range = format!("{range:?}");
                let range = if range == ".." { std::any::type_name::<T>() } else { &range };
                Err(self.error(&format!("{name} (an integer in {range})"), &token))
            }
        }
    }

    /// Takes the next token, cut off at `limit` bytes. It is empty only at the end of the input:
    /// one of `stops` ends a token, or else is a token itself.
    pub(crate) fn token(&mut self, limit: usize, stops: &str) -> Result<String> {
        let mut token = String::new();
        let mut next = self.skip(is_blank)?;
        while let Some(c) = next.filter(|&c| !is_blank(c) && token.len() < limit) {
            if stops.contains(c) && !token.is_empty() {
                break;
            }
            token.push(c);
            self.at += c.len_utf8();
            next = if stops.contains(c) { None } else { self.peek()? };
        }
        Ok(token)
    }

    /// Passes the characters that are `unwanted`, and looks at the next.
    pub(crate) fn skip(&mut self, unwanted: fn(char) -> bool) -> Result<Option<char>> {
        loop {
            match self.peek()? {
                Some(c) if unwanted(c) => self.at += c.len_utf8(),
                next => return Ok(next),
            }
        }
    }

    pub(crate) fn peek(&mut self) -> Result<Option<char>> {
        loop {
            let rest = &self.buffer[self.at..];
            let width = match rest.first() {
                Some(&byte) if byte < 128 => return Ok(Some(byte as char)),
                first => first.map_or(1, |byte| byte.leading_ones() as usize),
            };
            if rest.len() >= width || self.ended {
                return match std::str::from_utf8(&rest[..width.min(rest.len())]) {
                    Ok(text) => Ok(text.chars().next()),
                    Err(_) => Err(self.located(0, "UTF-8 text", "another encoding")),
                };
            }
            self.refill()?;
        }
    }

    /// Drops what was consumed, and reads once.
    fn refill(&mut self) -> Result {
        self.origin = self.position();
        let kept = self.buffer.len() - self.at;
        self.buffer.copy_within(self.at.., 0);
        // Starting small spares a short input the page faults of a whole buffer.
        self.buffer.resize((4 * self.buffer.len()).clamp(1 << 10, 1 << 16), 0);
        self.at = 0;
        let count = self.source.read(&mut self.buffer[kept..]);
        self.buffer.truncate(kept + count.as_ref().unwrap_or(&0));
        match count {
            Ok(count) => self.ended = count == 0,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(format!("cannot read the input: {error}").into()),
        }
        Ok(())
    }

    /// The line and column of the next character.
    pub(crate) fn position(&self) -> (usize, usize) {
        let (mut line, mut column) = self.origin;
        let mut passed = &self.buffer[..self.at];
        if self.origin == (1, 1) {
            passed = passed.strip_prefix("\u{feff}".as_bytes()).unwrap_or(passed);
        }
        line += tally(passed, |byte| byte == b'\n');
        if line > self.origin.0 {
            (column, passed) = (1, passed.rsplit(|&byte| byte == b'\n').next().unwrap_or(passed));
        }
        (line, column + tally(passed, |byte| byte as i8 >= -64))
    }

    /// The error for the token that comes next.
    pub(crate) fn unexpected(&mut self, expected: &str, stops: &str) -> Error {
        self.token(99, stops).map_or_else(|error| error, |token| self.error(expected, &token))
    }

    /// The error for the `token` that was just taken.
    pub(crate) fn error(&self, expected: &str, token: &str) -> Error {
        let found = match token.char_indices().nth(24) {
            _ if token.is_empty() => "the end of the input".into(),
            Some((cut, _)) => format!("{:?}...", &token[..cut]),
            None => format!("{token:?}"),
        };
        self.located(token.chars().count(), expected, &found)
    }

    /// An error `back` characters before the next one, on the same line.
    pub(crate) fn located(&self, back: usize, expected: &str, found: &str) -> Error {
        let (line, column) = self.position();
        format!("line {line}, column {}: expected {expected}, found {found}", column - back).into()
    }
}

/// White space, which pages also paste as no-break spaces, or a byte-order mark.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

/// The quick path of an integer: white space, then digits with a value in `range`.
#[inline(always)]
pub fn quick_int<T: Integer>(
    bytes: &[u8],
    at: &mut usize,
    range: &impl RangeBounds<T>,
) -> Option<T> {
    quick_peek(bytes, at)?;
    digits::scan(bytes, at).filter(|value| range.contains(value))
}

/// Moves `at` past ASCII white space, and returns the byte there.
#[inline(always)]
pub fn quick_peek(bytes: &[u8], at: &mut usize) -> Option<u8> {
    loop {
        match *bytes.get(*at)? {
            byte if byte > b' ' => return Some(byte),
            b' ' | b'\t'..=b'\r' => *at += 1,
            _ => return None,
        }
    }
}

/// Counts bytes. Summing in `u8` lets the compiler compare a whole vector at a time.
fn tally(bytes: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
    let sum = |chunk: &[u8]| chunk.iter().fold(0u8, |sum, &b| sum.wrapping_add(wanted(b) as u8));
    bytes.chunks(224).map(|chunk| sum(chunk) as usize).sum()
}
