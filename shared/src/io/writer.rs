//! The output stream.

use super::Result;
use std::{fmt, io};

/// How many bytes gather before they are sent.
const BATCH: usize = 64 << 10;

/// Buffered output, for `write!`, `writeln!` and the [`print`](Self::print) family,
/// in time linear in its length.
///
/// Output is held until 64 KiB have gathered, [`flush`](Self::flush) is called, or the writer is
/// dropped. As with a `BufWriter`, only `flush` reports a failure to write.
pub struct Writer<'a> {
    pub(super) sink: Box<dyn io::Write + 'a>,
    pub(super) held: String,
    /// How many bytes may be held.
    pub(crate) limit: usize,
}

impl<'a> Writer<'a> {
    /// Writes to `sink`, which needs no buffer of its own. O(1).
    pub fn new(sink: impl io::Write + 'a) -> Self {
        Self { sink: Box::new(sink), held: String::new(), limit: BATCH }
    }

    /// Holds the text of a `write!` or `writeln!`. O(length).
    #[inline]
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result {
        fmt::write(&mut self.held, text)?;
        self.flush_if_full()
    }

    /// Sends all that is held, and reports a failure to write it. O(length).
    pub fn flush(&mut self) -> Result {
        self.sink.write_all(self.held.drain(..).as_str().as_bytes())?;
        Ok(self.sink.flush()?)
    }

    /// Sends what is held, once that is more than the limit.
    #[inline]
    pub(super) fn flush_if_full(&mut self) -> Result {
        if self.held.len() > self.limit {
            self.flush()?;
        }
        Ok(())
    }
}

impl Drop for Writer<'_> {
    fn drop(&mut self) {
        self.flush().ok();
    }
}

impl fmt::Debug for Writer<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Writer").field("held", &self.held).finish()
    }
}
