//! The file of the text, which the tooling reads although the solution may crash or hang.

use super::tape::{or_exit, path};
use crate::protocol::{Plan, INPUT};
use std::fs::File;
use std::io::{BufWriter, Write};
use std::sync::{Arc, Mutex};
use std::{thread, time::Duration};

const FLUSH_PERIOD: Duration = Duration::from_millis(5);

#[derive(Clone)]
pub struct Log(Arc<Mutex<BufWriter<File>>>);

impl Log {
    /// A careful one holds nothing back, unless that is too slow: then a thread keeps flushing it.
    pub fn create(plan: &Plan) -> Self {
        let held = if plan.is_careful && !plan.is_long { 0 } else { 64 << 10 };
        let file = BufWriter::with_capacity(held, or_exit(File::create(path(INPUT))));
        let log = Self(Arc::new(Mutex::new(file)));
        if let Some(log) = plan.is_long.then(|| log.clone()) {
            thread::spawn(move || loop {
                thread::sleep(FLUSH_PERIOD);
                log.write(b"", true);
            });
        }
        log
    }

    pub fn write(&self, text: &[u8], flushes: bool) {
        let mut file = self.0.lock().expect("no write panics");
        or_exit(file.write_all(text).and_then(|()| if flushes { file.flush() } else { Ok(()) }));
    }
}
