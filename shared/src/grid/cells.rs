//! The cells of a grid as a space.

use super::coordinates::{offset, Cell, Coordinates};
use crate::space::{Bounded, Nodes, Space};
use std::fmt;

/// The space of a grid's cells. A `for` loop goes through them in reading order.
///
/// A grid's graph numbers them as in a larger grid. The numbers in between are a rim of walls, so
/// wide that no move jumps it.
#[derive(Clone, Copy)]
pub struct Cells<C = Cell> {
    shape: C,
    padded: [usize; 3],
    /// The number of the first cell.
    first: usize,
    /// Just under 2^64 / the padded columns, since multiplying by this is faster than dividing.
    reciprocal: u64,
}

impl<C: Coordinates> Cells<C> {
    pub(super) fn new(shape: C, rim: [usize; 3]) -> Self {
        let padded = [0, 1, 2].map(|axis| shape.axes(1)[axis] + rim[axis]);
        let cells =
            Self { shape, padded, first: 0, reciprocal: u64::MAX / padded[2].max(1) as u64 };
        Self { first: cells.jump(rim), ..cells }
    }

    /// What a change of each coordinate adds to a cell's number. Negative ones wrap round.
    #[inline]
    pub(super) fn jump(&self, [layers, rows, columns]: [usize; 3]) -> usize {
        let lines = layers.wrapping_mul(self.padded[1]).wrapping_add(rows);
        lines.wrapping_mul(self.padded[2]).wrapping_add(columns)
    }

    /// Where the cell with a number comes in reading order, unless it is of the rim.
    #[inline]
    pub(super) fn offset(&self, number: u32) -> Option<usize> {
        offset(self.shape, (number as usize >= self.first).then(|| self.node(number))?)
    }
}

impl<C: Coordinates> Space for Cells<C> {
    type Node = C;

    #[inline]
    fn size(&self) -> u64 {
        (self.first + self.padded.iter().product::<usize>()) as u64
    }

    #[inline]
    fn number(&self, &cell: &C) -> Option<u32> {
        offset(self.shape, cell).map(|_| (self.first + self.jump(cell.axes(0))) as u32)
    }

    #[inline]
    fn node(&self, number: u32) -> C {
        let (at, [_, rows, columns]) = (number as usize - self.first, self.padded);
        // The reciprocal is rounded down, and the added 1 makes up for that.
        let line = ((u128::from(self.reciprocal) * (at + 1) as u128) >> 64) as usize;
        let layer = if self.shape.axes(0)[0] == 0 { 0 } else { line / rows.max(1) };
        C::from_axes([layer, line - layer * rows, at - line * columns])
    }

    fn show(cell: &C) -> String {
        format!("{cell:?}")
    }
}

impl<C: Coordinates> Bounded for Cells<C> {}

impl<C: Coordinates> IntoIterator for Cells<C> {
    type Item = C;
    type IntoIter = Nodes<Self>;

    fn into_iter(self) -> Nodes<Self> {
        self.nodes()
    }
}

impl<C: Coordinates> fmt::Debug for Cells<C> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Cells {{ shape: {:?} }}", self.shape)
    }
}
