//! The random values of one read.
//!
//! Each read has a leaning that holds for a whole input, such as few distinct values, or a grid
//! that is nearly all open. That finds what even draws all but never do.

use super::protocol::{Mode, Pattern, Plan};
use super::span::Span;
use crate::split_mix::SplitMix;

/// How many of the largest tests come before a sentinel.
const LARGEST_TESTS: u64 = 3;
/// A length with at most this many values that is read again and again is the kind of a query.
const KINDS: u128 = 16;
/// How many leanings there are of each sort.
const LEANINGS: i128 = 6;

pub struct Habit {
    seed: u64,
    /// How many values were drawn.
    draws: u64,
    leaning: i128,
    /// How often in 8 the favourite comes, and how many others there are.
    share: i128,
    others: i128,
}

impl Habit {
    pub fn new(plan: &Plan, label: u64) -> Self {
        let mut random = stream(plan.seed, label);
        Self {
            leaning: random.between(0, LEANINGS - 1),
            share: [0, 4, 6, 7][random.between(0, 3) as usize],
            others: random.between(1, 3),
            seed: random.0,
            draws: 0,
        }
    }

    /// Each value has random numbers of its own, so that a change in one leaves the others alone.
    pub fn random(&mut self) -> SplitMix {
        self.draws += 1;
        stream(self.seed, self.draws)
    }

    pub fn value(&mut self, plan: &Plan, span: Span) -> i128 {
        let (earlier, mut random) = (i128::from(self.draws), self.random());
        let (Span { low, high, .. }, small) = (span, span.near(plan.size.into()));
        match plan.mode {
            Mode::Largest(Pattern::Random) => span.any(&mut random),
            Mode::Largest(Pattern::Least) => low,
            Mode::Largest(Pattern::Greatest) => high,
            Mode::Largest(Pattern::Ascending) => low.saturating_add(earlier),
            Mode::Largest(Pattern::Descending) => high.saturating_sub(earlier),
            // Often all reads of a name go the same way, so that sums overflow.
            Mode::Extreme => match self.leaning_or_any(&mut random) {
                0 => low,
                1 => high,
                2 => low.saturating_add(random.between(0, 2)),
                3 => high.saturating_sub(random.between(0, 2)),
                4 => span.any(&mut random),
                _ => small.any(&mut random),
            },
            _ => match self.leaning {
                // A value that is read only once has no other to tie with.
                1 if earlier == 0 => small.any(&mut random),
                0 | 1 => small.near(self.others).any(&mut random),
                2 => self.favoured(small, self.others, &mut random),
                _ => small.any(&mut random),
            },
        }
    }

    pub fn letter(&mut self, plan: &Plan, span: Span) -> i128 {
        if let Mode::Largest(_) = plan.mode {
            return self.value(plan, span);
        }
        let mut random = self.random();
        self.favoured(span, if self.leaning < 2 { self.others } else { span.high }, &mut random)
    }

    /// `span` is the read's own. A long test goes with few of them, and the other way round, where
    /// two lengths lean apart.
    pub fn length(&mut self, plan: &Plan, span: Span) -> i128 {
        let (short, mut of_input) = (span.near(plan.longest.into()), stream(plan.seed, 0));
        if let Mode::Largest(_) = plan.mode {
            let is_kind = self.draws > 0 && span.high.abs_diff(span.low) < KINDS;
            let any = self.value(plan, span);
            return if is_kind { any } else { short.high };
        }
        let mut random = self.random();
        match self.leaning {
            // In some inputs all lengths agree.
            _ if of_input.between(1, LEANINGS) == 1 => of_input.between(1, plan.longest.into()),
            0 => short.near(1).any(&mut random),
            1 | 2 => short.near((plan.size as f64).sqrt() as i128).any(&mut random),
            3 => short.any(&mut random).max(short.any(&mut random)).max(short.any(&mut random)),
            _ => short.any(&mut random),
        }
    }

    pub fn is_keen(&self) -> bool {
        self.leaning % 2 == 0
    }

    fn leaning_or_any(&self, random: &mut SplitMix) -> i128 {
        if self.share > 4 {
            self.leaning
        } else {
            random.between(0, LEANINGS - 1)
        }
    }

    /// The favourite, or one of the `others` that follow it round the span.
    fn favoured(&self, span: Span, others: i128, random: &mut SplitMix) -> i128 {
        let favourite = span.any(&mut stream(self.seed, 0));
        let step = if random.between(0, 7) < self.share { 0 } else { random.between(0, others) };
        span.low + (favourite - span.low + step) % (span.high - span.low + 1)
    }
}

/// How many tests come before each sentinel of an input.
pub fn tests_before_a_sentinel(plan: &Plan) -> u64 {
    let mut random = stream(plan.seed, 1);
    let most = if random.between(0, 1) == 0 { 1 } else { plan.longest.max(1) };
    match plan.mode {
        Mode::Largest(_) => LARGEST_TESTS,
        _ => random.between(1, most.into()) as u64,
    }
}

fn stream(seed: u64, part: u64) -> SplitMix {
    let mix = |state: u64, part: u64| SplitMix(state ^ part).between(0, u64::MAX.into()) as u64;
    SplitMix(mix(mix(0, seed), part))
}
