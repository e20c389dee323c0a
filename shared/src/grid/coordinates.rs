//! Cells and moves, in two and in three dimensions.

use crate::sealed::Sealed;
use crate::space::{pairs, Bounded, Nodes, Pairs, SealedSpace, Space};
use std::ops::Range;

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

/// [`Cell`] or [`Cell3`]. It is sealed.
pub trait Coordinates: Copy + Sealed + 'static {
    /// A change of each coordinate.
    type Move: Copy;
    /// The space of a grid's cells.
    type Space: Bounded<Node = Self> + IntoIterator<Item = Self>;

    /// The cells of a grid of this shape.
    #[doc(hidden)]
    fn all_below(self) -> Self::Space;

    /// A step over the top or the left edge wraps round, to far beyond the opposite one.
    #[doc(hidden)]
    fn moved(self, step: Self::Move) -> Self;

    /// The layer, the row and the column. In two dimensions, `layer` stands in for the first.
    #[doc(hidden)]
    fn axes(self, layer: usize) -> [usize; 3];

    #[doc(hidden)]
    fn from_axes(axes: [usize; 3]) -> Self;
}

impl Coordinates for Cell {
    type Move = (isize, isize);
    type Space = Pairs<Range<usize>, Range<usize>>;

    fn all_below(self) -> Self::Space {
        pairs(0..self.0, 0..self.1)
    }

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
    type Space = Cells3;

    fn all_below(self) -> Cells3 {
        Cells3((0..self.0, 0..self.1, 0..self.2))
    }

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

type Ranges = (Range<usize>, Range<usize>, Range<usize>);

/// The cells of a grid of three dimensions. A `for` loop goes through them.
#[derive(Clone)]
pub struct Cells3(Ranges);

impl SealedSpace for Cells3 {}

impl Space for Cells3 {
    type Node = Cell3;
    type Numbering = <Ranges as Space>::Numbering;

    fn numbering(&self) -> Self::Numbering {
        self.0.numbering()
    }
}

impl Bounded for Cells3 {}

impl IntoIterator for Cells3 {
    type Item = Cell3;
    type IntoIter = Nodes<Self>;

    fn into_iter(self) -> Nodes<Self> {
        self.nodes()
    }
}

/// Where `cell` comes in reading order, if it is inside `shape`.
#[inline]
pub fn offset<C: Coordinates>(shape: C, cell: C) -> Option<usize> {
    let ([layers, rows, columns], [layer, row, column]) = (shape.axes(1), cell.axes(0));
    let is_inside = layer < layers && row < rows && column < columns;
    is_inside.then(|| (layer * rows + row) * columns + column)
}

/// The cell at a position in reading order.
#[inline]
pub fn cell_at<C: Coordinates>(shape: C, offset: usize) -> C {
    let ([layers, rows, columns], line) = (shape.axes(1), offset / shape.axes(1)[2]);
    let layer = if layers == 1 { 0 } else { line / rows };
    C::from_axes([layer, line - layer * rows, offset % columns])
}
