//! The file of the trace, which is read although the solution may crash or hang.

use crate::trace::Event;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// So many events are each written at once. Later ones wait for others, since that is far faster.
const AT_ONCE: u64 = 20_000;

pub struct Log {
    file: BufWriter<File>,
    events: u64,
}

impl Log {
    pub fn create(path: impl AsRef<Path>) -> io::Result<Self> {
        Ok(Self { file: BufWriter::new(File::create(path)?), events: 0 })
    }

    /// A trace that cannot be written only ends early.
    pub fn write(&mut self, event: &Event) {
        self.file.write_all(&postcard::to_stdvec(event).unwrap_or_default()).ok();
        self.events += 1;
        if self.events <= AT_ONCE {
            self.flush();
        }
    }

    pub fn flush(&mut self) {
        self.file.flush().ok();
    }
}
