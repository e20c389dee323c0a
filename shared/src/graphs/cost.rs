//! What one edge can cost.

use crate::integer::{wide, Integer};
use std::convert::TryFrom;
use std::fmt::Debug;

/// The cost of an edge. Its type picks the algorithm of a search.
pub trait Cost: Copy + Default {
    /// The number that stands for it, and for a sum of such.
    type Value: Copy + Default + PartialOrd + Debug;

    /// The kind of the same cost in a reversed grid, where a step costs the cell that it leaves.
    type Reversed: Cost;

    /// The number that stands for it.
    fn amount(self) -> Self::Value;
}

/// A cost that the caller gives as a weight of the type `W`.
pub trait FromWeight<W>: Cost {
    /// What to do about a weight that is no such cost.
    const ADVICE: &'static str = "it must fit an `i64`";

    fn from_weight(weight: W) -> Option<Self>;
}

/// Any cost but [`Unit`].
pub trait HasWeight: Cost {}

impl HasWeight for ZeroOne {}
impl HasWeight for Weighted {}
impl HasWeight for Signed {}
impl HasWeight for RealCost {}

/// A cost of 1. Searches run breadth first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unit;

impl Cost for Unit {
    type Value = u64;
    type Reversed = Self;

    fn amount(self) -> u64 {
        1
    }
}

impl FromWeight<()> for Unit {
    #[inline]
    fn from_weight((): ()) -> Option<Self> {
        Some(Self)
    }
}

/// A cost of 0 or 1. Searches run as 0-1 BFS.
#[derive(Clone, Copy, Debug, Default)]
pub struct ZeroOne(bool);

impl Cost for ZeroOne {
    type Value = u64;
    type Reversed = Self;

    fn amount(self) -> u64 {
        self.0.into()
    }
}

impl<W: Integer> FromWeight<W> for ZeroOne {
    const ADVICE: &'static str =
        "for other costs than 0 and 1, use `graph::weighted` or `graph::signed`";

    #[inline]
    fn from_weight(weight: W) -> Option<Self> {
        matches!(wide(weight), 0 | 1).then_some(Self(wide(weight) == 1))
    }
}

/// A cost of 0 or 1 that depends only on the cell that a step enters.
#[derive(Clone, Copy, Debug, Default)]
pub struct ZeroOneCell(ZeroOne);

impl Cost for ZeroOneCell {
    type Value = u64;
    type Reversed = ZeroOne;

    #[inline]
    fn amount(self) -> u64 {
        self.0.amount()
    }
}

impl<W: Integer> FromWeight<W> for ZeroOneCell {
    const ADVICE: &'static str =
        "for other costs than 0 and 1, use `weighted_graph` or `signed_graph`";

    #[inline]
    fn from_weight(weight: W) -> Option<Self> {
        ZeroOne::from_weight(weight).map(Self)
    }
}

/// A cost from 0 to `i64::MAX`, since a greater one is most likely a negative one that was cast.
/// Searches run Dijkstra's algorithm, and panic if they have to go as far as 2^64 - 2.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weighted(pub(crate) u64);

impl Cost for Weighted {
    type Value = u64;
    type Reversed = Self;

    fn amount(self) -> u64 {
        self.0
    }
}

impl<W: Integer> FromWeight<W> for Weighted {
    const ADVICE: &'static str =
        "it must be below 2^63, and a negative cost needs `graph::signed`, \
                                  `directed_signed` or `signed_graph`";

    #[inline]
    fn from_weight(weight: W) -> Option<Self> {
        (0..1 << 63).contains(&wide(weight)).then_some(Self(wide(weight) as u64))
    }
}

/// Any `i64` as a cost. Distances come from [`signed_distances`](crate::Search::signed_distances).
#[derive(Clone, Copy, Debug, Default)]
pub struct Signed(i64); // A cost may be negative, so ask `.signed_distances()`.

impl Cost for Signed {
    type Value = i64;
    type Reversed = Self;

    fn amount(self) -> i64 {
        self.0
    }
}

impl<W: Integer> FromWeight<W> for Signed {
    #[inline]
    fn from_weight(weight: W) -> Option<Self> {
        i64::try_from(wide(weight)).ok().map(Self)
    }
}

/// Any finite `f64` as a cost.
#[derive(Clone, Copy, Debug, Default)]
pub struct RealCost(f64); // The costs are real, so ask `.real_distances()` or `.real_spanning_forest()`.

impl Cost for RealCost {
    type Value = f64;
    type Reversed = Self;

    fn amount(self) -> f64 {
        self.0
    }
}

impl FromWeight<f64> for RealCost {
    const ADVICE: &'static str = "it must be a finite number";

    #[inline]
    fn from_weight(weight: f64) -> Option<Self> {
        weight.is_finite().then_some(Self(weight))
    }
}

/// A weight as a cost of the kind `C`, or else a panic that names the `edge`.
#[inline]
#[track_caller]
pub fn checked_cost<C: FromWeight<W>, W: Copy + Debug>(
    weight: W,
    edge: impl FnOnce() -> String,
) -> C {
    let Some(cost) = C::from_weight(weight) else {
        panic!("{} costs {:?}: {}", edge(), weight, C::ADVICE)
    };
    cost
}
