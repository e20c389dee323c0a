//! The random values of one read.
//!
//! Each read has a leaning that holds for a whole input, such as few distinct values, or a grid
//! that is nearly all open. That finds what even draws all but never do.

use crate::protocol::{Mode, Pattern, Plan};
use crate::span::Span;
use fastrand::Rng;

/// How many of the largest tests there are, where no read bounds their count.
const LARGEST_TESTS: u64 = 3;
/// A length that leans to be short stays within this, even in a long input.
const SHORT: u64 = 10;
/// How many leanings there are for small values and lengths, and for large values.
const LEANINGS: u8 = 6;
const LARGE_LEANINGS: u8 = 16;

pub struct Habit {
    /// The plan's, unless the read has a pattern of its own.
    pub mode: Mode,
    seed: u64,
    /// How many values were drawn.
    draws: u64,
    leaning: u8,
    large_leaning: u8,
    /// How often in 8 the favourite comes, and how many others there are.
    share: u8,
    others: i128,
    /// How far its latest word is ahead in the motif.
    offset: u64,
    /// Whether it is a number with few values. Such a length that comes again is the kind of a query.
    pub is_kind: bool,
}

impl Habit {
    pub fn new(plan: &Plan, label: u64) -> Self {
        let mut random = stream(plan.seed, label);
        Self {
            mode: plan.patterns.get(&label).map_or(plan.mode, |&pattern| Mode::Largest(pattern)),
            leaning: random.u8(..LEANINGS),
            large_leaning: random.u8(..LARGE_LEANINGS),
            share: [0, 4, 6, 7][random.usize(..4)],
            others: random.i128(1..=3),
            seed: random.u64(..),
            draws: 0,
            offset: 0,
            is_kind: false,
        }
    }

    /// Each value has random numbers of its own, so that a change in one leaves the others alone.
    pub fn random(&mut self) -> Rng {
        self.draws += 1;
        stream(self.seed, self.draws)
    }

    pub fn value(&mut self, plan: &Plan, span: Span) -> i128 {
        let (earlier, mut random) = (i128::from(self.draws), self.random());
        let small = span.near(plan.size);
        match self.mode {
            Mode::Largest(Pattern::Random) => span.any(&mut random),
            Mode::Largest(Pattern::Least) => span.low,
            Mode::Largest(Pattern::Greatest) => span.high,
            Mode::Largest(Pattern::Ascending) => span.low.saturating_add(earlier),
            Mode::Largest(Pattern::Descending) => span.high.saturating_sub(earlier),
            Mode::Large(reach) => self.large(span.near(reach), small, &mut random),
            _ => match self.leaning {
                // A value that is read only once has no other to tie with.
                1 if earlier == 0 => small.any(&mut random),
                0 | 1 => small.near(self.others).any(&mut random),
                2 => self.favoured(small, self.others, &mut random),
                _ => small.any(&mut random),
            },
        }
    }

    /// Often all reads of a name go the same way, so that sums overflow.
    fn large(&self, span: Span, small: Span, random: &mut Rng) -> i128 {
        let is_steady = self.share > 0;
        let leaning = if is_steady { self.large_leaning } else { random.u8(..LARGE_LEANINGS) };
        let bits = span.low.unsigned_abs().max(span.high.unsigned_abs()).max(1).ilog2().min(126);
        let power: i128 = 1 << random.u32(..=bits);
        match leaning {
            0 => span.low.saturating_add(random.i128(-2..=2)),
            1 => span.high,
            2 => span.high.saturating_sub(random.i128(0..=2)),
            3 => small.any(random),
            4 => span.near(power).any(random),
            // Rounding and shifts go wrong next to powers of two, and to squares.
            5 => power * if span.low < 0 && random.bool() { -1 } else { 1 } + random.i128(-1..=1),
            6 => span.any(random).saturating_abs().isqrt().pow(2) + random.i128(-1..=1),
            // A few values come again and again.
            7 => span.any(&mut stream(self.seed, !(random.i128(0..=self.others) as u64))),
            // The values rise or fall, all through a list.
            8 | 9 => span.low.saturating_add(self.draws as i128 * self.others),
            10 | 11 => span.high.saturating_sub(self.draws as i128 * self.others),
            _ => span.any(random),
        }
    }

