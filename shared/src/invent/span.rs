//! The range of a read, as integers.

use crate::split_mix::SplitMix;
use std::convert::TryFrom;
use std::fmt::Debug;
use std::ops::{Bound, RangeBounds};

#[derive(Clone, Copy)]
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

    /// An end that is not stated is that of the type. One beyond `i128` is cut there.
    pub fn of<T: Debug + TryFrom<i128>>(range: &impl RangeBounds<T>) -> Self {
        // An integer type promises no other way to a wide number.
        let wide = |end: &T| format!("{end:?}").parse().unwrap_or(i128::MAX);
        let fits = |&end: &i128| T::try_from(end).is_ok();
        let low = match range.start_bound() {
            Bound::Included(end) => wide(end),
            Bound::Excluded(end) => wide(end).saturating_add(1),
            Bound::Unbounded => {
                [0, 64, 96, 112, 120].iter().map(|by| i128::MIN >> by).find(fits).unwrap_or(0)
            }
        };
        let high = match range.end_bound() {
            Bound::Included(end) => wide(end),
            Bound::Excluded(end) => wide(end).saturating_sub(1),
            Bound::Unbounded => {
                let shifts = [0, 63, 64, 95, 96, 111, 112, 119, 120];
                shifts.iter().map(|by| i128::MAX >> by).find(fits).unwrap_or(0)
            }
        };
        // An unsigned type ends at 0 by itself.
        let has_low = is_stated(range.start_bound()) || low == 0;
        Self { low, high, is_bounded: has_low && is_stated(range.end_bound()) }
    }

    /// A range of reals in steps, and how many of those make 1. It may reach a step too far.
    pub fn of_reals(range: &impl RangeBounds<f64>) -> (Self, f64) {
        const FEWEST_STEPS: f64 = 100.0;
        let end = |bound: Bound<&f64>| match bound {
            Bound::Included(&end) | Bound::Excluded(&end) if end.is_finite() => Some(end),
            _ => None,
        };
        let (low, high) = (end(range.start_bound()), end(range.end_bound()));
        let is_bounded = low.is_some() && high.is_some();
        let (low, high) = (low.unwrap_or(f64::MIN), high.unwrap_or(f64::MAX));
        let mut scales = (0..30).map(|digits| 10f64.powi(digits));
        let scale = scales.find(|scale| (high - low) * scale >= FEWEST_STEPS).unwrap_or(1.0);
        // Even a wide range gets fractions.
        let scale = scale.max(4.0);
        let (low, high) = ((low * scale).floor() as i128, (high * scale).ceil() as i128);
        (Self { low, high, is_bounded }, scale)
    }

    /// How many values it has, as far as a `usize` can say.
    pub fn count(self) -> usize {
        let count = self.high.saturating_sub(self.low).saturating_add(1).max(0);
        usize::try_from(count).unwrap_or(usize::MAX)
    }

    pub fn has(self, count: usize) -> bool {
        (self.low..=self.high).contains(&(count as i128))
    }

    pub fn any(self, random: &mut SplitMix) -> i128 {
        random.between(self.low, self.high)
    }

    /// The value nearest to zero, which shrinking moves towards.
    pub fn simplest(self) -> i128 {
        0.clamp(self.low, self.high)
    }

    /// The part within `reach` of the simplest value.
    pub fn near(self, reach: i128) -> Self {
        let low = self.simplest().saturating_sub(reach).max(self.low);
        Self { low, high: self.simplest().saturating_add(reach).min(self.high), ..self }
    }
}

fn is_stated<T>(bound: Bound<T>) -> bool {
    !matches!(bound, Bound::Unbounded)
}
