//! The set of a graph's nodes, and their numbering.

use crate::Integer;
use std::ops::{Range, RangeInclusive};

/// The nodes of a graph, fewer than 2^32. For use as a bound, not for implementing.
///
/// A range of integers, such as `0..n` or `-9..=9`, is a space. A move that leaves the space is
/// ignored, so moves need no bounds checks.
pub trait Space: Clone {
    /// The type of a node.
    type Node: Clone;

    /// Whether [`enter`](Self::enter) can number nodes beyond the present size.
    #[doc(hidden)]
    const GROWS: bool = false;

    /// How many nodes have a number.
    #[doc(hidden)]
    fn size(&self) -> usize;

    /// The number of a node, if it has one.
    #[doc(hidden)]
    fn number(&self, node: &Self::Node) -> Option<usize>;

    /// The node that has a number.
    #[doc(hidden)]
    fn node(&self, number: usize) -> Self::Node;

    /// The number of a node, which a space that grows hands out on first sight.
    #[doc(hidden)]
    #[inline]
    fn enter(&mut self, node: Self::Node) -> Option<usize> {
        self.number(&node)
    }
}

impl<T: Integer> Space for RangeInclusive<T> {
    type Node = T;

    fn size(&self) -> usize {
        let last = self.end().bits().wrapping_sub(self.start().bits());
        assert!(self.is_empty() || last < u32::MAX as u128, "too many nodes");
        self.number(self.end()).map_or(0, |last| last + 1)
    }

    #[inline]
    fn number(&self, node: &T) -> Option<usize> {
        let number = node.bits().wrapping_sub(self.start().bits()) as usize;
        (self.start() <= node && node <= self.end()).then_some(number)
    }

    #[inline]
    fn node(&self, number: usize) -> T {
        T::from_bits(self.start().bits().wrapping_add(number as u128))
    }
}

impl<T: Integer> Space for Range<T> {
    type Node = T;

    fn size(&self) -> usize {
        (self.start..=self.end).size().saturating_sub(1)
    }

    #[inline]
    fn number(&self, node: &T) -> Option<usize> {
        (self.start..=self.end).number(node).filter(|_| *node < self.end)
    }

    #[inline]
    fn node(&self, number: usize) -> T {
        (self.start..=self.end).node(number)
    }
}
