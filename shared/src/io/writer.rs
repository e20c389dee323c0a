//! The output stream.

use super::Result;
use std::io;

/// How many bytes gather before they are sent.
const BATCH: usize = 64 << 10;

/// Buffered output, for `write!`, `writeln!` and the faster [`print`](Self::print) family,
/// in time linear in its length.
///
/// Output is held until 64 KiB have gathered or [`flush`](Self::flush) is called. Dropping a
/// writer discards what it holds, which is how bad input leaves no half answer behind.
pub struct Writer<'a> {
    sink: Box<dyn io::Write + 'a>,
    held: Vec<u8>,
    /// How many bytes may be held.
    limit: usize,
}

impl<'a> Writer<'a> {
    /// Writes to `sink`, which needs no buffer of its own. O(1).
    pub fn new(sink: impl io::Write + 'a) -> Self {
        Self { sink: Box::new(sink), held: Vec::new(), limit: BATCH }
    }

    /// What `write!` and `writeln!` call, with no trait to import. O(length).
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) -> Result {
        io::Write::write_fmt(&mut self.held, text)?;
        self.flush_if_full()
    }

    /// Sends all that is held, and reports a failure to write it. O(length).
    pub fn flush(&mut self) -> Result {
        self.sink.write_all(self.held.drain(..).as_slice())?;
        Ok(self.sink.flush()?)
    }

    /// From here on, each write is sent at once.
    pub(crate) fn hold_nothing(&mut self) {
        self.limit = 0;
    }

    /// Writes what `append` adds to the held bytes.
    #[inline]
    pub(crate) fn write_with(&mut self, append: impl FnOnce(&mut Vec<u8>)) -> Result {
        append(&mut self.held);
        self.flush_if_full()
    }

    #[inline]
    fn flush_if_full(&mut self) -> Result {
        if self.held.len() > self.limit {
            self.flush()?;
        }
        Ok(())
    }
}
