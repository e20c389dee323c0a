//! The sets of nodes that graphs are made on, and tables over their numbers.

mod hashed;
mod per_node;
mod places;
mod range;
mod table;
mod tuples;

pub use hashed::Hashed;
pub use per_node::PerNode;
pub(crate) use places::Places;
pub(crate) use table::{Table, SMALL_ARRAY};

use std::fmt;
use std::ops::Range;

/// The nodes of a graph, fewer than 2^32, each with a number from 0.
///
/// A space is a range of integers such as `0..n` or `-9..=9`, the cells of a grid, a tuple of two
/// to four of those, or [`Hashed`]. A move that leaves the space is ignored, so moves need no
/// bounds checks. They must not overflow, though: on unsigned nodes, step down with
/// `x.wrapping_sub(1)`. Any other use of a node outside the space panics.
///
/// The methods are for the searches. A solution needs none of them.
pub trait Space: Clone + fmt::Debug {
    /// The type of a node.
    type Node;

    /// Whether nodes get their numbers as they are met.
    const GROWS: bool = false;

    /// How many nodes have a number.
    fn size(&self) -> u64;

    /// The number of a node, if it has one.
    fn number(&self, node: &Self::Node) -> Option<u32>;

    /// The node that has a number.
    fn node(&self, number: u32) -> Self::Node;

    /// A node as a panic names it.
    fn show(node: &Self::Node) -> String;

    /// A node as a picture names it.
    #[cfg(feature = "trace")]
    fn name(node: &Self::Node) -> crate::sight::Name {
        crate::sight::Name::Shown(Self::show(node))
    }

    /// The number of a node, which a space that grows hands out on first sight.
    #[inline]
    fn enter(&mut self, node: Self::Node) -> Option<u32> {
        self.number(&node)
    }

    /// Lets later copies share the nodes that were met so far.
    fn settle(&mut self) {}
}

/// A space whose nodes are known from the start: any but [`Hashed`].
pub trait Bounded: Space {
    /// All nodes, in ascending order. O(1) for each.
    ///
    /// ```
    /// use shared::Bounded;
    ///
    /// let nodes: Vec<_> = (0..1, 5..=6, 0..2).nodes().collect();
    /// assert_eq!(nodes, [(0, 5, 0), (0, 5, 1), (0, 6, 0), (0, 6, 1)]);
    /// ```
    #[track_caller]
    fn nodes(&self) -> Nodes<Self> {
        Nodes { numbers: 0..node_count(self), space: self.clone() }
    }
}

/// The iterator of [`Bounded::nodes`].
#[derive(Clone)]
pub struct Nodes<S> {
    space: S,
    numbers: Range<u32>,
}

impl<S: Space> Iterator for Nodes<S> {
    type Item = S::Node;

    #[inline]
    fn next(&mut self) -> Option<S::Node> {
        self.numbers.next().map(|number| self.space.node(number))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.numbers.size_hint()
    }
}

impl<S: Space> fmt::Debug for Nodes<S>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.clone()).finish()
    }
}

/// The size of a space, whose numbers must fit a `u32`.
#[track_caller]
pub(crate) fn node_count(space: &impl Space) -> u32 {
    assert!(space.size() >> 32 == 0, "{:?} has too many nodes: from 2^32 on, use `Hashed`", space);
    space.size() as u32
}

/// The number of a node that the caller asks about. Only a space that grows may not know it.
#[inline]
#[track_caller]
pub(crate) fn look_up<S: Space>(space: &S, node: &S::Node) -> Option<u32> {
    trace!(tell(Sight::Asked(std::panic::Location::caller(), &|| S::name(node))));
    let number = space.number(node);
    assert!(S::GROWS || number.is_some(), "{} is outside the space {:?}", S::show(node), space);
    number
}

/// The number of a start or a goal.
#[track_caller]
pub(crate) fn admit<S: Space>(space: &mut S, node: S::Node) -> u32 {
    look_up(space, &node).or_else(|| space.enter(node)).expect("a space that grows takes any node")
}
