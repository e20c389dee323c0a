//! How much a hunt has really tried.

use crate::search::attempt::{Attempt, Pass};
use crate::search::brute::Answer;
use crate::search::drawing::Drawing;
use anstream::println;
use console::report::{self, count};
use inventor::protocol::{Extent, Mode};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::time::Duration;

/// With fewer distinct inputs than this, to find nothing says nothing.
const ENOUGH: usize = 100;
/// A run does not pass unless more than one small input in so many was valid.
const FEWEST_VALID: usize = 20;
/// A generator that has repeated itself so often at the same size, and never not, ignores its seed.
const REPEATS: usize = 20;

#[derive(Default)]
pub struct Tally {
    pub has_brute: bool,
    pub has_checker: bool,
    /// Whether the checker has needed an answer that there was not.
    pub lacks_answer: bool,
    pub time: Duration,
    cases: usize,
    skipped: usize,
    /// The digests of the valid inputs, and of those that count. With a brute force, only those
    /// count that were compared.
    valid: HashSet<u64>,
    counted: HashSet<u64>,
    /// Each size and digest that a generator has given.
    generated: HashSet<(u64, u64)>,
    largest: Extent,
    unbounded: BTreeSet<String>,
    /// How many small inputs were valid, and how many there were.
    small: (usize, usize),
    /// The reasons for skipping, without their numbers, each with an example and a count.
    skips: BTreeMap<String, (String, usize)>,
    /// For each way in which the brute force gave out, the first input and what it said there.
    limits: BTreeMap<&'static str, (Extent, String)>,
}

impl Tally {
    pub fn add(&mut self, Drawing { plan, notes, .. }: &Drawing, digest: u64, attempt: &Attempt) {
        (self.cases, self.small.1) = (self.cases + 1, self.small.1 + usize::from(plan.is_small));
        let mut limit = |what, said| _ = self.limits.entry(what).or_insert((notes.extent, said));
        self.lacks_answer |= matches!(attempt, Attempt::Passed(Pass { lacks_answer: true, .. }));
        match attempt {
            Attempt::Skipped(reason) => {
                let key = reason.replace(char::is_numeric, "");
                self.skips.entry(key).or_insert((reason.clone(), 0)).1 += 1;
                self.skipped += 1;
                return;
            }
            Attempt::Passed(Pass { answer: Answer::Late, .. }) => {
                limit("was too slow", String::new())
            }
            Attempt::Passed(Pass { answer: Answer::Broke(error), .. }) => {
                limit("broke down", format!("\n{error}"))
            }
            Attempt::Passed(Pass { answer: Answer::Unasked, .. }) if self.has_brute => {}
            Attempt::Unconfirmed(_) => {}
            Attempt::Failed(failure) if self.has_brute && failure.answer.is_none() => {}
            _ => {
                self.counted.insert(digest);
                self.largest.length = self.largest.length.max(notes.extent.length);
                self.largest.value = self.largest.value.max(notes.extent.value);
            }
        }
        self.small.0 += usize::from(plan.is_small);
        self.generated.extend((plan.mode == Mode::Generator).then_some((plan.size, digest)));
        self.valid.insert(digest);
        self.unbounded.extend(notes.unbounded());
    }

    /// What has been done so far, and with which `result`.
    pub fn summary(&self, result: &str) -> String {
        let (inputs, seconds) =
            (count(self.counted.len(), "distinct input"), self.time.as_secs_f64());
        let done = match (self.has_brute, self.has_checker) {
            (true, _) => "compared",
            (false, true) => "checked",
            (false, false) => "ran",
        };
        let skips = if self.skipped > 0 { &format!(" ({} skipped)", self.skipped) } else { "" };
        format!("{inputs} {done}: {result} {}{skips}, {seconds:.1} s", count(self.cases, "case"))
    }

    /// Says how large the inputs were, and where the brute force fell short.
    pub fn show_coverage(&self) {
        let length = if self.generated.is_empty() { "length" } else { "size" };
        let shown = |Extent { length: count, value }| match (count, value) {
            (0, _) => format!("value {value}"),
            (_, 0) => format!("{length} {count}"),
            _ => format!("{length} {count} and value {value}"),
        };
        if !self.counted.is_empty() {
            println!("they reached {}", shown(self.largest));
        }
        if let uncompared @ 1.. = self.valid.len() - self.counted.len() {
            let done = if self.has_checker { "were only checked" } else { "only ran" };
            println!("{uncompared} more {done}, with no answer from the brute force");
        }
        for (what, (extent, said)) in &self.limits {
            report::note(&format!("the brute force {what}, first at {}{said}", shown(*extent)));
        }
        super::findings::warn_of_unbounded(&self.unbounded);
    }

    pub fn is_vain(&self) -> bool {
        self.skipped > 0 && self.small.0 * FEWEST_VALID <= self.small.1
    }

    /// Why too few inputs were tried, if they were.
    pub fn shortfall(&self) -> Option<String> {
        let (passed, distinct) = (self.cases - self.skipped, self.valid.len());
        let sizes = self.generated.iter().map(|&(size, _)| size).collect::<HashSet<_>>().len();
        let is_seedless = sizes == self.generated.len() && sizes > 0 && passed >= sizes + REPEATS;
        let has_many_skips = self.skipped >= passed - distinct && 4 * self.skipped >= self.cases;
        Some(match self.costliest_skip() {
            _ if is_seedless => {
                "the generator ignores its seed, which is its first argument".into()
            }
            _ if self.counted.len() >= ENOUGH && !self.is_vain() => return None,
            Some(skip) if has_many_skips => skip,
            _ if distinct >= ENOUGH => "the brute force answered too few".into(),
            _ if passed > ENOUGH.max(2 * distinct) => "the same ones came again and again".into(),
            _ => "the run was short; give it more --seconds or --cases".into(),
        })
    }

    /// The most frequent reason for skipping.
    pub fn costliest_skip(&self) -> Option<String> {
        let (reason, times) = self.skips.values().max_by_key(|skip| skip.1)?;
        Some(format!("{times} of {} were skipped because {reason}", self.cases))
    }
}
