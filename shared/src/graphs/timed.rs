//! Graphs whose moves depend on the distance so far.

use super::cost::{Cost, FromWeight, Unit, Weighted, ZeroOne};
use super::edge::Step;
use super::kind::Timed;
use super::moves::{Costed, Moves, Plain, Rule};
use crate::integer::Integer;
use crate::space::Space;
use std::marker::PhantomData;

/// Like [`unit`](super::moves::unit()), where `moves` also gets the distance of the node. O(1).
///
/// Each node is left once, at its least distance. So arriving later must never be better; where it
/// can be, make the time a part of the node. A search panics on a move that waits in place.
///
/// ```
/// // Each jump is one longer than the last.
/// let line = shared::graph::unit_timed(0..=100, |x, jumps| [x + jumps + 1]);
/// assert_eq!(shared::search(&line, [0]).distance_to(1 + 2 + 3), Some(3));
/// ```
pub fn unit_timed<S: Space, F, I>(space: S, moves: F) -> Moves<S, ByTime<F>, Unit, Timed>
where
    F: FnMut(S::Node, u64) -> I,
    I: IntoIterator,
    I::Item: Into<Option<S::Node>>,
{
    Moves::new(space, ByTime(moves))
}

/// Like [`zero_one`](super::moves::zero_one), with moves as in [`unit_timed`]. O(1).
pub fn zero_one_timed<S: Space, F, I, K: Integer>(
    space: S,
    moves: F,
) -> Moves<S, CostedByTime<F, K>, ZeroOne, Timed>
where
    F: FnMut(S::Node, u64) -> I,
    I: IntoIterator,
    I::Item: Into<Option<(S::Node, K)>>,
{
    Moves::new(space, CostedByTime(moves, PhantomData))
}

/// Like [`weighted`](super::moves::weighted), with moves as in [`unit_timed`]. O(1).
pub fn weighted_timed<S: Space, F, I>(
    space: S,
    moves: F,
) -> Moves<S, CostedByTime<F, u64>, Weighted, Timed>
where
    F: FnMut(S::Node, u64) -> I,
    I: IntoIterator,
    I::Item: Into<Option<(S::Node, u64)>>, // A cost is a `u64`: write `cost as u64`.
{
    Moves::new(space, CostedByTime(moves, PhantomData))
}

/// A closure that also gets the time, and returns nodes.
pub struct ByTime<F>(F);

impl<S: Space, F: FnMut(S::Node, u64) -> I, I: IntoIterator> Rule<S, Unit> for ByTime<F>
where
    I::Item: Into<Option<S::Node>>,
{
    type Moves = I;

    #[inline]
    fn apply(&mut self, space: &mut S, from: u32, time: u64, visit: impl FnMut(Step<Unit>)) {
        never_waiting(Plain(|node| self.0(node, time)), space, from, time, visit)
    }
}

/// A closure that also gets the time, and returns nodes with costs of the integer type `K`.
pub struct CostedByTime<F, K>(F, PhantomData<K>);

impl<S: Space, F, I: IntoIterator, K: Integer, C: FromWeight<K, Value = u64>> Rule<S, C>
    for CostedByTime<F, K>
where
    F: FnMut(S::Node, u64) -> I,
    I::Item: Into<Option<(S::Node, K)>>,
{
    type Moves = I;

    #[inline]
    fn apply(&mut self, space: &mut S, from: u32, time: u64, visit: impl FnMut(Step<C>)) {
        never_waiting(Costed(|node| self.0(node, time), PhantomData), space, from, time, visit)
    }
}

/// Applies the `rule` of one moment, which must have no move that waits in place.
#[inline]
#[track_caller]
fn never_waiting<S: Space, C: Cost<Value = u64>>(
    mut rule: impl Rule<S, C>,
    space: &mut S,
    from: u32,
    time: u64,
    mut visit: impl FnMut(Step<C>),
) {
    let mut waits = false;
    rule.apply(space, from, time, |step| {
        waits |= step.to == from && step.cost.amount() > 0;
        visit(step);
    });
    assert!(
        !waits,
        "a move waits at {} at time {time}, but timed moves leave each node only once: \
         put the time into the node, or leave that move out if waiting never helps",
        S::show(&space.node(from))
    );
}
