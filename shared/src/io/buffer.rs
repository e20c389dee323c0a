//! The input buffer. Nothing else moves through the input.

use std::io;

/// How many bytes are buffered at most.
const CAPACITY: usize = 64 << 10;

/// White space, which pages also paste as no-break spaces; a byte-order mark; and the NUL and
/// Ctrl-Z that some judges' files end in.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\0' | '\x1a')
}

/// How many columns `text` takes: its bytes, less those that continue a character.
pub fn width(text: &[u8]) -> usize {
    text.len() - count_bytes(text, |byte| byte >> 6 == 0b10)
}

/// Summing in `u8` lets the compiler compare a whole vector of bytes at a time.
fn count_bytes(text: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
    let sum = |part: &[u8]| part.iter().map(|&byte| u8::from(wanted(byte))).sum::<u8>();
    text.chunks(128).map(|part| usize::from(sum(part))).sum()
}

/// A stream seen as characters. A byte that is not UTF-8 looks like U+FFFD, but is taken as it is.
pub struct Buffer<'a> {
    source: Box<dyn io::Read + 'a>,
    bytes: Vec<u8>,
    /// `bytes[taken..end]` has arrived and is not yet taken.
    pub taken: usize,
    end: usize,
    /// The line and the column of `bytes[0]`.
    origin: (usize, usize),
    /// Whether nothing more is to be waited for. A terminal can go on after its end of input.
    pub has_ended: bool,
}

impl<'a> Buffer<'a> {
    pub fn new(source: Box<dyn io::Read + 'a>) -> Self {
        Self {
            source,
            bytes: vec![0; CAPACITY],
            taken: 0,
            end: 0,
            origin: (1, 1),
            has_ended: false,
        }
    }

    /// What has arrived and is not yet taken.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.taken..self.end]
    }

    /// Takes the next character if it is `wanted`, and returns its bytes.
    pub fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> io::Result<Option<&[u8]>> {
        let Some((_, length)) = self.peek()?.filter(|&(c, _)| wanted(c)) else { return Ok(None) };
        self.taken += length;
        Ok(Some(&self.bytes[self.taken - length..self.taken]))
    }

    /// Passes the characters that are `unwanted`, and looks at the next.
    pub fn pass(&mut self, unwanted: fn(char) -> bool) -> io::Result<Option<char>> {
        while self.take_if(unwanted)?.is_some() {}
        Ok(self.peek()?.map(|(c, _)| c))
    }

    /// Takes the characters that are `wanted`, and stops soon after `limit` bytes.
    pub fn take_run(&mut self, limit: usize, wanted: impl Fn(char) -> bool) -> io::Result<Vec<u8>> {
        let mut run = Vec::new();
        while run.len() < limit {
            let Some(bytes) = self.take_if(&wanted)? else { break };
            run.extend_from_slice(bytes);
        }
        Ok(run)
    }

    /// The same for a run that may be long, whose ASCII parts are copied whole.
    pub fn take_long_run(
        &mut self,
        limit: usize,
        wanted: impl Fn(char) -> bool,
    ) -> io::Result<Vec<u8>> {
        let mut run = Vec::new();
        while run.len() < limit {
            let is_plain = |&&byte: &&u8| byte.is_ascii() && wanted(char::from(byte));
            let length = self.unread().iter().take_while(is_plain).count();
            run.extend_from_slice(&self.unread()[..length]);
            self.taken += length;
            let Some(bytes) = self.take_if(&wanted)? else { break };
            run.extend_from_slice(bytes);
        }
        Ok(run)
    }

    pub fn is_at_line_start(&self) -> bool {
        self.bytes[..self.taken].last().map_or(self.origin.1 == 1, |&byte| byte == b'\n')
    }

    /// The line and the column of the next character, both from 1.
    pub fn place(&self) -> (usize, usize) {
        let (mut text, (line, mut column)) = (&self.bytes[..self.taken], self.origin);
        let breaks = count_bytes(text, |byte| byte == b'\n');
        if breaks > 0 {
            (text, column) = (text.rsplit(|&byte| byte == b'\n').next().unwrap_or(text), 1);
        }
        (line + breaks, column + width(text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)))
    }

    /// The next character and its length in bytes, or `None` at the end of the input.
    fn peek(&mut self) -> io::Result<Option<(char, usize)>> {
        loop {
            let text = self.unread();
            let length = text.first().map_or(1, |byte| byte.leading_ones().max(1) as usize);
            let first = std::str::from_utf8(text.get(..length).unwrap_or(text));
            match first.map(|first| first.chars().next()) {
                Ok(Some(first)) => return Ok(Some((first, length))),
                Err(bad) if bad.error_len().is_some() => return Ok(Some(('\u{fffd}', 1))),
                _ if self.has_ended => return Ok(text.first().map(|_| ('\u{fffd}', 1))),
                _ => self.refill()?,
            }
        }
    }

    /// Drops what was taken, and reads once.
    pub fn refill(&mut self) -> io::Result<()> {
        self.origin = self.place();
        self.bytes.copy_within(self.taken..self.end, 0);
        self.end -= std::mem::take(&mut self.taken);
        match self.source.read(&mut self.bytes[self.end..]) {
            Ok(count) => (self.end, self.has_ended) = (self.end + count, count == 0),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
