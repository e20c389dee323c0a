//! The output stream.

use crate::Result;
use std::io::{BufWriter, Write};

/// Buffered output, for `write!`, `writeln!` and the faster [`print`](Self::print) family,
/// in time linear in its length.
///
/// Output is held until 64 KiB have gathered or [`flush`](Self::flush) is called.
pub struct Writer<'a>(pub(crate) BufWriter<Box<dyn Write + 'a>>);

impl<'a> Writer<'a> {
    /// Writes to `sink`, which needs no buffer of its own. O(1).
    pub fn new(sink: impl Write + 'a) -> Self {
        Self(BufWriter::with_capacity(1 << 16, Box::new(sink)))
    }

    /// What `write!` and `writeln!` call, with no trait to import. O(length).
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) -> Result {
        Ok(self.0.write_fmt(text)?)
    }

    /// Sends all that is held, and reports a failure to write it. O(length).
    pub fn flush(&mut self) -> Result {
        Ok(self.0.flush()?)
    }
}
