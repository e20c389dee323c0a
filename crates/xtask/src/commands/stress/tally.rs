//! How much a hunt has really tried.

use crate::report::count;
use crate::stress::protocol::{Mode, Plan};
use std::collections::{BTreeMap, HashSet};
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
    /// The digests of the valid inputs.
    valid: HashSet<u64>,
    /// The reasons for skipping, without their numbers, each with an example and a count.
    skips: BTreeMap<String, (String, usize)>,
    /// Each size and digest that a generator has given.
    generated: HashSet<(u64, u64)>,
}

impl Tally {
    pub fn start() -> Self {
        let (valid, skips, generated) = Default::default();
        Self { start: Instant::now(), cases: 0, largest: 0, valid, skips, generated }
    }

    /// Counts an input, and returns whether it is valid and new.
    pub fn add(&mut self, plan: &Plan, input: &[u8], skip: Option<&String>) -> bool {
        (self.cases, self.largest) = (self.cases + 1, self.largest.max(plan.size));
        if let Some(reason) = skip {
            self.skips
                .entry(reason.replace(char::is_numeric, ""))
                .or_insert((reason.clone(), 0))
                .1 += 1;
            return false;
        }
        let digest = compare::digest(input);
        self.generated.extend((plan.mode == Mode::Generator).then_some((plan.size, digest)));
        self.valid.insert(digest)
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
        self.skipped() > 0 && (self.cases - self.skipped()) * FEWEST_VALID <= self.cases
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
        (self.valid.len() < ENOUGH || self.is_vain()).then(|| {
            match self.skips.values().max_by_key(|skip| skip.1) {
                Some((reason, times)) if skipped >= repeats && 4 * skipped >= self.cases => {
                    format!("{times} were skipped because {reason}")
                }
                _ if self.cases >= ENOUGH && repeats > self.valid.len() => {
                    format!("the same ones came again and again, at sizes up to {}", self.largest)
                }
                _ => "the run was short; give it more --seconds or --cases".to_owned(),
            }
        })
    }

    fn skipped(&self) -> usize {
        self.skips.values().map(|&(_, times)| times).sum()
    }
}
