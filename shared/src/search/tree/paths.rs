//! Ancestors and paths, and positions in which subtrees and paths are ranges.

use super::rooted::RootedTree;
use crate::algorithms::heavy_order::{HeavyOrder, Slope};
use crate::graphs::cost::Cost;
use crate::integer::{wide, Integer};
use crate::space::Space;
use std::convert::TryFrom;
use std::ops::Range;

/// The first of these questions takes O(V) more. Unless it gives an `Option`, each panics on a node
/// that was not reached, and on two nodes of different trees.
///
/// ```
/// use shared::Slope::{Down, Up};
///
/// let roads = shared::graph::undirected(1..=5, [(1, 2), (2, 3), (3, 4), (1, 5)]);
/// let tree = shared::search(&roads, [1]).one_tree();
/// assert_eq!((tree.ancestor(4, 2), tree.node_on_path(4, 5, 4)), (Some(2), Some(5)));
/// assert_eq!(tree.path(3, 5), [3, 2, 1, 5]);
/// assert_eq!((tree.position(3), tree.subtree_range(2)), (2, 1..4));
/// assert_eq!(tree.path_ranges(3, 5), [(0..3, Up), (4..5, Down)]);
/// assert_eq!(tree.path_edge_ranges(3, 5), [(1..3, Up), (4..5, Down)]);
/// ```
impl<S: Space, C: Cost> RootedTree<S, C> {
    /// The node that lies `k` edges above `node`, or `None` if there is none. O(log V).
    #[track_caller]
    pub fn ancestor(&self, node: S::Node, k: impl Integer) -> Option<S::Node> {
        let (place, k) = (self.place_of(&node)?, u64::try_from(wide(k)).ok()?);
        Some(self.node_of(self.heavy_order().level_ancestor(&self.chains, place, k)?))
    }

    /// The node that lies `k` edges from `a` on the way to `b`, or `None` if there is none. O(log V).
    #[track_caller]
    pub fn node_on_path(&self, a: S::Node, b: S::Node, k: impl Integer) -> Option<S::Node> {
        let (a, b, k) = (self.place_of(&a)?, self.place_of(&b)?, u64::try_from(wide(k)).ok()?);
        let top = self.chains.depths[self.chains.lowest_common_ancestor(a, b)?];
        let [up, down] = [a, b].map(|end| u64::from(self.chains.depths[end] - top));
        let (from, steps) = if k <= up { (a, k) } else { (b, (up + down).checked_sub(k)?) };
        Some(self.node_of(self.heavy_order().level_ancestor(&self.chains, from, steps)?))
    }

    /// The nodes on the way from `a` to `b`, with both. O(length).
    #[track_caller]
    pub fn path(&self, a: S::Node, b: S::Node) -> Vec<S::Node> {
        let mut nodes = Vec::new();
        for (range, slope) in self.path_ranges(a, b) {
            let first = nodes.len();
            nodes.extend(range.map(|position| self.node_at(position)));
            if slope == Slope::Up {
                nodes[first..].reverse();
            }
        }
        nodes
    }

    /// The position of `node` in a preorder, from 0. Keep its value there in a range structure. O(1).
    #[inline]
    #[track_caller]
    pub fn position(&self, node: S::Node) -> usize {
        self.heavy_order().positions[self.place_in_tree(&node)] as usize
    }

    /// The position for the value of the edge between `a` and `b`: that of its lower end. O(1).
    #[track_caller]
    pub fn edge_position(&self, a: S::Node, b: S::Node) -> usize {
        let ends = [self.place_in_tree(&a), self.place_in_tree(&b)];
        let (upper, lower) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let is_edge = self.parent_of(lower) == Some(upper);
        assert!(is_edge, "the tree has no edge between {} and {}", S::show(&a), S::show(&b));
        self.heavy_order().positions[lower] as usize
    }

    /// The node at a position. O(1).
    pub fn node_at(&self, position: usize) -> S::Node {
        self.node_of(self.heavy_order().nodes[position] as usize)
    }

    /// All nodes, in the order of their positions. O(1) for each.
    pub fn by_position(&self) -> impl ExactSizeIterator<Item = S::Node> + '_ {
        (0..self.parents.len()).map(move |position| self.node_at(position))
    }

    /// The positions of `node` and of all below it. The edges below it have all but the first. O(1).
    #[track_caller]
    pub fn subtree_range(&self, node: S::Node) -> Range<usize> {
        self.heavy_order().subtree(&self.chains, self.place_in_tree(&node))
    }

    /// The positions of the nodes on the way from `a` to `b`, as O(log V) ranges in that order.
    #[inline]
    #[track_caller]
    pub fn path_ranges(&self, a: S::Node, b: S::Node) -> Vec<(Range<usize>, Slope)> {
        self.ranges_between(a, b, true)
    }

    /// The same for the edges on that way.
    #[track_caller]
    pub fn path_edge_ranges(&self, a: S::Node, b: S::Node) -> Vec<(Range<usize>, Slope)> {
        self.ranges_between(a, b, false)
    }

    #[inline]
    #[track_caller]
    pub(super) fn ranges_between(
        &self,
        a: S::Node,
        b: S::Node,
        with_top: bool,
    ) -> Vec<(Range<usize>, Slope)> {
        let ends = [self.place_in_tree(&a), self.place_in_tree(&b)];
        let Some(ranges) = self.heavy_order().path(&self.chains, ends, with_top) else {
            panic!("{} and {} are in different trees", S::show(&a), S::show(&b))
        };
        ranges
    }

    #[inline]
    pub(super) fn heavy_order(&self) -> &HeavyOrder {
        self.order.get_or_init(|| HeavyOrder::new(&self.parents, &self.chains))
    }
}
