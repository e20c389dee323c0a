//! Rectangles of values, and moves on them.

use crate::graph::{self, Graph, Unit};
use crate::{pairs, Pairs, Reader, Result};
use std::ops::{Index, IndexMut, Range};

/// A row and a column, both from 0.
pub type Cell = (usize, usize);

/// The moves to the 4 cells that share a side: up, left, right, down.
pub const FOUR: &[(isize, isize)] = &[(-1, 0), (0, -1), (0, 1), (1, 0)];

/// The moves to the 8 cells that share a side or a corner, in reading order.
pub const EIGHT: &[(isize, isize)] =
    &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// A rectangle of values, indexed by [`Cell`] in O(1). Indexing outside it panics.
///
/// ```
/// use shared::{grid::FOUR, search, Reader};
///
/// let maze = Reader::new(&b".#.\n...\n"[..]).byte_grid("the maze", 2, 3, b".#")?;
/// let ways = maze.graph(FOUR, |&value| value == b'.');
/// assert_eq!(search(&ways, [(0, 0)]).distance_to((0, 2)), Some(4));
/// # shared::Result::Ok(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    columns: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of these rows, or an error if their lengths differ. O(cells).
    pub fn from_rows(rows: Vec<Vec<T>>) -> Result<Self> {
        let columns = rows.first().map_or(0, Vec::len);
        match rows.iter().position(|row| row.len() != columns) {
            Some(row) => {
                Err(format!("row {} does not have {columns} values like the first", row + 1).into())
            }
            None => {
                Ok(Self { rows: rows.len(), columns, values: rows.into_iter().flatten().collect() })
            }
        }
    }

    /// The number of rows and of columns. O(1).
    pub fn shape(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    /// The [`Space`](crate::Space) of all cells. O(1).
    pub fn cells(&self) -> Pairs<Range<usize>, Range<usize>> {
        pairs(0..self.rows, 0..self.columns)
    }

    /// The cells whose values are `wanted`, in reading order. O(cells).
    pub fn cells_where<'a>(
        &'a self,
        wanted: impl Fn(&T) -> bool + 'a,
    ) -> impl Iterator<Item = Cell> + 'a {
        let found = self.values.iter().enumerate().filter(move |(_, value)| wanted(value));
        found.map(|(at, _)| (at / self.columns, at % self.columns))
    }

    /// The cells inside the grid that `moves` lead to from `cell`, with their values. O(moves).
    ///
    /// A move is a change of row and of column, as in [`FOUR`] and [`EIGHT`].
    #[inline]
    pub fn around<'a>(
        &'a self,
        cell: Cell,
        moves: &'a [(isize, isize)],
    ) -> impl Iterator<Item = (Cell, &'a T)> {
        moves.iter().filter_map(move |&(down, right)| {
            let next = (cell.0.wrapping_add_signed(down), cell.1.wrapping_add_signed(right));
            Some((next, &self.values[self.offset(next)?]))
        })
    }

    /// The graph of `moves` onto cells whose values are `open`, each at a cost of 1. O(1).
    ///
    /// A start counts as reached even if it is not open.
    ///
    /// Give it a `let` of its own: in a block's last expression it would outlive a local grid.
    pub fn graph<'a>(
        &'a self,
        moves: &'a [(isize, isize)],
        open: impl Fn(&T) -> bool + Copy + 'a,
    ) -> impl Graph<Space = Pairs<Range<usize>, Range<usize>>, Cost = Unit> + 'a {
        graph::unit(self.cells(), move |cell| {
            self.around(cell, moves).filter(move |(_, value)| open(value)).map(|(next, _)| next)
        })
    }

    #[inline]
    fn offset(&self, (row, column): Cell) -> Option<usize> {
        (row < self.rows && column < self.columns).then(|| row * self.columns + column)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell).expect("the cell is outside the grid")]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell).expect("the cell is outside the grid");
        &mut self.values[offset]
    }
}

impl Reader<'_> {
    /// Reads a grid of separate values, row by row. O(length).
    pub fn grid<T>(
        &mut self,
        rows: usize,
        columns: usize,
        value: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Grid<T>> {
        Ok(Grid { rows, columns, values: self.list(rows.saturating_mul(columns), value)? })
    }

    /// Reads a grid whose rows are words of exactly `columns` of the `allowed` bytes. O(length).
    pub fn byte_grid(
        &mut self,
        name: &str,
        rows: usize,
        columns: usize,
        allowed: &[u8],
    ) -> Result<Grid<u8>> {
        let mut values = vec![];
        for _ in 0..if columns > 0 { rows } else { 0 } {
            let row = self.token_up_to(columns.saturating_add(32))?;
            let stray =
                row.char_indices().find(|&(_, c)| !c.is_ascii() || !allowed.contains(&(c as u8)));
            if stray.is_some() || row.len() != columns {
                let allowed = String::from_utf8_lossy(allowed);
                let expected = format!("a row of {name} ({columns} of {allowed:?})");
                return Err(self.error(&expected, &row[stray.map_or(0, |(at, _)| at)..]));
            }
            values.extend(row.bytes());
        }
        Ok(Grid { rows, columns, values })
    }
}