    pub fn letter(&mut self, plan: &Plan, span: Span) -> i128 {
        if let Mode::Largest(_) = self.mode {
            return self.value(plan, span);
        }
        let mut random = self.random();
        self.favoured(span, if self.leaning < 2 { self.others } else { span.high }, &mut random)
    }

    /// The letter `at` a place of a word, unless it is left to [`letter`](Self::letter). In most
    /// inputs all words repeat one short motif of a few letters, and now and then jump within it.
    pub fn spelling(&mut self, plan: &Plan, alphabet: Span, at: u64) -> Option<i128> {
        let (mut of_input, mut random) = (stream(plan.seed, 2), self.random());
        if matches!(plan.mode, Mode::Largest(_)) || of_input.u8(..8) == 0 {
            return None;
        }
        let (period, calm) = (of_input.u64(2..=9), [2, 4, 4, 8, 64][of_input.usize(..5)]);
        let jumps = at > 0 && random.u8(..calm) == 0;
        self.offset = if jumps { random.u64(..period) } else { self.offset * at.min(1) };
        let mut of_place = stream(of_input.u64(..), (at + self.offset) % period);
        let steps: &[i128] =
            [&[0, 1][..], &[0, 0, 0, 1], &[0, 0, 1], &[0, 1, 2]][of_input.usize(..4)];
        Some((alphabet.any(&mut of_input) + of_place.choice(steps)?) % (alphabet.high + 1))
    }

    /// `span` is the read's own. A long test goes with few of them, and the other way round, where
    /// two lengths lean apart.
    pub fn length(&mut self, plan: &Plan, span: Span) -> i128 {
        let (short, mut of_input) = (span.near(plan.longest), stream(plan.seed, 0));
        if plan.is_long {
            let most = if span.is_bounded { short.high } else { LARGEST_TESTS.into() };
            let is_kind = self.is_kind && self.draws > 0;
            let any = self.value(plan, span);
            return match self.mode {
                _ if is_kind => any,
                Mode::Largest(_) => most,
                _ if self.is_keen() => most,
                _ => self.random().i128(most / 2..=most),
            };
        }
        let mut random = self.random();
        match self.leaning {
            // In some inputs all lengths agree.
            _ if of_input.u8(..LEANINGS) == 0 => of_input.u64(1..=plan.longest).into(),
            0 if plan.longest <= SHORT => short.near(1).any(&mut random),
            1 | 2 if plan.longest > SHORT => short.near(SHORT).any(&mut random),
            1 | 2 => short.near(plan.size.isqrt()).any(&mut random),
            0 | 3 => short.any(&mut random).max(short.any(&mut random)).max(short.any(&mut random)),
            _ => short.any(&mut random),
        }
    }

    pub fn is_keen(&self) -> bool {
        self.leaning.is_multiple_of(2)
    }

    /// The favourite, or one of the `others` that follow it round the span.
    fn favoured(&self, span: Span, others: i128, random: &mut Rng) -> i128 {
        let favourite = span.any(&mut stream(self.seed, 0));
        let step = if random.u8(..8) < self.share { 0 } else { random.i128(0..=others) };
        span.low + (favourite - span.low + step) % (span.high - span.low + 1)
    }
}

/// How many tests come before each sentinel of an input.
pub fn tests_before_a_sentinel(plan: &Plan) -> u64 {
    let mut random = stream(plan.seed, 1);
    match plan.is_long {
        true => LARGEST_TESTS,
        false if random.bool() => 1,
        false => random.u64(1..=plan.longest),
    }
}

/// Random numbers that have nothing to do with those of a near `seed` or `part`.
fn stream(seed: u64, part: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ part).fork()
}
