//! Reading a string of which the statement gives the length and the alphabet.

use super::reader::Reader;
use super::text::LONGEST_TEXT;
use super::Result;
use std::fmt::Debug;
use std::ops::RangeBounds;

/// The alphabet of `a` to `z`.
pub const LOWERCASE: &[u8] = b"abcdefghijklmnopqrstuvwxyz";
/// The alphabet of `A` to `Z`.
pub const UPPERCASE: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The alphabet of both cases.
pub const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The alphabet of `0` to `9`.
pub const DIGITS: &[u8] = b"0123456789";

impl Reader<'_> {
    /// Reads a string with one of `lengths`, of the ASCII bytes of `alphabet`. O(length).
    ///
    /// It is a word, or a whole [`line`](Self::line) if the alphabet has the space. One that may be
    /// empty is so where its line is blank.
    ///
    /// ```
    /// use shared::prelude::*;
    ///
    /// let mut input = Reader::new(&b"abba 0110\na b\n"[..]);
    /// assert_eq!(input.string("S", 1..=1_000_000, LOWERCASE)?, "abba");
    /// assert_eq!(input.byte_string("T", 4..=4, b"01")?, b"0110");
    /// assert_eq!(input.chars("P", 1..=9, b"ab ")?, ['a', ' ', 'b']);
    /// # Result::Ok(())
    /// ```
    pub fn string(
        &mut self,
        name: &str,
        lengths: impl RangeBounds<usize> + Debug,
        alphabet: &[u8],
    ) -> Result<String> {
        let bytes = self.byte_string(name, lengths, alphabet)?;
        self.text(bytes)
    }

    /// Reads a [`string`](Self::string) as characters. O(length).
    pub fn chars(
        &mut self,
        name: &str,
        lengths: impl RangeBounds<usize> + Debug,
        alphabet: &[u8],
    ) -> Result<Vec<char>> {
        Ok(self.byte_string(name, lengths, alphabet)?.into_iter().map(char::from).collect())
    }

    /// Reads a [`string`](Self::string) as bytes. O(length).
    pub fn byte_string(
        &mut self,
        name: &str,
        lengths: impl RangeBounds<usize> + Debug,
        alphabet: &[u8],
    ) -> Result<Vec<u8>> {
        describe!(self, Want::Value(name, Letters(integers(&lengths), alphabet)));
        // An empty last line may have lost its line end, but there is none after that.
        if self.peek(0)?.is_none() {
            return Err(self.error(name, b""));
        }
        let bytes = if alphabet.contains(&b' ') {
            // Pages paste runs of spaces as no-break spaces.
            self.next_line(name)?.unwrap_or_default().replace('\u{a0}', " ").into_bytes()
        } else if lengths.contains(&0) {
            self.begin_line()?;
            self.skip_blanks(Some(b'\n'))?;
            let word = self.word_here(LONGEST_TEXT)?;
            self.take_if(|byte| word.is_empty() && byte == b'\n')?;
            word
        } else {
            self.word_up_to(LONGEST_TEXT)?
        };
        let mut is_allowed = [false; 256];
        alphabet.iter().for_each(|&byte| is_allowed[usize::from(byte)] = byte.is_ascii());
        let stray = bytes.iter().position(|&byte| !is_allowed[usize::from(byte)]);
        if stray.is_none() && lengths.contains(&bytes.len()) && bytes.len() < LONGEST_TEXT {
            return self.add_to_sums(name, bytes.len()).map(|()| bytes);
        }
        let expected = match stray {
            Some(_) => format!("{name} (only {:?})", String::from_utf8_lossy(alphabet)),
            None => format!("{name} (a length in {lengths:?}, not {})", bytes.len()),
        };
        Err(self.error(&expected, &bytes[stray.unwrap_or(0)..]))
    }
}
