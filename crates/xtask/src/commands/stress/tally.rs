//! How much a hunt has really tried.

use crate::report::count;
use crate::stress::protocol::{Mode, Plan};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::Instant;

/// With fewer distinct valid inputs than this, to find nothing says nothing.
const ENOUGH: usize = 100;
/// A run does not pass unless more than one input in so many was valid.
const FEWEST_VALID: usize = 20;
/// A generator that has repeated itself so often at the same size, and never not, ignores its seed.
const REPEATS: usize = 20;

pub struct Tally {
    pub start: Instant,
    cases: usize,
    largest: u64,
    /// The digest of each valid input, and whether it has come without extreme values.
    valid: HashMap<u64, bool>,
    /// Of the inputs without those, which alone a brute force sees: how many were valid, and all.
    ordinary: (usize, usize),
    /// The reasons for skipping, without their numbers, each with an example and a count.
    skips: BTreeMap<String, (String, usize)>,
    /// Each size and digest that a generator has given.
    generated: HashSet<(u64, u64)>,
}

impl Tally {
    pub fn start() -> Self {
        let (valid, skips, generated) = Default::default();
        Self {
            start: Instant::now(),
            cases: 0,
            largest: 0,
            ordinary: (0, 0),
            valid,
            skips,
            generated,
        }
    }

    /// Counts an input, and returns whether it is valid and new. Extreme inputs have no part in
    /// that, since time decides which of them are tried.
    pub fn add(&mut self, plan: &Plan, input: &[u8], skip: Option<&String>) -> bool {
        (self.cases, self.largest) = (self.cases + 1, self.largest.max(plan.size));
        let is_ordinary = plan.mode != Mode::Extreme;
        self.ordinary.0 += usize::from(is_ordinary && skip.is_none());
        self.ordinary.1 += usize::from(is_ordinary);
        if let Some(reason) = skip {
            self.skips
                .entry(reason.replace(char::is_numeric, ""))
                .or_insert((reason.clone(), 0))
                .1 += 1;
            return false;
        }
        let digest = compare::digest(input);
        self.generated.extend((plan.mode == Mode::Generator).then_some((plan.size, digest)));
        let is_known = self.valid.entry(digest).or_default();
        is_ordinary && !std::mem::replace(is_known, true)
    }

    pub fn distinct(&self) -> String {
        count(self.valid.len(), "distinct valid input")
    }

    pub fn cases(&self) -> String {
        let skipped = Some(self.skipped()).filter(|&skipped| skipped > 0);
        count(self.cases, "case")
            + &skipped.map_or(String::new(), |count| format!(" ({count} skipped)"))
    }

    pub fn effort(&self) -> String {
        let seconds = self.start.elapsed().as_secs_f64();
        let rate = self.cases as f64 / seconds;
        format!("{}, up to size {}, {seconds:.1} s, {rate:.0} a second", self.cases(), self.largest)
    }

    pub fn is_vain(&self) -> bool {
        self.skipped() > 0 && self.ordinary.0 * FEWEST_VALID <= self.ordinary.1
    }

    /// Why too few inputs were tried, if they were.
    pub fn shortfall(&self) -> Option<String> {
        let (passed, skipped) = (self.cases - self.skipped(), self.skipped());
        let sizes: HashSet<u64> = self.generated.iter().map(|&(size, _)| size).collect();
        if sizes.len() == self.generated.len()
            && !sizes.is_empty()
            && passed >= sizes.len() + REPEATS
        {
            return Some("the generator ignores its seed, which is its first argument".to_owned());
        }
        let repeats = passed - self.valid.len();
        let reason = match self.costliest_skip() {
            _ if self.valid.len() >= ENOUGH && !self.is_vain() => return None,
            Some(skip) if skipped >= repeats && 4 * skipped >= self.cases => {
                skip + if self.cases < ENOUGH { ", and the run was short" } else { "" }
            }
            _ if self.cases >= ENOUGH && repeats > self.valid.len() => {
                format!("the same ones came again and again, at sizes up to {}", self.largest)
            }
            _ => "the run was short; give it more --seconds or --cases".to_owned(),
        };
        Some(reason)
    }

    /// The most frequent reason for skipping.
    pub fn costliest_skip(&self) -> Option<String> {
        let (reason, times) = self.skips.values().max_by_key(|skip| skip.1)?;
        Some(format!("{times} of {} were skipped because {reason}", self.cases))
    }

    fn skipped(&self) -> usize {
        self.skips.values().map(|&(_, times)| times).sum()
    }
}
