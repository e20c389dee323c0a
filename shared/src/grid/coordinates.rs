//! Cells and moves, in two and in three dimensions.

use std::fmt::Debug;

/// A row and a column, both from 0.
pub type Cell = (usize, usize);

/// A layer, a row and a column, all from 0.
pub type Cell3 = (usize, usize, usize);

/// The moves to the 4 cells that share a side: up, left, right, down.
pub const FOUR: &[(isize, isize)] = &[(-1, 0), (0, -1), (0, 1), (1, 0)];

/// The moves to the 8 cells that share a side or a corner, in reading order.
pub const EIGHT: &[(isize, isize)] =
    &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The moves to the 6 cells that share a face in three dimensions, in reading order.
pub const SIX: &[(isize, isize, isize)] =
    &[(-1, 0, 0), (0, -1, 0), (0, 0, -1), (0, 0, 1), (0, 1, 0), (1, 0, 0)];

/// [`Cell`] or [`Cell3`]. The methods are for the grid.
pub trait Coordinates: Copy + Debug + 'static {
    /// A change of each coordinate.
    type Move: Copy;

    /// The cell after a move. One over the top or the left edge wraps round, to far beyond the
    /// opposite one.
    fn moved(self, step: Self::Move) -> Self;

    /// The layer, the row and the column. In two dimensions, `layer` stands in for the first.
    fn axes(self, layer: usize) -> [usize; 3];

    /// Undoes [`axes`](Self::axes).
    fn from_axes(axes: [usize; 3]) -> Self;
}

impl Coordinates for (usize, usize) {
    type Move = (isize, isize);

    #[inline]
    fn moved(self, (down, right): Self::Move) -> Self {
        (self.0.wrapping_add_signed(down), self.1.wrapping_add_signed(right))
    }

    #[inline]
    fn axes(self, layer: usize) -> [usize; 3] {
        [layer, self.0, self.1]
    }

    #[inline]
    fn from_axes([_, row, column]: [usize; 3]) -> Self {
        (row, column)
    }
}

impl Coordinates for (usize, usize, usize) {
    type Move = (isize, isize, isize);

    #[inline]
    fn moved(self, (deeper, down, right): Self::Move) -> Self {
        let (row, column) = (self.1, self.2).moved((down, right));
        (self.0.wrapping_add_signed(deeper), row, column)
    }

    #[inline]
    fn axes(self, _: usize) -> [usize; 3] {
        [self.0, self.1, self.2]
    }

    #[inline]
    fn from_axes([layer, row, column]: [usize; 3]) -> Self {
        (layer, row, column)
    }
}

/// Where `cell` comes in reading order, if it is inside `shape`.
#[inline]
pub fn offset<C: Coordinates>(shape: C, cell: C) -> Option<usize> {
    let ([layers, rows, columns], [layer, row, column]) = (shape.axes(1), cell.axes(0));
    let is_inside = layer < layers && row < rows && column < columns;
    is_inside.then(|| (layer * rows + row) * columns + column)
}
