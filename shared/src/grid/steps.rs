//! A grid as a graph.

use super::coordinates::{offset, Cell, Coordinates};
use super::Grid;
use crate::graph::{Graph, Numbers};
use crate::space::{Numbering, Space};
use crate::traverse::{Cost, Signed, Step, Unit, Weighted, ZeroOne};

impl<T, C: Coordinates> Grid<T, C> {
    /// The graph of `moves` onto cells whose values are `open`, each at a cost of 1. O(moves).
    ///
    /// A start counts as reached even if it is not open.
    pub fn graph<'a, F: Fn(&T) -> bool>(
        &'a self,
        moves: &'a [C::Move],
        open: F,
    ) -> Steps<'a, T, F, Unit, C> {
        Steps::new(self, moves, open, Unit)
    }

    /// The graph of `moves` that each cost 0 or 1, by the value of the cell that they enter.
    /// `None` is a wall. O(moves).
    ///
    /// ```
    /// use shared::prelude::*;
    ///
    /// let maze = Reader::new(&b".#\n##\n"[..]).byte_grid("the maze", 2, 2, b".#")?;
    /// let ways = maze.zero_one_graph(FOUR, |&value| Some(u64::from(value == b'#')));
    /// assert_eq!(search(&ways, [(0, 0)]).distance_to((1, 1)), Some(2));
    /// # Result::Ok(())
    /// ```
    pub fn zero_one_graph<'a, F: Fn(&T) -> Option<u64>>(
        &'a self,
        moves: &'a [C::Move],
        cost: F,
    ) -> Steps<'a, T, F, ZeroOne, C> {
        Steps::new(self, moves, cost, ZeroOne)
    }

    /// Like [`zero_one_graph`](Self::zero_one_graph), for any costs. O(moves).
    pub fn weighted_graph<'a, F: Fn(&T) -> Option<u64>>(
        &'a self,
        moves: &'a [C::Move],
        cost: F,
    ) -> Steps<'a, T, F, Weighted, C> {
        Steps::new(self, moves, cost, Weighted)
    }

    /// Like [`zero_one_graph`](Self::zero_one_graph), for costs that may be negative. O(moves).
    pub fn signed_graph<'a, F: Fn(&T) -> Option<i64>>(
        &'a self,
        moves: &'a [C::Move],
        cost: F,
    ) -> Steps<'a, T, F, Signed, C> {
        Steps::new(self, moves, cost, Signed)
    }
}

/// The graph of moves on a grid, from [`Grid::graph`] and its like.
pub struct Steps<'a, T, F, K, C: Coordinates = Cell> {
    grid: &'a Grid<T, C>,
    moves: &'a [C::Move],
    toll: F,
    _cost: K,
    /// What each move adds to a cell's number, modulo 2^32.
    jumps: Vec<u32>,
    /// On each axis, the first coordinate from which no move leaves the grid, and how many there are.
    interior: [(usize, usize); 3],
}

/// What it takes to enter a cell: whether it is open, or its cost if it is.
pub trait Toll {
    fn cost(self) -> Option<u64>;
}

impl Toll for bool {
    #[inline]
    fn cost(self) -> Option<u64> {
        self.then_some(1)
    }
}

impl Toll for Option<u64> {
    #[inline]
    fn cost(self) -> Option<u64> {
        self
    }
}

impl Toll for Option<i64> {
    fn cost(self) -> Option<u64> {
        self.map(|cost| cost as u64)
    }
}

impl<'a, T, F, K, C: Coordinates> Steps<'a, T, F, K, C> {
    pub(crate) fn new(grid: &'a Grid<T, C>, moves: &'a [C::Move], toll: F, cost: K) -> Self {
        let changes = || moves.iter().map(|&change| C::from_axes([0; 3]).moved(change).axes(0));
        let [_, rows, columns] = grid.shape.axes(1).map(|size| size as u32);
        let jump = |change: [usize; 3]| {
            let [deeper, down, right] = change.map(|part| part as u32);
            deeper.wrapping_mul(rows).wrapping_add(down).wrapping_mul(columns).wrapping_add(right)
        };
        let interior = [0, 1, 2].map(|axis| {
            let reaches = changes().map(|change| (change[axis] as isize).unsigned_abs());
            let margin = reaches.max().unwrap_or(0);
            (margin, grid.shape.axes(1)[axis].saturating_sub(margin.saturating_mul(2)))
        });
        Self { grid, moves, toll, _cost: cost, jumps: changes().map(jump).collect(), interior }
    }

    /// Whether no move from `cell` can leave the grid.
    #[inline]
    fn is_interior(&self, cell: C) -> bool {
        let is_within = |axis: usize| {
            let (first, count) = self.interior[axis];
            cell.axes(0)[axis].wrapping_sub(first) < count
        };
        is_within(0) && is_within(1) && is_within(2)
    }
}

impl<T, F: Fn(&T) -> R, R: Toll, K: Cost, C: Coordinates> Graph for Steps<'_, T, F, K, C> {
    type Space = C::Space;
    type Cost = K;

    fn fresh_numbering(&self) -> Numbers<Self> {
        self.grid.cells().numbering()
    }

    /// Where the walls are cannot be predicted, so a move into one is a step too, but no edge.
    #[inline]
    fn steps(&self, numbering: &mut Numbers<Self>, from: u32, _: u64, mut visit: impl FnMut(Step)) {
        let (cell, values) = (numbering.node(from), &self.grid.values[..]);
        let step = |index: usize, jump: u32| {
            let to = from.wrapping_add(jump);
            let cost = (self.toll)(&values[to as usize]).cost();
            Step { is_edge: cost.is_some(), ..Step::edge(to, cost.unwrap_or(1), index) }
        };
        match self.jumps[..] {
            // The commonest case is spelled out, since the compiler would keep the loop.
            [a, b, c, d] if self.is_interior(cell) => {
                visit(step(0, a));
                visit(step(1, b));
                visit(step(2, c));
                visit(step(3, d));
            }
            _ => {
                for (index, (&change, &jump)) in self.moves.iter().zip(&self.jumps).enumerate() {
                    if offset(self.grid.shape, cell.moved(change)).is_some() {
                        visit(step(index, jump));
                    }
                }
            }
        }
    }

    #[inline]
    fn has(&self, number: u32) -> bool {
        (self.toll)(&self.grid.values[number as usize]).cost().is_some()
    }

    fn is_two_way(&self) -> bool {
        let origin = C::from_axes([0; 3]);
        let undoes = |there, back| origin.moved(there).moved(back).axes(0) == [0; 3];
        self.moves.iter().all(|&there| self.moves.iter().any(|&back| undoes(there, back)))
    }
}
