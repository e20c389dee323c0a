//! Reading all that is not a lone integer.

use crate::{quick, reader::is_blank, Reader, Result};
use std::{fmt::Debug, ops::RangeBounds};

/// A word or a line of this many bytes is refused, so that an endless one ends.
const LONGEST_TEXT: usize = 64 << 20;
const LONGEST_FLOAT: usize = 4096;

impl Reader<'_> {
    /// Reads a position from 1 to `count`, and returns it counted from 0. O(length).
    #[inline]
    pub fn index(&mut self, name: &str, count: usize) -> Result<usize> {
        Ok(self.int(name, 1..=count)? - 1)
    }

    /// Reads a finite real number in `range`, such as `-1.5` or `2e9`. O(length).
    pub fn float(&mut self, name: &str, range: impl RangeBounds<f64> + Debug) -> Result<f64> {
        let token = self.token_up_to(LONGEST_FLOAT)?;
        let value = token.parse().ok().filter(|x: &f64| x.is_finite() && range.contains(x));
        let value = value.filter(|_| token.len() < LONGEST_FLOAT);
        value.ok_or_else(|| self.error(&format!("{name} (f64 in {range:?})"), &token))
    }

    /// Reads a word: anything up to the next white space, shorter than 64 MiB. O(length).
    pub fn word(&mut self, name: &str) -> Result<String> {
        let word = self.token_up_to(LONGEST_TEXT)?;
        if !(1..LONGEST_TEXT).contains(&word.len()) {
            return Err(self.error(&format!("{name} (a word under 64 MiB)"), &word));
        }
        Ok(word)
    }

    /// Reads a [`word`](Self::word) as bytes. O(length).
    pub fn bytes(&mut self, name: &str) -> Result<Vec<u8>> {
        self.word(name).map(String::into_bytes)
    }

    /// Reads one of the `allowed` ASCII bytes, with or without white space around it. O(allowed).
    pub fn byte(&mut self, name: &str, allowed: &[u8]) -> Result<u8> {
        match self.skip(is_blank)? {
            Some(c) if c.is_ascii() && allowed.contains(&(c as u8)) => {
                self.at += 1;
                Ok(c as u8)
            }
            _ => Err(self.unexpected(
                &format!("{name} (one of {:?})", String::from_utf8_lossy(allowed)),
                "",
            )),
        }
    }

    /// Reads a whole line, shorter than 64 MiB, without its line end. It may be empty. O(length).
    ///
    /// After a value it reads the rest of that value's line, from the next word on, or the next
    /// line if there is no such word.
    ///
    /// ```
    /// let mut input = shared::Reader::new(&b"2\r\n  a b\r\n\r\n"[..]);
    /// let count = input.int("N", 1..=9)?;
    /// assert_eq!(input.list(count, |input| input.line("S"))?, ["  a b", ""]);
    /// # shared::Result::Ok(())
    /// ```
    pub fn line(&mut self, name: &str) -> Result<String> {
        self.next_line(name)?.ok_or_else(|| self.error(&format!("{name} (a line)"), ""))
    }

    /// Reads each [`line`](Self::line) until the input ends, blank ones too. O(length).
    pub fn lines(&mut self, name: &str) -> Result<Vec<String>> {
        std::iter::from_fn(|| self.next_line(name).transpose()).collect()
    }

    /// Reads `count` items. Memory grows with what is read, so a huge `count` does no harm.
    ///
    /// ```
    /// let mut input = shared::Reader::new(&b"1 2  3 4"[..]);
    /// let pairs = input.list(2, |input| Ok((input.int("a", 1..=9)?, input.index("b", 9)?)))?;
    /// assert_eq!(pairs, [(1, 1), (3, 3)]);
    /// # shared::Result::Ok(())
    /// ```
    #[inline]
    pub fn list<T>(
        &mut self,
        count: usize,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::with_capacity(count.min(1 << 20));
        for _ in 0..count {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Reads `rows` lists of `columns` items. O(length).
    pub fn matrix<T>(
        &mut self,
        rows: usize,
        columns: usize,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<Vec<T>>> {
        self.list(rows, |input| input.list(columns, &mut item))
    }

    /// Whether anything but white space is left. It waits until it knows. O(white space).
    ///
    /// It consumes that white space, blank lines and indentation too. To keep them, use
    /// [`lines`](Self::lines).
    pub fn has_more(&mut self) -> Result<bool> {
        let mut at = self.at as _;
        let next = quick::peek(&self.bytes, &mut at);
        self.at = at as _;
        Ok(next.is_ascii_graphic() || self.skip(is_blank)?.is_some())
    }

    /// Reads items for as long as it [`has_more`](Self::has_more), which consumes the white
    /// space before each. O(length).
    pub fn until_end<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![];
        while self.has_more()? {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn next_line(&mut self, name: &str) -> Result<Option<String>> {
        if !self.is_at_line_start() && self.skip(|c| c != '\n' && is_blank(c))? == Some('\n') {
            self.at += 1;
        }
        if self.skip(|c| c == '\u{feff}')?.is_none() {
            return Ok(None);
        }
        let mut line = self.take_while(LONGEST_TEXT, |c| c != '\n')?;
        if line.len() >= LONGEST_TEXT {
            return Err(self.error(&format!("{name} (a line under 64 MiB)"), &line));
        }
        // The line end stays, as it does after any value, unless nothing else would be taken.
        self.at += line.is_empty() as usize;
        line.truncate(line.trim_end_matches('\r').len());
        Ok(Some(line))
    }

    /// The next word, cut off soon after `limit` bytes. It is empty only at the end of the input.
    pub(crate) fn token_up_to(&mut self, limit: usize) -> Result<String> {
        self.has_more()?;
        self.take_while(limit, |c| !is_blank(c))
    }

    /// Takes the characters that are `wanted`, and stops soon after `limit` bytes.
    pub(crate) fn take_while(
        &mut self,
        limit: usize,
        wanted: impl Fn(char) -> bool,
    ) -> Result<String> {
        let mut text = String::new();
        loop {
            // The zero byte after the buffered input ends a run of ASCII.
            let rest = &self.bytes[self.at..];
            let run = rest.iter().take_while(|&&b| b as i8 > 0 && wanted(b as char)).count();
            text += std::str::from_utf8(&rest[..run])?;
            self.at += run;
            if text.len() >= limit || rest[run] as i8 > 0 {
                return Ok(text);
            }
            let Some(c) = self.skip(|_| false)?.filter(|&c| wanted(c)) else { return Ok(text) };
            text.push(c);
            self.at += c.len_utf8();
        }
    }
}
