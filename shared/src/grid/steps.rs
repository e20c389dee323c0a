//! A grid as a graph.

use super::{Cell, Cells, Coordinates, Grid};
use crate::graphs::cost::{checked_cost, Cost, FromWeight, Signed, Unit, Weighted, ZeroOneCell};
use crate::graphs::edge::{edge_name, Step};
use crate::graphs::kind::{ByMoves, Directions, Is, Listed, Positional, Timeless};
use crate::graphs::shortcuts::{Incoming, Marks, Storage, Walls};
use crate::graphs::Graph;
use crate::integer::Integer;
use crate::space::Space;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Mutex;

// A graph remembers its walls, so what decides them must not change behind its back. `Sync` rules
// out `Cell` and `RefCell`.
impl<T: Sync, C: Coordinates> Grid<T, C> {
    /// The graph of `moves` onto cells whose values are `open`, each at a cost of 1. O(moves).
    ///
    /// A start counts as reached even if it is not open. `open` may be asked about any cell, and
    /// its answers are kept: after a change to what it depends on, make the graph anew.
    pub fn graph<'a, F: Fn(&T) -> bool + Sync>(
        &'a self,
        moves: &'a [C::Move],
        open: F,
    ) -> Steps<'a, T, F, Unit, C> {
        Steps::new(self, moves, open)
    }

    /// The graph of `moves` that each cost 0 or 1, by the value of the cell that they enter.
    /// `None` is a wall. O(moves).
    ///
    /// ```
    /// use shared::prelude::*;
    ///
    /// let maze = Reader::new(&b".#\n##\n"[..]).byte_grid("the maze", 2, 2, b".#")?;
    /// let ways = maze.zero_one_graph(FOUR, |&value| Some(u8::from(value == b'#')));
    /// assert_eq!(search(&ways, [(0, 0)]).distance_to((1, 1)), Some(2));
    /// # Result::Ok(())
    /// ```
    pub fn zero_one_graph<'a, F: Fn(&T) -> Option<K> + Sync, K: Integer>(
        &'a self,
        moves: &'a [C::Move],
        cost: F,
    ) -> Steps<'a, T, F, ZeroOneCell, C> {
        Steps::new(self, moves, cost)
    }

    /// Like [`zero_one_graph`](Self::zero_one_graph), for any costs but negative ones. O(moves).
    pub fn weighted_graph<'a, F: Fn(&T) -> Option<K> + Sync, K: Integer>(
        &'a self,
        moves: &'a [C::Move],
        cost: F,
    ) -> Steps<'a, T, F, Weighted, C> {
        Steps::new(self, moves, cost)
    }

    /// Like [`zero_one_graph`](Self::zero_one_graph), for costs that may be negative. O(moves).
    pub fn signed_graph<'a, F: Fn(&T) -> Option<K> + Sync, K: Integer>(
        &'a self,
        moves: &'a [C::Move],
        cost: F,
    ) -> Steps<'a, T, F, Signed, C> {
        Steps::new(self, moves, cost)
    }
}

/// What a grid's closure says of a cell: whether it is open, or its weight if it is.
pub trait Toll {
    type Weight: Copy + fmt::Debug;

    fn weight(self) -> Option<Self::Weight>;
}

impl Toll for bool {
    type Weight = ();

    #[inline]
    fn weight(self) -> Option<()> {
        self.then_some(())
    }
}

impl<I: Integer> Toll for Option<I> {
    type Weight = I;

    #[inline]
    fn weight(self) -> Self {
        self
    }
}

/// The graph of moves on a grid, from [`Grid::graph`] and its like.
pub struct Steps<'a, T, F, K, C = Cell> {
    grid: &'a Grid<T, C>,
    toll: F,
    cells: Cells<C>,
    /// What each move adds to a cell's number, modulo 2^32.
    jumps: Vec<u32>,
    is_reversed: bool,
    marks: Mutex<Option<Marks>>,
    cost: PhantomData<K>,
}

