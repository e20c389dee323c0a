//! A grid as a graph.

use super::{Cell, Cells, Coordinates, Grid};
use crate::graph::{checked_cost, edge_name, ByMoves, Cost, Graph, Is, Listed, Marks, Positional};
use crate::graph::{Signed, Step, Timeless, Unit, Weighted, ZeroOneCell};
use crate::integer::{wide, Integer};
use crate::space::Space;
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

/// What a grid's closure says of a cell: whether it is open, or its cost if it is.
pub(crate) trait Toll {
    fn toll(self) -> Option<i128>;
}

impl Toll for bool {
    #[inline]
    fn toll(self) -> Option<i128> {
        self.then_some(1)
    }
}

impl<I: Integer> Toll for Option<I> {
    #[inline]
    fn toll(self) -> Option<i128> {
        self.map(wide)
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
    spare: Mutex<Marks>,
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
        let (is_reversed, spare, cost) = Default::default();
        Self { grid, toll, cells, jumps, is_reversed, spare, cost }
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
        Steps { grid, toll, cells, jumps, is_reversed, spare: Mutex::default(), cost: PhantomData }
    }
}

impl<T, F: Fn(&T) -> R, R: Toll, K: Cost, C: Coordinates> Graph for Steps<'_, T, F, K, C> {
    type Space = Cells<C>;
    type Cost = K;
    type Ways = ByMoves;
    type Time = Timeless;
    const KNOWS_REVERSE: bool = true;

    fn space(&self) -> &Cells<C> {
        &self.cells
    }

    fn spare(&self) -> &Mutex<Marks> {
        &self.spare
    }

    #[inline]
    fn steps(&self, _: &mut Cells<C>, from: u32, _: u64, visit: impl FnMut(Step<K>)) {
        open_steps(self, from, false, visit)
    }

    /// Where the walls are cannot be predicted, so this does not look.
    #[inline]
    fn blind_steps(&self, _: &mut Cells<C>, from: u32, _: u64, mut visit: impl FnMut(Step<K>)) {
        if self.is_reversed && !self.has(from) {
            return;
        }
        let step = |index, jump| Step { to: from.wrapping_add(jump), cost: K::default(), index };
        // The commonest case is spelled out, since the compiler would keep the loop.
        if let [a, b, c, d] = self.jumps[..] {
            visit(step(0, a));
            visit(step(1, b));
            visit(step(2, c));
            return visit(step(3, d));
        }
        self.jumps.iter().enumerate().for_each(|(index, &jump)| visit(step(index, jump)));
    }

    fn steps_back(&self, from: u32, visit: impl FnMut(Step<K>)) {
        if self.has(from) {
            open_steps(self, from, true, visit)
        }
    }

    #[inline]
    fn has(&self, number: u32) -> bool {
        toll_at(self, number).is_some()
    }

    #[inline]
    fn entry_cost(&self, node: u32) -> K {
        checked_cost(toll_at(self, node).unwrap_or(0), || {
            format!("the cell {:?}", self.cells.node(node))
        })
    }

    fn walls(&self) -> Vec<bool> {
        let (mut walls, columns) =
            (vec![true; self.cells.size() as usize], self.grid.shape.axes(1)[2]);
        for (line, values) in self.grid.values.chunks(columns.max(1)).enumerate() {
            let first = self.cells.number(&self.grid.cells().node((line * columns) as u32));
            let row = walls[first.unwrap_or_default() as usize..].iter_mut();
            row.zip(values).for_each(|(wall, value)| *wall = (self.toll)(value).toll().is_none());
        }
        walls
    }

    fn is_two_way(&self) -> bool {
        self.jumps.iter().all(|jump| self.jumps.contains(&jump.wrapping_neg()))
    }
}

impl<T, F, K, C> Is<Listed> for Steps<'_, T, F, K, C> {}
impl<T, F, K, C> Is<Positional> for Steps<'_, T, F, K, C> {}

#[inline]
fn toll_at<T, R: Toll, K>(
    steps: &Steps<T, impl Fn(&T) -> R, K, impl Coordinates>,
    number: u32,
) -> Option<i128> {
    (steps.toll)(&steps.grid.values[steps.cells.offset(number)?]).toll()
}

/// Visits the steps onto open cells, made forward or back.
#[inline]
#[track_caller]
fn open_steps<T, R: Toll, K: Cost>(
    steps: &Steps<T, impl Fn(&T) -> R, K, impl Coordinates>,
    from: u32,
    is_back: bool,
    mut visit: impl FnMut(Step<K>),
) {
    let pays_on_leaving = is_back != steps.is_reversed;
    for (index, &jump) in steps.jumps.iter().enumerate() {
        let to = if is_back { from.wrapping_sub(jump) } else { from.wrapping_add(jump) };
        let toll = toll_at(steps, to).and_then(|entering| {
            if pays_on_leaving {
                toll_at(steps, from)
            } else {
                Some(entering)
            }
        });
        if let Some(toll) = toll {
            visit(Step {
                to,
                cost: checked_cost(toll, || edge_name(&steps.cells, from, to)),
                index,
            });
        }
    }
}
