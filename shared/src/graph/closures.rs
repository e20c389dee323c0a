//! Graphs whose edges a closure makes up on demand.
//!
//! A cost has one type, since a generic one would make a literal such as `1 << 40` an `i32`. The
//! comment beside each bound is for the compiler to quote.

use super::Graph;
use crate::space::{Numbering, Space};
use crate::traverse::{Cost, Signed, Step, Unit, Weighted, ZeroOne};

/// A graph in which `moves` returns the nodes one step away. O(1).
///
/// Moves that leave `space` are ignored. Two moves to one node are two ways to get there.
///
/// ```
/// let line = shared::graph::unit(0..=100, |x| [x - 1, x + 1, 2 * x]);
/// assert_eq!(shared::search(&line, [5]).distance_to(17), Some(4));
/// ```
pub fn unit<S: Space, I: IntoIterator<Item = S::Node>>(
    space: S,
    moves: impl Fn(S::Node) -> I,
) -> impl Graph<Space = S, Cost = Unit> {
    let moves = move |from, _| moves(from).into_iter().map(|to| (to, 1));
    Moves { space, moves, _cost: Unit, is_timed: false }
}

/// A graph in which `moves` returns pairs of a node and a cost of 0 or 1. O(1).
///
/// A search panics on any other cost.
///
/// ```
/// let line = shared::graph::zero_one(0..=100, |x| [(x - 1, 1), (x + 1, 1), (2 * x, 0)]);
/// assert_eq!(shared::search(&line, [5]).distance_to(17), Some(2));
/// ```
pub fn zero_one<S: Space, I>(
    space: S,
    moves: impl Fn(S::Node) -> I,
) -> impl Graph<Space = S, Cost = ZeroOne>
where
    I: IntoIterator<Item = (S::Node, u64)>, // A cost is a u64: write `cost as u64`.
{
    Moves { space, moves: move |from, _| moves(from), _cost: ZeroOne, is_timed: false }
}

/// A graph in which `moves` returns pairs of a node and any cost. O(1).
///
/// ```
/// let line = shared::graph::weighted(0..=100, |x| [(x - 1, 1), (x + 1, 2), (2 * x, 5)]);
/// assert_eq!(shared::search(&line, [5]).distance_to(17), Some(5 + 1 + 5 + 1));
/// ```
pub fn weighted<S: Space, I>(
    space: S,
    moves: impl Fn(S::Node) -> I,
) -> impl Graph<Space = S, Cost = Weighted>
where
    I: IntoIterator<Item = (S::Node, u64)>, // A cost is a u64: write `cost as u64`.
{
    Moves { space, moves: move |from, _| moves(from), _cost: Weighted, is_timed: false }
}

/// A graph in which `moves` returns pairs of a node and a cost that may be negative. O(1).
pub fn signed<S: Space, I>(
    space: S,
    moves: impl Fn(S::Node) -> I,
) -> impl Graph<Space = S, Cost = Signed>
where
    I: IntoIterator<Item = (S::Node, i64)>, // A cost is an i64: write `cost as i64`.
{
    let moves = move |from, _| moves(from).into_iter().map(|(to, cost)| (to, cost as u64));
    Moves { space, moves, _cost: Signed, is_timed: false }
}

/// Like [`unit()`], where `moves` also gets the distance of the node. O(1).
///
/// Each node is left once, at its least distance. So arriving later must never be better; where it
/// can be, make the time a part of the node.
///
/// ```
/// // Each jump is one longer than the last.
/// let line = shared::graph::unit_timed(0..=100, |x, jumps| [x + jumps + 1]);
/// assert_eq!(shared::search(&line, [0]).distance_to(1 + 2 + 3), Some(3));
/// ```
pub fn unit_timed<S: Space, I: IntoIterator<Item = S::Node>>(
    space: S,
    moves: impl Fn(S::Node, u64) -> I,
) -> impl Graph<Space = S, Cost = Unit> {
    let moves = move |from, time| moves(from, time).into_iter().map(|to| (to, 1));
    Moves { space, moves, _cost: Unit, is_timed: true }
}

/// Like [`zero_one`], where `moves` also gets the distance of the node, as in [`unit_timed`]. O(1).
pub fn zero_one_timed<S: Space, I>(
    space: S,
    moves: impl Fn(S::Node, u64) -> I,
) -> impl Graph<Space = S, Cost = ZeroOne>
where
    I: IntoIterator<Item = (S::Node, u64)>, // A cost is a u64: write `cost as u64`.
{
    Moves { space, moves, _cost: ZeroOne, is_timed: true }
}

/// Like [`weighted`], where `moves` also gets the distance of the node, as in [`unit_timed`]. O(1).
pub fn weighted_timed<S: Space, I>(
    space: S,
    moves: impl Fn(S::Node, u64) -> I,
) -> impl Graph<Space = S, Cost = Weighted>
where
    I: IntoIterator<Item = (S::Node, u64)>, // A cost is a u64: write `cost as u64`.
{
    Moves { space, moves, _cost: Weighted, is_timed: true }
}

struct Moves<S, F, C> {
    space: S,
    /// From a node and its distance to pairs of a node and a cost.
    moves: F,
    _cost: C,
    is_timed: bool,
}

impl<S: Space, F: Fn(S::Node, u64) -> I, I, C: Cost> Graph for Moves<S, F, C>
where
    I: IntoIterator<Item = (S::Node, u64)>,
{
    type Space = S;
    type Cost = C;
    const IS_OPEN_ENDED: bool = S::Numbering::GROWS;

    fn fresh_numbering(&self) -> S::Numbering {
        self.space.numbering()
    }

    #[inline]
    fn steps(
        &self,
        numbering: &mut S::Numbering,
        from: u32,
        distance: u64,
        mut visit: impl FnMut(Step),
    ) {
        let moves = (self.moves)(numbering.node(from), distance);
        for (index, (to, cost)) in moves.into_iter().enumerate() {
            if let Some(to) = numbering.enter(to) {
                visit(Step::edge(to, cost, index));
            }
        }
    }

    fn is_timed(&self) -> bool {
        self.is_timed
    }
}
