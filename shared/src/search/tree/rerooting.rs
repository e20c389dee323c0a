//! A fold over a tree from every root at once.

use super::rooted::RootedTree;
use crate::algorithms::rerooting::reroot;
use crate::graphs::cost::Cost;
use crate::search::structure::fold::Folded;
use crate::space::Space;

impl<S: Space, C: Cost> RootedTree<S, C> {
    /// For each node, the value of its tree if it were the root. O(V) calls.
    ///
    /// The value of a subtree is the `own` value of its top, merged with what `lift` makes of the value
    /// of each child's subtree. `lift` gets that edge too, as `(top, child, cost)`. `merge` must be
    /// associative and commutative, and needs no inverse.
    ///
    /// ```
    /// let roads = shared::graph::undirected_weighted(1..=3, [(1, 2, 5), (2, 3, 1)]);
    /// let tree = shared::search(&roads, [1]).one_tree();
    /// let farthest = tree.fold_from_each_root(|_| 0, |far, (_, _, cost)| far + cost, u64::max);
    /// assert_eq!([farthest[1], farthest[2], farthest[3]], [6, 5, 6]);
    /// ```
    pub fn fold_from_each_root<V: Clone>(
        &self,
        own: impl FnMut(S::Node) -> V,
        mut lift: impl FnMut(V, (S::Node, S::Node, C::Value)) -> V,
        merge: impl FnMut(V, V) -> V,
    ) -> Folded<S, V> {
        let own = self.bottom_up().rev().map(own).collect();
        let lift = |value, top, child| lift(value, self.edge(top, child));
        let values = reroot(&self.parents, own, lift, merge);
        Folded { space: self.space.clone(), places: self.places.clone(), values }
    }
}
