//! Rectangles and boxes of values, and moves on them.

mod cells;
mod coordinates;
mod steps;

pub use cells::Cells;
pub use coordinates::{Cell, Cell3, Coordinates, EIGHT, FOUR, SIX};
pub use steps::Steps;

use crate::io::Result;
use crate::space::Space;
use coordinates::offset;
use std::fmt;
use std::ops::{Index, IndexMut};

/// Values in rows and columns, indexed by [`Cell`] in O(1). Indexing outside it panics.
///
/// `Grid<T, Cell3>` has layers too. It comes from [`new3`](Self::new3) or
/// [`Reader::grid3`](crate::Reader::grid3), and works in the same way.
///
/// ```
/// use shared::{grid::FOUR, search, Reader};
///
/// let maze = Reader::new(&b".#.\n...\n"[..]).byte_grid("the maze", 2, 3, b".#")?;
/// let ways = maze.graph(FOUR, |&value| value == b'.');
/// assert_eq!(search(&ways, [(0, 0)]).distance_to((0, 2)), Some(4));
/// # shared::Result::Ok(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T, C = Cell> {
    pub(crate) shape: C,
    /// In reading order.
    pub(crate) values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell. O(cells).
    pub fn new(rows: usize, columns: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { shape: (rows, columns), values: vec![value; rows.saturating_mul(columns)] }
    }

    /// A grid of these rows, or an error if their lengths differ. O(cells).
    pub fn from_rows(rows: Vec<Vec<T>>) -> Result<Self> {
        let (count, columns) = (rows.len(), rows.first().map_or(0, Vec::len));
        if let Some(row) = rows.iter().position(|row| row.len() != columns) {
            return Err(
                format!("row {} does not have {columns} values like the first", row + 1).into()
            );
        }
        let mut values = Vec::with_capacity(count * columns);
        rows.into_iter().for_each(|row| values.extend(row));
        Ok(Self { shape: (count, columns), values })
    }
}

impl<T: Clone> Grid<T, Cell3> {
    /// A grid of three dimensions with `value` in every cell. O(cells).
    pub fn new3(layers: usize, rows: usize, columns: usize, value: T) -> Self {
        let values = Grid::new(layers.saturating_mul(rows), columns, value).values;
        Self { shape: (layers, rows, columns), values }
    }
}

impl<T, C: Coordinates> Grid<T, C> {
    /// The number of rows and of columns, after that of the layers if it has some. O(1).
    pub fn shape(&self) -> C {
        self.shape
    }

    /// The [`Space`] of all cells, which a `for` loop goes through in reading order.
    /// O(1).
    pub fn cells(&self) -> Cells<C> {
        Cells::new(self.shape, [0; 3])
    }

    /// The cells whose values are `wanted`, in reading order. O(cells).
    pub fn cells_where<'a>(
        &'a self,
        wanted: impl Fn(&T) -> bool + 'a,
    ) -> impl Iterator<Item = C> + 'a {
        let found = self.values.iter().enumerate().filter(move |(_, value)| wanted(value));
        let cells = self.cells();
        found.map(move |(at, _)| cells.node(at as u32))
    }

    /// The cells inside the grid that `moves` lead to from `cell`, with their values. O(moves).
    ///
    /// A move is a change of each coordinate, as in [`FOUR`], [`EIGHT`] and [`SIX`].
    #[inline]
    pub fn around<'a>(&'a self, cell: C, moves: &'a [C::Move]) -> impl Iterator<Item = (C, &'a T)> {
        let (shape, values) = (self.shape, &self.values[..]);
        moves.iter().filter_map(move |&change| {
            let next = cell.moved(change);
            Some((next, &values[offset(shape, next)?]))
        })
    }

    /// The rows of all layers.
    pub(crate) fn rows(&self) -> std::slice::Chunks<'_, T> {
        self.values.chunks(self.shape.axes(1)[2].max(1))
    }

    /// A grid of the same shape, of what `change` makes of each value. O(cells).
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U, C> {
        Grid { shape: self.shape, values: self.values.iter().map(change).collect() }
    }

    /// Like [`map`](Self::map), where `change` also gets the cell. O(cells).
    pub fn map_cells<U>(&self, mut change: impl FnMut(C, &T) -> U) -> Grid<U, C> {
        let cells = self.cells().into_iter().zip(&self.values);
        Grid { shape: self.shape, values: cells.map(|(cell, value)| change(cell, value)).collect() }
    }
}

impl<T, C: Coordinates> Index<C> for Grid<T, C> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, cell: C) -> &T {
        &self.values[offset_inside(self.shape, cell)]
    }
}

impl<T, C: Coordinates> IndexMut<C> for Grid<T, C> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, cell: C) -> &mut T {
        &mut self.values[offset_inside(self.shape, cell)]
    }
}

#[inline]
#[track_caller]
fn offset_inside<C: Coordinates>(shape: C, cell: C) -> usize {
    let Some(offset) = offset(shape, cell) else {
        panic!("{:?} is outside the grid, whose shape is {:?}", cell, shape)
    };
    offset
}

/// Like [`Grid::from_rows`], with a panic if the lengths of the rows differ.
impl<T> From<Vec<Vec<T>>> for Grid<T> {
    #[track_caller]
    fn from(rows: Vec<Vec<T>>) -> Self {
        Self::from_rows(rows).expect("this is no grid")
    }
}

/// Its rows, each on a line of its own under `{:#?}` and `dbg!`. Bytes that are all text show as such.
impl<T: fmt::Debug, C: Coordinates> fmt::Debug for Grid<T, C> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        // `Debug` is all that is known of a value, so a byte is read back from its digits.
        let letter = |value: &T| {
            format!("{value:?}").parse().ok().filter(|byte| (b' '..=b'~').contains(byte))
        };
        let is_text = std::any::type_name::<T>() == "u8"
            && self.values.iter().all(|value| letter(value).is_some());
        let mut list = formatter.debug_list();
        for (line, row) in self.rows().enumerate() {
            let [layers, rows, _] = self.shape.axes(0);
            let layer = if layers > 0 { format!("layer {}: ", line / rows) } else { String::new() };
            if is_text {
                let text: String = row.iter().filter_map(letter).map(char::from).collect();
                list.entry(&format_args!("{layer}b{text:?}"));
            } else {
                list.entry(&format_args!("{layer}{row:?}"));
            }
        }
        list.finish()
    }
}
