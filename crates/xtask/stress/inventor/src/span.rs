//! The range of a read, as integers.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub low: i128,
    pub high: i128,
    /// Whether the read states both ends.
    pub is_bounded: bool,
}

impl Span {
    pub fn new(low: i128, high: i128) -> Self {
        Self { low, high, is_bounded: true }
    }

    /// The places in a list of `count`.
    pub fn below(count: usize) -> Self {
        Self::new(0, count as i128 - 1)
    }

    /// How many values it has, as far as a `usize` can say.
    pub fn count(self) -> usize {
        let count = self.high.saturating_sub(self.low).saturating_add(1).max(0);
        usize::try_from(count).unwrap_or(usize::MAX)
    }

    /// Whether it has more values than the kind of a query has, or a count of tests that are all long.
    pub fn is_wide(self) -> bool {
        self.count() > 16
    }

    pub fn has(self, count: usize) -> bool {
        (self.low..=self.high).contains(&(count as i128))
    }

    pub fn any(self, random: &mut fastrand::Rng) -> i128 {
        random.i128(self.low..=self.high)
    }

    /// The value nearest to zero, which shrinking moves towards.
    pub fn simplest(self) -> i128 {
        0.clamp(self.low, self.high)
    }

    /// The part within `reach` of the simplest value.
    pub fn near(self, reach: impl Into<i128>) -> Self {
        let (simplest, reach) = (self.simplest(), reach.into());
        let low = simplest.saturating_sub(reach).max(self.low);
        Self { low, high: simplest.saturating_add(reach).min(self.high), ..self }
    }
}
