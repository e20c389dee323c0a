//! A fold along any path of a tree that does not change.

use super::rooted::RootedTree;
use crate::algorithms::heavy_order::Slope;
use crate::algorithms::segment_tree::SegmentTree;
use crate::graphs::cost::Cost;
use crate::space::Space;
use std::fmt;

impl<S: Space, C: Cost> RootedTree<S, C> {
    /// Prepares to combine the `value`s of the nodes on any path, in the path's order. O(V).
    ///
    /// `combine` must be associative, and `identity` must change nothing under it.
    ///
    /// ```
    /// let roads = shared::graph::undirected_weighted(1..=4, [(1, 2, 5), (2, 3, 1), (2, 4, 7)]);
    /// let tree = shared::search(&roads, [1]).one_tree();
    /// let names = tree.fold_nodes(String::new(), |node| format!("{node}"), |a, b| a + &b);
    /// let heaviest = tree.fold_edges(0, |(_from, _to, weight)| weight, |a, b| a.max(b));
    /// assert_eq!((names.along(3, 4), heaviest.along(3, 1)), ("324".to_owned(), 5));
    /// ```
    pub fn fold_nodes<V: Clone, F: Fn(V, V) -> V>(
        &self,
        identity: V,
        value: impl FnMut(S::Node) -> V,
        combine: F,
    ) -> PathFold<'_, S, C, V, F> {
        let values: Vec<V> = self.by_position().map(value).collect();
        PathFold::new(self, [values.clone(), values], true, identity, combine)
    }

    /// The same for the edges on any path. `value` gets each as `(from, to, cost)`, in both directions.
    pub fn fold_edges<V: Clone, F: Fn(V, V) -> V>(
        &self,
        identity: V,
        mut value: impl FnMut((S::Node, S::Node, C::Value)) -> V,
        combine: F,
    ) -> PathFold<'_, S, C, V, F> {
        let mut values = [Vec::new(), Vec::new()];
        for &place in &self.heavy_order().nodes {
            let (child, parent) = (place as usize, self.parents[place as usize] as usize);
            for (values, (from, to)) in values.iter_mut().zip([(parent, child), (child, parent)]) {
                values.push(if from == to { identity.clone() } else { value(self.edge(from, to)) });
            }
        }
        PathFold::new(self, values, false, identity, combine)
    }
}

/// The folds of all paths, from [`RootedTree::fold_nodes`] or [`RootedTree::fold_edges`].
pub struct PathFold<'t, S, C, V, F> {
    tree: &'t RootedTree<S, C>,
    /// The values on the way down, by position, and those on the way up, from the last position.
    down: SegmentTree<V>,
    up: SegmentTree<V>,
    is_of_nodes: bool,
    identity: V,
    combine: F,
}

impl<'t, S: Space, C: Cost, V: Clone, F: Fn(V, V) -> V> PathFold<'t, S, C, V, F> {
    fn new(
        tree: &'t RootedTree<S, C>,
        [down, mut up]: [Vec<V>; 2],
        is_of_nodes: bool,
        identity: V,
        combine: F,
    ) -> Self {
        up.reverse();
        let (count, order) = (up.len(), tree.heavy_order());
        let is_inside_chain = |position: usize| {
            tree.chains.chains[order.nodes[position] as usize].head != order.nodes[position]
        };
        let down = SegmentTree::new(down, is_inside_chain, &combine);
        let up = SegmentTree::new(up, |at| is_inside_chain(count - at), &combine);
        Self { tree, down, up, is_of_nodes, identity, combine }
    }

    /// The fold of the way from `a` to `b`. It panics if there is none. O(log² V).
    #[track_caller]
    pub fn along(&self, a: S::Node, b: S::Node) -> V {
        let (mut fold, count) = (self.identity.clone(), self.tree.parents.len());
        for (range, slope) in self.tree.ranges_between(a, b, self.is_of_nodes) {
            let (values, range) = match slope {
                Slope::Down => (&self.down, range),
                Slope::Up => (&self.up, count - range.end..count - range.start),
            };
            fold = values.fold_range(fold, range, &self.combine);
        }
        fold
    }
}

impl<S: Space, C: Cost, V, F> fmt::Debug for PathFold<'_, S, C, V, F>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("PathFold").field("tree", self.tree).finish_non_exhaustive()
    }
}
