//! What one edge can cost.

use crate::integer::{wide, Integer};
use std::convert::TryFrom;

/// The cost of an edge. Its type picks the algorithm of a search.
pub trait Cost: Copy + Default {
    /// The number that stands for it, and for a sum of such.
    type Value: Copy;

    /// The kind of the same cost in a reversed grid, where a step costs the cell that it leaves.
    type Reversed: Cost;

    /// What to do about an integer that is no such cost.
    const RULE: &'static str = "it must fit an `i64`";

    /// The cost that an integer stands for, if any.
    fn checked(integer: i128) -> Option<Self>;

    /// The number that stands for it.
    fn amount(self) -> Self::Value;
}

/// A cost of 1. Searches run breadth first.
#[derive(Clone, Copy, Default)]
pub struct Unit;

impl Cost for Unit {
    type Value = u64;
    type Reversed = Self;

    #[inline]
    fn checked(_: i128) -> Option<Self> {
        Some(Self)
    }

    fn amount(self) -> u64 {
        1
    }
}

/// A cost of 0 or 1. Searches run as 0-1 BFS.
#[derive(Clone, Copy, Default)]
pub struct ZeroOne(bool);

impl Cost for ZeroOne {
    type Value = u64;
    type Reversed = Self;
    const RULE: &'static str =
        "for other costs than 0 and 1, use `graph::weighted` or `graph::signed`";

    #[inline]
    fn checked(integer: i128) -> Option<Self> {
        matches!(integer, 0 | 1).then_some(Self(integer == 1))
    }

    fn amount(self) -> u64 {
        self.0.into()
    }
}

/// A cost of 0 or 1 that depends only on the cell that a step enters.
#[derive(Clone, Copy, Default)]
pub struct ZeroOneCell(bool);

impl Cost for ZeroOneCell {
    type Value = u64;
    type Reversed = ZeroOne;
    const RULE: &'static str =
        "for other costs than 0 and 1, use `weighted_graph` or `signed_graph`";

    #[inline]
    fn checked(integer: i128) -> Option<Self> {
        matches!(integer, 0 | 1).then_some(Self(integer == 1))
    }

    #[inline]
    fn amount(self) -> u64 {
        self.0.into()
    }
}

/// A cost from 0 to `i64::MAX`, since a greater one is most likely a negative one that was cast.
/// Searches run Dijkstra's algorithm, and panic if they have to go as far as 2^64 - 2.
#[derive(Clone, Copy, Default)]
pub struct Weighted(u64);

impl Cost for Weighted {
    type Value = u64;
    type Reversed = Self;
    const RULE: &'static str = "it must be below 2^63, and a negative cost needs `graph::signed`, \
                                `directed_signed` or `signed_graph`";

    #[inline]
    fn checked(integer: i128) -> Option<Self> {
        (0..1 << 63).contains(&integer).then_some(Self(integer as u64))
    }

    fn amount(self) -> u64 {
        self.0
    }
}

/// Any `i64` as a cost. Distances come from [`signed_distances`](crate::Search::signed_distances).
#[derive(Clone, Copy, Default)]
pub struct Signed(pub(super) i64); // A cost may be negative, so ask `.signed_distances()`.

impl Cost for Signed {
    type Value = i64;
    type Reversed = Self;

    #[inline]
    fn checked(integer: i128) -> Option<Self> {
        i64::try_from(integer).ok().map(Self)
    }

    fn amount(self) -> i64 {
        self.0
    }
}

/// An integer as a cost of the kind `C`, or else a panic that names the `edge`.
#[inline]
#[track_caller]
pub fn checked_cost<C: Cost>(amount: impl Integer, edge: impl FnOnce() -> String) -> C {
    let Some(cost) = C::checked(wide(amount)) else {
        panic!("{} costs {:?}: {}", edge(), amount, C::RULE)
    };
    cost
}
