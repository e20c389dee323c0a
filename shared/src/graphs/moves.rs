//! Graphs whose edges a closure makes up on demand.

use super::cost::{checked_cost, Cost, FromWeight, RealCost, Signed, Unit, Weighted, ZeroOne};
use super::edge::{edge_name, Step};
use super::kind::{Directions, Is, Listed, OneWay, Positional, Timeless, TwoWay, Ways};
use super::shortcuts::{Marks, Storage, Walls};
use super::Graph;
use crate::integer::Integer;
use crate::space::{Bounded, Space};
use std::cell::RefCell;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Mutex;

/// A graph in which `moves` returns the nodes one step away. O(1).
///
/// Moves that leave `space` are ignored. Two moves to one node are two ways to get there. Each move
/// may also be an `Option`, where `None` is a move that is not allowed.
///
/// ```
/// use shared::{graph, search};
///
/// let line = graph::unit(0..=100, |x| [x - 1, x + 1, 2 * x]);
/// assert_eq!(search(&line, [5]).distance_to(17), Some(4));
/// let halving = graph::unit(0..=100, |x| [(x % 2 == 0).then_some(x / 2), Some(x - 1)]);
/// assert_eq!(search(&halving, [7]).moves_to(3), Some(vec![1, 0]));
/// ```
pub fn unit<S: Space, F, I>(space: S, moves: F) -> Moves<S, Plain<F>, Unit>
where
    F: FnMut(S::Node) -> I,
    I: IntoIterator,
    I::Item: Into<Option<S::Node>>,
{
    Moves::new(space, Plain(moves))
}

/// A graph in which `moves` returns pairs of a node and a cost of 0 or 1. O(1).
///
/// A search panics on any other cost. The rest is as in [`unit()`].
///
/// ```
/// let line = shared::graph::zero_one(0..=100, |x| [(x - 1, 1), (x + 1, 1), (2 * x, 0)]);
/// assert_eq!(shared::search(&line, [5]).distance_to(17), Some(2));
/// ```
pub fn zero_one<S: Space, F, I, K: Integer>(space: S, moves: F) -> Moves<S, Costed<F, K>, ZeroOne>
where
    F: FnMut(S::Node) -> I,
    I: IntoIterator,
    I::Item: Into<Option<(S::Node, K)>>,
{
    Moves::new(space, Costed(moves, PhantomData))
}

/// Like [`zero_one`], with costs that are `u64`, so that arithmetic on them has 64 bits. O(1).
///
/// ```
/// let line = shared::graph::weighted(0..=100, |x| [(x - 1, 1), (x + 1, 2), (2 * x, 5)]);
/// assert_eq!(shared::search(&line, [5]).distance_to(17), Some(5 + 1 + 5 + 1));
/// ```
pub fn weighted<S: Space, F, I>(space: S, moves: F) -> Moves<S, Costed<F, u64>, Weighted>
where
    F: FnMut(S::Node) -> I,
    I: IntoIterator,
    I::Item: Into<Option<(S::Node, u64)>>, // A cost is a `u64`: write `cost as u64`.
{
    Moves::new(space, Costed(moves, PhantomData))
}

/// Like [`weighted`], with costs that are `i64`, and may be negative. O(1).
pub fn signed<S: Space, F, I>(space: S, moves: F) -> Moves<S, Costed<F, i64>, Signed>
where
    F: FnMut(S::Node) -> I,
    I: IntoIterator,
    I::Item: Into<Option<(S::Node, i64)>>, // A cost is an `i64`: write `cost as i64`.
{
    Moves::new(space, Costed(moves, PhantomData))
}

/// Like [`weighted`], with real costs. A search panics on NaN or an infinity. O(1).
///
/// ```
/// let line = shared::graph::real(0..=9, |x| [(x + 1, 0.75), (2 * x, 1.0)]);
/// assert_eq!(shared::search(&line, [1]).real_distance_to(4), Some(1.75));
/// ```
pub fn real<S: Space, F, I>(space: S, moves: F) -> Moves<S, Costed<F, f64>, RealCost>
where
    F: FnMut(S::Node) -> I,
    I: IntoIterator,
    I::Item: Into<Option<(S::Node, f64)>>,
{
    Moves::new(space, Costed(moves, PhantomData))
}

/// The graph of a closure, from [`unit()`] and its like. `R` holds the closure.
pub struct Moves<S, R, C, T = Timeless, W = OneWay> {
    space: S,
    rule: RefCell<R>,
    marks: Mutex<Option<Marks>>,
    kind: PhantomData<(C, T, W)>,
}

