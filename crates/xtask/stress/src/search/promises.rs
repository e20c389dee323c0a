//! The promises that a brute force has been seen to make.

use inventor::protocol::PROMISES;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// The words of each promise, without their numbers, and whether a run has checked it more than once.
#[derive(Default)]
pub struct Promises(BTreeMap<String, bool>);

impl Promises {
    /// Those that were checked in `folder` since this was last called.
    pub fn take(folder: &Path) -> Self {
        let (path, mut promises) = (folder.join(PROMISES), BTreeMap::new());
        if let Ok(lines) = fs::read_to_string(&path) {
            fs::remove_file(path).ok();
            for line in lines.lines() {
                promises.entry(key(line)).and_modify(|again| *again = true).or_insert(false);
            }
        }
        Self(promises)
    }

    /// Adds those of a `run`, and the reason for which it skipped its input if that is none of them.
    pub fn learn(&mut self, run: &Self, skip: Option<&str>) {
        for (words, &again) in &run.0 {
            *self.0.entry(words.clone()).or_default() |= again;
        }
        let is_other = |reason: &String| !run.0.keys().any(|words| reason.ends_with(words));
        self.0.extend(skip.map(key).filter(is_other).map(|reason| (reason, false)));
    }

    /// Whether one may be left that neither the `solution` has checked, nor a `run` that broke off.
    pub fn are_open(&self, solution: &Self, run: &Self) -> bool {
        let is_checked = |(words, &again): (&String, &bool)| {
            solution.0.contains_key(words) || (!again && run.0.contains_key(words))
        };
        !self.0.iter().all(is_checked)
    }
}

fn key(words: &str) -> String {
    words.replace(char::is_numeric, "")
}
