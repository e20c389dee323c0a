//! Writes down which promises a program has checked, before it can be killed.

use crate::protocol::{PROMISES, SKIPS};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::sync::{LazyLock, Mutex};

/// How many different ones are written down. Their words may differ with each value.
const MOST: usize = 32;

pub fn note(promise: &str) {
    static IS_WANTED: LazyLock<bool> = LazyLock::new(|| std::env::var_os(SKIPS).is_some());
    static WRITTEN: Mutex<BTreeMap<String, u8>> = Mutex::new(BTreeMap::new());
    let Ok(mut written) = WRITTEN.lock() else { return };
    if *IS_WANTED && written.len() < MOST && written.get(promise) != Some(&2) {
        *written.entry(promise.to_owned()).or_default() += 1;
        let line = promise.replace('\n', " ") + "\n";
        let file = File::options().append(true).create(true).open(PROMISES);
        file.and_then(|mut file| file.write_all(line.as_bytes())).ok();
    }
}