impl<S, R, C, T, W> Moves<S, R, C, T, W> {
    pub(crate) fn new(space: S, rule: R) -> Self {
        Self { space, rule: RefCell::new(rule), marks: Mutex::default(), kind: PhantomData }
    }
}

impl<S, R, C> Moves<S, R, C> {
    /// Declares that each move has one that undoes it, at the same cost. O(1).
    ///
    /// The two are then one edge, and no cycle. A question that relies on this checks it.
    ///
    /// ```
    /// let line = shared::graph::unit(0..9, |x| [x - 1, x + 1]).two_way();
    /// assert_eq!(shared::search_all(&line).cycle(), None);
    /// ```
    pub fn two_way(self) -> Moves<S, R, C, Timeless, TwoWay> {
        Moves::new(self.space, self.rule.into_inner())
    }
}

impl<S: Space, R: Rule<S, C>, C: Cost, T, W: Ways> Graph for Moves<S, R, C, T, W> {
    type Space = S;
    type Cost = C;
    type Ways = W;
    type Time = T;

    fn space(&self) -> &S {
        &self.space
    }

    #[inline]
    fn steps(&self, space: &mut S, from: u32, distance: u64, visit: impl FnMut(Step<C>)) {
        trace!({
            let mut steps = Vec::new();
            tell(Sight::Moving);
            self.rule.borrow_mut().apply(space, from, distance, |step| steps.push(step));
            report_steps(self, space, from, steps.iter().map(|step| (step.to, step.cost)));
            return steps.into_iter().for_each(visit);
        });
        self.rule.borrow_mut().apply(space, from, distance, visit)
    }

    fn directions(&self) -> Directions {
        if W::IS_TWO_WAY {
            Directions::DeclaredBoth
        } else {
            Directions::One
        }
    }
}

impl<S, R, C, T, W> Storage<C> for Moves<S, R, C, T, W> {
    fn marks(&self) -> &Mutex<Option<Marks>> {
        &self.marks
    }
}

/// The closure may have effects, so this does not call it.
impl<S: Space, R, C, T, W> fmt::Debug for Moves<S, R, C, T, W> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Moves").field("space", &self.space).finish_non_exhaustive()
    }
}

impl<S, R, C, T, W> Walls for Moves<S, R, C, T, W> {}
impl<S: Bounded, R, C, T, W> Is<Listed> for Moves<S, R, C, T, W> {}
impl<S, R: Rule<S, C>, C, T, W> Is<Positional> for Moves<S, R, C, T, W> where
    R::Moves: Is<Positional>
{
}

/// A closure of moves, in one of its forms.
pub(super) trait Rule<S, C> {
    /// What the closure returns.
    type Moves;

    /// Visits the moves that stay inside the space.
    #[track_caller]
    fn apply(&mut self, space: &mut S, from: u32, distance: u64, visit: impl FnMut(Step<C>));
}

/// A closure that returns nodes.
pub struct Plain<F>(pub(super) F);

impl<S: Space, F: FnMut(S::Node) -> I, I: IntoIterator> Rule<S, Unit> for Plain<F>
where
    I::Item: Into<Option<S::Node>>,
{
    type Moves = I;

    #[inline]
    fn apply(&mut self, space: &mut S, from: u32, _: u64, mut visit: impl FnMut(Step<Unit>)) {
        for (position, to) in self.0(space.node(from)).into_iter().enumerate() {
            if let Some(to) = to.into().and_then(|to| space.enter(to)) {
                visit(Step { to, cost: Unit, position });
            }
        }
    }
}

/// A closure that returns nodes with costs of the type `K`.
pub struct Costed<F, K>(pub(super) F, pub(super) PhantomData<K>);

impl<S: Space, F: FnMut(S::Node) -> I, I: IntoIterator, K: Copy + fmt::Debug, C: FromWeight<K>>
    Rule<S, C> for Costed<F, K>
where
    I::Item: Into<Option<(S::Node, K)>>,
{
    type Moves = I;

    #[inline]
    fn apply(&mut self, space: &mut S, from: u32, _: u64, mut visit: impl FnMut(Step<C>)) {
        for (position, offer) in self.0(space.node(from)).into_iter().enumerate() {
            let Some((to, cost)) = offer.into() else { continue };
            if let Some(to) = space.enter(to) {
                visit(Step {
                    to,
                    cost: checked_cost(cost, || edge_name(space, from, to)),
                    position,
                });
            }
        }
    }
}
