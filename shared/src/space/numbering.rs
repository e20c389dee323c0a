//! What all spaces share.

use std::convert::TryFrom;
use std::ops::Range;

/// No other crate can name this, so none can make a [`Space`].
pub trait SealedSpace {}

/// The nodes of a graph, fewer than 2^32. It is sealed.
///
/// A space is a range of integers such as `0..n` or `-9..=9`, the cells of a grid, a tuple of two
/// to four of those, [`pairs`](crate::pairs()) of those, or [`Hashed`](crate::Hashed). A move that
/// leaves the space is ignored, so moves need no bounds checks. They must not overflow, though: on
/// unsigned nodes, step down with `x.wrapping_sub(1)`.
pub trait Space: Clone + SealedSpace {
    /// The type of a node.
    type Node;

    #[doc(hidden)]
    type Numbering: Numbering<Node = Self::Node>;

    /// O(1). It panics if there are too many nodes.
    #[doc(hidden)]
    fn numbering(&self) -> Self::Numbering;

    /// Makes later numberings agree with this one, which may have grown.
    #[doc(hidden)]
    fn adopt(&mut self, _numbering: Self::Numbering) {}
}

/// A space whose nodes are known from the start: any but [`Hashed`](crate::Hashed). It is sealed.
pub trait Bounded: Space {
    /// All nodes, in ascending order. O(1) for each.
    ///
    /// ```
    /// use shared::Bounded;
    ///
    /// let nodes: Vec<_> = (0..1, 5..=6, 0..2).nodes().collect();
    /// assert_eq!(nodes, [(0, 5, 0), (0, 5, 1), (0, 6, 0), (0, 6, 1)]);
    /// ```
    fn nodes(&self) -> Nodes<Self> {
        let numbering = self.numbering();
        Nodes { numbers: 0..numbering.size(), numbering }
    }

    /// Whether it is a range with too many nodes to be numbered.
    #[doc(hidden)]
    fn is_too_large(&self) -> bool {
        false
    }
}

/// The iterator of [`Bounded::nodes`].
#[derive(Clone)]
pub struct Nodes<S: Space> {
    numbering: S::Numbering,
    numbers: Range<u32>,
}

impl<S: Space> Iterator for Nodes<S> {
    type Item = S::Node;

    #[inline]
    fn next(&mut self) -> Option<S::Node> {
        self.numbers.next().map(|number| self.numbering.node(number))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.numbers.size_hint()
    }
}

/// Goes between nodes and their numbers, which index the tables of a search.
pub trait Numbering: Clone {
    type Node;

    /// Whether nodes get their numbers as they are met.
    const GROWS: bool = false;

    /// How many nodes have a number.
    fn size(&self) -> u32;

    /// The number of a node, if it has one.
    fn number(&self, node: Self::Node) -> Option<u32>;

    /// The node that has a number.
    fn node(&self, number: u32) -> Self::Node;

    /// The number of a node, which a numbering that grows hands out on first sight.
    fn enter(&mut self, node: Self::Node) -> Option<u32> {
        self.number(node)
    }
}

/// The size of a space, which must have few enough nodes.
pub fn checked_size(nodes: u128) -> u32 {
    u32::try_from(nodes).expect("too many nodes: from 2^32 on, use `Hashed`")
}
