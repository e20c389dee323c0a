//! Reading bytes, words and lines.

use super::reader::Reader;
use super::Result;

/// A word or a line of this many bytes is refused, so that an endless one ends.
pub const LONGEST_TEXT: usize = 64 << 20;
/// What stands at the end of a line without being part of it.
const LINE_ENDS: &[u8] = b"\r\0\x1a";

impl Reader<'_> {
    /// Reads a word: any text up to the next white space, shorter than 64 MiB. O(length).
    pub fn word(&mut self, name: &str) -> Result<String> {
        let word = self.bytes(name)?;
        self.text(word)
    }

    /// Reads a [`word`](Self::word) as bytes, which need not be UTF-8. O(length).
    pub fn bytes(&mut self, name: &str) -> Result<Vec<u8>> {
        describe!(self, Want::Value(name, Word));
        let word = self.word_up_to(LONGEST_TEXT)?;
        if word.is_empty() || word.len() >= LONGEST_TEXT {
            return Err(self.error(&format!("{name} (a word under 64 MiB)"), &word));
        }
        self.add_to_sums(name, word.len()).map(|()| word)
    }

    /// Reads one of `words`. O(their length).
    ///
    /// ```
    /// let mut input = shared::Reader::new(&b"pop top"[..]);
    /// assert_eq!(input.one_of("a command", &["push", "pop"])?, "pop");
    /// assert!(input.one_of("a command", &["push", "pop"]).is_err());
    /// # shared::Result::Ok(())
    /// ```
    pub fn one_of<'w>(&mut self, name: &str, words: &[&'w str]) -> Result<&'w str> {
        describe!(self, Want::Value(name, OneOf(words)));
        let token = self.token(b"")?;
        let word = words.iter().find(|word| word.as_bytes() == token);
        word.copied().ok_or_else(|| self.error(&format!("{name} (one of {words:?})"), &token))
    }

    /// Reads one of the `allowed` ASCII bytes, with or without white space around it. O(allowed).
    pub fn byte(&mut self, name: &str, allowed: &[u8]) -> Result<u8> {
        describe!(self, Want::Value(name, Byte(allowed)));
        self.skip_blanks(None)?;
        match self.take_if(|byte| byte.is_ascii() && allowed.contains(&byte))? {
            Some(byte) => Ok(byte),
            None => {
                let expected = format!("{name} (one of {:?})", String::from_utf8_lossy(allowed));
                Err(self.unexpected(&expected, b""))
            }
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
        describe!(self, Want::Value(name, Line));
        self.next_line(name)?.ok_or_else(|| self.error(&format!("{name} (a line)"), b""))
    }

    /// Reads each [`line`](Self::line) until the input ends, blank ones too. O(length).
    pub fn lines(&mut self, name: &str) -> Result<Vec<String>> {
        describe!(self, Want::Lines(name));
        std::iter::from_fn(|| self.next_line(name).transpose()).collect()
    }

    /// Whether anything but white space is left. It waits until it knows, and takes nothing.
    ///
    /// So a loop on it ends before blank lines at the very end. [`lines`](Self::lines) keeps those.
    ///
    /// O(white space).
    pub fn has_more(&mut self) -> Result<bool> {
        describe!(self, Want::More);
        let mut ahead = 0;
        while let (length @ 1.., true) = (self.blank_at(ahead)?, ahead < LONGEST_TEXT) {
            ahead += length;
        }
        Ok(self.peek(ahead)?.is_some())
    }

    /// Whether anything has arrived of a line that is not begun.
    pub(super) fn has_another_line(&self) -> bool {
        let lines = self.bytes[self.taken..].split_inclusive(|&byte| byte == b'\n');
        lines.take(2).count() > usize::from(!self.is_at_line_start())
    }

    fn is_at_line_start(&self) -> bool {
        self.bytes[..self.taken].last().map_or(self.origin.1 == 1, |&byte| byte == b'\n')
    }

    /// The next word, cut off soon after `limit` bytes. It is empty only at the end of the input.
    pub(crate) fn word_up_to(&mut self, limit: usize) -> Result<Vec<u8>> {
        self.skip_blanks(None)?;
        self.word_here(limit)
    }

    /// The word that begins at the next byte, if any does.
    pub(super) fn word_here(&mut self, limit: usize) -> Result<Vec<u8>> {
        let mut length = 0;
        loop {
            length = self.run_from(length, limit, |byte| matches!(byte, b'!'..=0xbf))?;
            if length >= limit || self.peek(length)? <= Some(b' ') || self.blank_at(length)? > 0 {
                return Ok(self.take(length));
            }
            length += 1;
        }
    }

    /// Where the `wanted` bytes from so far `ahead` end. It stops soon after `limit`.
    pub(crate) fn run_from(
        &mut self,
        mut ahead: usize,
        limit: usize,
        wanted: impl Fn(u8) -> bool,
    ) -> Result<usize> {
        while ahead < limit && self.peek(ahead)?.is_some_and(&wanted) {
            ahead +=
                self.bytes[self.taken + ahead..].iter().take_while(|&&byte| wanted(byte)).count();
        }
        Ok(ahead)
    }

    /// Moves to where the next line begins: at the next word of this one, or else after its end.
    pub(super) fn begin_line(&mut self) -> Result {
        if !self.is_at_line_start() {
            self.skip_blanks(Some(b'\n'))?;
            self.take_if(|byte| byte == b'\n')?;
        }
        while self.peek(0)? > Some(0x7f)
            && self.blank_at(0)? > 0
            && self.bytes[self.taken..].starts_with("\u{feff}".as_bytes())
        {
            self.taken += 3;
        }
        Ok(())
    }

    /// The next line, or `None` at the end of the input.
    pub(crate) fn next_line(&mut self, name: &str) -> Result<Option<String>> {
        self.begin_line()?;
        self.lines_read += 1;
        let length = self.run_from(0, LONGEST_TEXT, |byte| byte != b'\n')?;
        let mut line = self.take(length);
        if line.len() >= LONGEST_TEXT {
            return Err(self.error(&format!("{name} (a line under 64 MiB)"), &line));
        }
        let length = line.iter().rposition(|byte| !LINE_ENDS.contains(byte)).map_or(0, |at| at + 1);
        // The line end stays, as it does after any value, unless it is all that there is to take.
        if length == 0 {
            return Ok(self.take_if(|byte| byte == b'\n')?.map(|_| String::new()));
        }
        line.truncate(length);
        self.text(line).map(Some)
    }

    /// The bytes that were just taken, which must be UTF-8.
    pub(crate) fn text(&self, bytes: Vec<u8>) -> Result<String> {
        String::from_utf8(bytes).map_err(|error| self.error("UTF-8", error.as_bytes()))
    }
}