impl<'a, T, F, K, C: Coordinates> Steps<'a, T, F, K, C> {
    fn new(grid: &'a Grid<T, C>, moves: &[C::Move], toll: F) -> Self {
        // A move as long as the grid ends on the rim, as any longer one would.
        let shape = grid.shape.axes(1).map(|size| size as isize);
        let changes = moves.iter().map(|&step| {
            let change = C::from_axes([0; 3]).moved(step).axes(0);
            [0, 1, 2].map(|axis| (change[axis] as isize).clamp(-shape[axis], shape[axis]))
        });
        let rim = |axis: usize| changes.clone().map(|change| change[axis].unsigned_abs()).max();
        let cells = Cells::new(grid.shape, [0, 1, 2].map(|axis| rim(axis).unwrap_or(0)));
        let jumps =
            changes.map(|change| cells.jump(change.map(|part| part as usize)) as u32).collect();
        let (is_reversed, marks, cost) = Default::default();
        Self { grid, toll, cells, jumps, is_reversed, marks, cost }
    }

    /// The same graph with each edge between open cells turned round, so that a step costs the cell
    /// that it leaves. A search of it gives the distances *to* its starts. O(moves).
    pub fn reversed(&self) -> Steps<'a, T, F, K::Reversed, C>
    where
        F: Clone,
        K: Cost,
    {
        let Self { grid, cells, .. } = *self;
        let jumps = self.jumps.iter().map(|jump| jump.wrapping_neg()).collect();
        let (toll, is_reversed) = (self.toll.clone(), !self.is_reversed);
        Steps { grid, toll, cells, jumps, is_reversed, marks: Mutex::default(), cost: PhantomData }
    }
}

impl<T, F: Fn(&T) -> R, R: Toll, K: FromWeight<R::Weight>, C: Coordinates> Steps<'_, T, F, K, C> {
    #[inline]
    fn weight_at(&self, number: u32) -> Option<R::Weight> {
        trace!({
            let weight = (self.toll)(&self.grid.values[self.cells.offset(number)?]).weight();
            let shown = weight.map(|weight| format!("{weight:?}"));
            report(self, &self.cells, |source| tell(Sight::Cell(source, number, shown)));
            return weight;
        });
        (self.toll)(&self.grid.values[self.cells.offset(number)?]).weight()
    }

    /// Visits the steps onto open cells, made forward or back.
    #[inline]
    #[track_caller]
    fn open_steps(&self, from: u32, is_back: bool, mut visit: impl FnMut(Step<K>)) {
        let pays_on_leaving = is_back != self.is_reversed;
        for (position, &jump) in self.jumps.iter().enumerate() {
            let to = if is_back { from.wrapping_sub(jump) } else { from.wrapping_add(jump) };
            let paid =
                |entering| if pays_on_leaving { self.weight_at(from) } else { Some(entering) };
            if let Some(weight) = self.weight_at(to).and_then(paid) {
                let cost = checked_cost(weight, || edge_name(&self.cells, from, to));
                visit(Step { to, cost, position });
            }
        }
    }

    #[cfg(feature = "trace")]
    fn report_jumps(&self, from: u32) {
        trace!({
            let step = |to| (to, Price::OfCell(if self.is_reversed { from } else { to }));
            let ends = self.jumps.iter().map(|&jump| from.wrapping_add(jump));
            let steps: Vec<_> =
                ends.filter(|&to| self.cells.offset(to).is_some()).map(step).collect();
            report(self, &self.cells, |source| tell(Sight::Left(source, from, &steps)))
        });
    }
}

