//! The reader, and how it moves through its input.

use super::Result;
use std::{fmt, io};

/// How many bytes one read asks for at most.
const CHUNK: usize = 64 << 10;

/// Reads checked values from text, in time linear in its length.
///
/// Any white space separates values. So do a byte-order mark and all control bytes. A read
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
    pub(crate) source: Box<dyn io::Read + 'a>,
    /// What has arrived. Its first `taken` bytes are read.
    pub(crate) bytes: Vec<u8>,
    pub(crate) taken: usize,
    /// The line and the column of `bytes[0]`.
    pub(super) origin: (usize, usize),
    /// Whether nothing more is to be waited for. A terminal can go on after its end of input.
    pub(super) has_ended: bool,
    pub(super) lines_read: usize,
    pub(super) sums: Option<Box<Sums>>,
}

/// Adds a read, by its name and size, to the sums over all tests. It gives the promise that this breaks.
type Sums = dyn FnMut(&str, i128) -> Option<String>;

impl<'a> Reader<'a> {
    /// Reads from `source`, which needs no buffer of its own. O(1).
    pub fn new(source: impl io::Read + 'a) -> Self {
        Self {
            source: Box::new(source),
            bytes: Vec::new(),
            taken: 0,
            origin: (1, 1),
            has_ended: false,
            lines_read: 0,
            sums: None,
        }
    }

    /// Takes `length` bytes that have been looked at.
    pub(crate) fn take(&mut self, length: usize) -> Vec<u8> {
        self.taken += length;
        self.bytes[self.taken - length..self.taken].to_vec()
    }

    /// Takes the next byte if it is `wanted`.
    pub(crate) fn take_if(&mut self, wanted: impl Fn(u8) -> bool) -> Result<Option<u8>> {
        let byte = self.peek(0)?.filter(|&byte| wanted(byte));
        self.taken += usize::from(byte.is_some());
        Ok(byte)
    }

    /// Passes white space, but not the byte `stop`, and looks at the byte that follows.
    pub(crate) fn skip_blanks(&mut self, stop: Option<u8>) -> Result<Option<u8>> {
        loop {
            match self.peek(0)? {
                byte if byte == stop => return Ok(byte),
                Some(0..=b' ') => self.taken += 1,
                Some(0x80..) if self.blank_at(0)? > 0 => self.taken += self.blank_at(0)?,
                byte => return Ok(byte),
            }
        }
    }

    /// The length of the blank that lies so far `ahead`, or 0 if there is none.
    ///
    /// Beyond ASCII, pages paste no-break spaces and the like, and editors write a byte-order mark.
    #[cold]
    pub(crate) fn blank_at(&mut self, ahead: usize) -> Result<usize> {
        let (wanted, mut length) = (self.peek(ahead)?.unwrap_or(0).leading_ones() as usize, 1);
        while length < wanted && self.peek(ahead + length)? > Some(0x7f) {
            length += 1;
        }
        let text =
            String::from_utf8_lossy(self.bytes[self.taken + ahead..].get(..length).unwrap_or(b""));
        let is_blank = |c: char| c <= ' ' || c.is_whitespace() || c == '\u{feff}';
        Ok(if text.starts_with(is_blank) { length } else { 0 })
    }

    /// The byte that lies so far `ahead`, or `None` beyond the end of the input.
    #[inline]
    pub(crate) fn peek(&mut self, ahead: usize) -> Result<Option<u8>> {
        while self.taken + ahead >= self.bytes.len() && !self.has_ended {
            self.refill()?;
        }
        Ok(self.bytes.get(self.taken + ahead).copied())
    }

    /// Drops what was taken, and reads once.
    pub(crate) fn refill(&mut self) -> Result {
        self.origin = self.place();
        self.bytes.drain(..std::mem::take(&mut self.taken));
        let kept = self.bytes.len();
        self.bytes.resize((kept / CHUNK + 1) * CHUNK, 0);
        let count = self.source.read(&mut self.bytes[kept..]);
        self.bytes.truncate(kept + count.as_ref().unwrap_or(&0));
        if !matches!(&count, Err(error) if error.kind() == io::ErrorKind::Interrupted) {
            self.has_ended = count? == 0;
        }
        Ok(())
    }

    /// The line and the column of the next byte, both from 1.
    pub(crate) fn place(&self) -> (usize, usize) {
        let (mut text, (line, mut column)) = (&self.bytes[..self.taken], self.origin);
        let breaks = count_bytes(text, |byte| byte == b'\n');
        if breaks > 0 {
            (text, column) = (text.rsplit(|&byte| byte == b'\n').next().unwrap_or(text), 1);
        }
        (line + breaks, column + width(text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)))
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (line, column) = self.place();
        formatter.debug_struct("Reader").field("line", &line).field("column", &column).finish()
    }
}

/// How many columns `text` takes: its bytes, less those that continue a character.
pub fn width(text: &[u8]) -> usize {
    count_bytes(text, |byte| byte >> 6 != 0b10)
}

/// Summing in `u8` lets the compiler compare a whole vector of bytes at a time.
fn count_bytes(text: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
    let sum = |part: &[u8]| part.iter().map(|&byte| u8::from(wanted(byte))).sum::<u8>();
    text.chunks(128).map(|part| usize::from(sum(part))).sum()
}
