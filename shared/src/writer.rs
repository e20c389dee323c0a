//! The output stream.

use crate::Result;
use std::io::Write;

/// Buffered output, for `write!`, `writeln!` and the faster [`print`](Self::print) family,
/// in time linear in its length.
///
/// Output is held until 64 KiB have gathered or [`flush`](Self::flush) is called. Dropping a
/// writer discards what it holds, which is how bad input leaves no half answer behind.
pub struct Writer<'a> {
    sink: Box<dyn Write + 'a>,
    pub(crate) held: Vec<u8>,
    /// How many bytes may be held.
    pub(crate) limit: usize,
}

impl<'a> Writer<'a> {
    /// Writes to `sink`, which needs no buffer of its own. O(1).
    pub fn new(sink: impl Write + 'a) -> Self {
        Self { sink: Box::new(sink), held: vec![], limit: 1 << 16 }
    }

    /// What `write!` and `writeln!` call, with no trait to import. O(length).
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) -> Result {
        self.held.write_fmt(text)?;
        if self.held.len() > self.limit {
            self.flush()
        } else {
            Ok(())
        }
    }

    /// Sends all that is held, and reports a failure to write it. O(length).
    pub fn flush(&mut self) -> Result {
        self.sink.write_all(self.held.drain(..).as_slice())?;
        Ok(self.sink.flush()?)
    }
}