impl<T, F: Fn(&T) -> R, R: Toll, K: FromWeight<R::Weight>, C: Coordinates> Graph
    for Steps<'_, T, F, K, C>
{
    type Space = Cells<C>;
    type Cost = K;
    type Ways = ByMoves;
    type Time = Timeless;

    fn space(&self) -> &Cells<C> {
        &self.cells
    }

    #[inline]
    fn steps(&self, _: &mut Cells<C>, from: u32, _: u64, visit: impl FnMut(Step<K>)) {
        trace!(self.report_jumps(from));
        self.open_steps(from, false, visit)
    }

    fn directions(&self) -> Directions {
        let is_undone = |jump: &u32| self.jumps.contains(&jump.wrapping_neg());
        if self.jumps.iter().all(is_undone) {
            Directions::Both
        } else {
            Directions::One
        }
    }
}

impl<T, F: Fn(&T) -> R, R: Toll, K: FromWeight<R::Weight>, C: Coordinates> Walls
    for Steps<'_, T, F, K, C>
{
    #[inline]
    fn is_wall(&self, number: u32) -> bool {
        self.weight_at(number).is_none()
    }

    fn flag_walls(&self, flags: &mut [bool]) {
        let (columns, mut rim) = (self.grid.shape.axes(1)[2], 0);
        for (line, values) in self.grid.rows().enumerate() {
            let first = self.cells.number(&self.grid.cells().node((line * columns) as u32));
            let first = first.unwrap_or_default() as usize;
            flags[rim..first].fill(true);
            let row = flags[first..].iter_mut().zip(values);
            row.for_each(|(flag, value)| *flag |= (self.toll)(value).weight().is_none());
            rim = first + columns;
        }
        flags[rim..].fill(true);
        trace!(report(self, &self.cells, |source| tell(Sight::Walls(source, flags))));
    }

    /// Where the walls are cannot be predicted, so this does not look.
    #[inline]
    fn blind_steps(
        &self,
        _: &mut <Self as Graph>::Space,
        from: u32,
        _: u64,
        mut visit: impl FnMut(Step<<Self as Graph>::Cost>),
    ) {
        trace!(self.report_jumps(from));
        if self.is_reversed && self.is_wall(from) {
            return;
        }
        let step =
            |position, jump| Step { to: from.wrapping_add(jump), cost: K::default(), position };
        // The commonest case is spelled out, since the compiler would keep the loop.
        if let [a, b, c, d] = self.jumps[..] {
            visit(step(0, a));
            visit(step(1, b));
            visit(step(2, c));
            return visit(step(3, d));
        }
        self.jumps.iter().enumerate().for_each(|(position, &jump)| visit(step(position, jump)));
    }

    #[inline]
    fn is_free(&self, number: u32) -> bool {
        let Some(weight) = self.weight_at(number) else { return false };
        let cost: K = checked_cost(weight, || format!("the cell {:?}", self.cells.node(number)));
        cost.amount() == Default::default()
    }
}

impl<T, F: Fn(&T) -> R, R: Toll, K: FromWeight<R::Weight>, C: Coordinates> Storage<K>
    for Steps<'_, T, F, K, C>
{
    fn marks(&self) -> &Mutex<Option<Marks>> {
        &self.marks
    }

    fn incoming(&self) -> Option<&dyn Incoming<K>> {
        Some(self)
    }
}

impl<T, F: Fn(&T) -> R, R: Toll, K: FromWeight<R::Weight>, C: Coordinates> Incoming<K>
    for Steps<'_, T, F, K, C>
{
    fn steps_back(&self, node: u32, visit: &mut dyn FnMut(Step<K>)) {
        if !self.is_wall(node) {
            self.open_steps(node, true, visit)
        }
    }
}

impl<T, F, K, C> Is<Listed> for Steps<'_, T, F, K, C> {}
impl<T, F, K, C> Is<Positional> for Steps<'_, T, F, K, C> {}

/// What its closure says of each cell.
impl<T, F: Fn(&T) -> R, R: fmt::Debug, K, C: Coordinates> fmt::Debug for Steps<'_, T, F, K, C> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.grid.map(&self.toll).fmt(formatter)
    }
}
