//! Reading bytes, words and lines.

use super::buffer::is_blank;
use super::reader::Reader;
use super::Result;

/// A word or a line of this many bytes is refused, so that an endless one ends.
const LONGEST_TEXT: usize = 64 << 20;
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
        #[cfg(feature = "invent")]
        self.invent(|inventor| inventor.word(name));
        let word = self.word_up_to(LONGEST_TEXT)?;
        if word.is_empty() || word.len() >= LONGEST_TEXT {
            return Err(self.error(&format!("{name} (a word under 64 MiB)"), &word));
        }
        Ok(word)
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
        #[cfg(feature = "invent")]
        self.invent(|inventor| inventor.one_of(name, words));
        let token = self.token("")?;
        let word = words.iter().find(|word| word.as_bytes() == token);
        word.copied().ok_or_else(|| self.error(&format!("{name} (one of {words:?})"), &token))
    }

    /// Reads one of the `allowed` ASCII bytes, with or without white space around it. O(allowed).
    pub fn byte(&mut self, name: &str, allowed: &[u8]) -> Result<u8> {
        #[cfg(feature = "invent")]
        self.invent(|inventor| inventor.byte(name, allowed));
        self.buffer.pass(is_blank)?;
        match self.buffer.take_if(|c| c.is_ascii() && allowed.contains(&(c as u8)))? {
            Some(taken) => Ok(taken[0]),
            None => {
                let expected = format!("{name} (one of {:?})", String::from_utf8_lossy(allowed));
                Err(self.unexpected(&expected, ""))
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
        #[cfg(feature = "invent")]
        self.invent(|inventor| inventor.line(name));
        self.next_line(name)?.ok_or_else(|| self.error(&format!("{name} (a line)"), b""))
    }

    /// Reads each [`line`](Self::line) until the input ends, blank ones too. O(length).
    pub fn lines(&mut self, name: &str) -> Result<Vec<String>> {
        #[cfg(feature = "invent")]
        self.invent(|inventor| inventor.lines(name));
        std::iter::from_fn(|| self.next_line(name).transpose()).collect()
    }

    /// Whether anything but white space is left. It waits until it knows. O(white space).
    ///
    /// It consumes that white space, blank lines and indentation too. To keep them, use
    /// [`lines`](Self::lines).
    pub fn has_more(&mut self) -> Result<bool> {
        #[cfg(feature = "invent")]
        if let Some((has_more, true)) =
            self.invent(|inventor| (inventor.has_more(), inventor.is_drawing()))
        {
            return Ok(has_more);
        }
        Ok(self.buffer.pass(is_blank)?.is_some())
    }

    /// The next word, cut off soon after `limit` bytes. It is empty only at the end of the input.
    pub(crate) fn word_up_to(&mut self, limit: usize) -> Result<Vec<u8>> {
        self.buffer.pass(is_blank)?;
        Ok(self.buffer.take_long_run(limit, |c| !is_blank(c))?)
    }

    /// The next line, or `None` at the end of the input.
    pub(crate) fn next_line(&mut self, name: &str) -> Result<Option<String>> {
        if !self.buffer.is_at_line_start() {
            self.skip_within_line()?;
            self.buffer.take_if(|c| c == '\n')?;
        }
        self.buffer.pass(|c| c == '\u{feff}')?;
        let mut line = self.buffer.take_long_run(LONGEST_TEXT, |c| c != '\n')?;
        if line.len() >= LONGEST_TEXT {
            return Err(self.error(&format!("{name} (a line under 64 MiB)"), &line));
        }
        let length = line.iter().rposition(|byte| !LINE_ENDS.contains(byte)).map_or(0, |at| at + 1);
        // The line end stays, as it does after any value, unless it is all that there is to take.
        if length == 0 {
            return Ok(self.buffer.take_if(|c| c == '\n')?.map(|_| String::new()));
        }
        line.truncate(length);
        self.text(line).map(Some)
    }

    /// The bytes that were just taken, which must be UTF-8.
    pub(crate) fn text(&self, bytes: Vec<u8>) -> Result<String> {
        String::from_utf8(bytes).map_err(|error| self.error("UTF-8", error.as_bytes()))
    }
}
