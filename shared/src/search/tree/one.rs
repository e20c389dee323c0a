//! One tree, in which any two nodes have an answer.

use super::rooted::{as_distance, RootedTree};
use crate::algorithms::centroids::centroid_of;
use crate::algorithms::diameter::diameter;
use crate::graphs::cost::Cost;
use crate::graphs::kind::{Is, Timeless};
use crate::graphs::Graph;
use crate::integer::{wide, Integer};
use crate::search::Search;
use crate::space::Space;
use std::fmt;
use std::ops::Deref;

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T> {
    /// Like [`rooted_tree`](Self::rooted_tree) for exactly one tree, so no answer needs `unwrap`.
    ///
    /// ```
    /// let roads = shared::graph::undirected_weighted(1..=4, [(1, 2, 5), (2, 3, 1), (2, 4, 7)]);
    /// let tree = shared::search(&roads, [1]).one_tree();
    /// assert_eq!((tree.depth(3), tree.common_ancestor(3, 4), tree.distance(3, 4)), (2, 2, 8));
    /// assert_eq!((tree.diameter(), tree.centroid()), ((4, 1, 12), 2));
    /// ```
    ///
    /// # Panics
    /// If it is no tree or more than one, or if a list has an edge that the root does not reach.
    #[track_caller]
    pub fn one_tree(self) -> Tree<G::Space, G::Cost> {
        let (graph, rooted) = (self.walk.graph, self.rooted_tree());
        let is_one = rooted.chains.sizes.first() == Some(&rooted.places.count());
        assert!(is_one, "this is not one tree: for a forest, ask `rooted_tree`");
        if let Some(node) = graph.listed_tail(&|node| rooted.places.of(node).is_none()) {
            panic!(
                "this is not one tree: the root does not reach {}, which has an edge. For edges from \
                 child to parent, use `graph::undirected`; for a forest, ask `rooted_tree`",
                G::Space::show(&rooted.space.node(node))
            );
        }
        Tree(rooted)
    }
}

/// One tree, from [`Search::one_tree`]. It also has all methods of [`RootedTree`].
///
/// Its own methods panic on a node that the root does not reach.
pub struct Tree<S, C>(RootedTree<S, C>);

impl<S: Space, C: Cost> Tree<S, C> {
    /// How many edges lie between `node` and the root. O(1).
    #[track_caller]
    pub fn depth(&self, node: S::Node) -> u64 {
        self.chains.depths[self.place_in_tree(&node)].into()
    }

    /// The lowest node that both `a` and `b` hang from, or are. O(log V).
    #[track_caller]
    pub fn common_ancestor(&self, a: S::Node, b: S::Node) -> S::Node {
        let (a, b) = (self.place_in_tree(&a), self.place_in_tree(&b));
        self.node_of(self.chains.lowest_common_ancestor(a, b).expect("it is one tree"))
    }

    /// The sum of the costs on the way from `a` to `b`, as [`RootedTree::distance`] has it. O(log V).
    #[track_caller]
    pub fn distance(&self, a: S::Node, b: S::Node) -> C::Value
    where
        C::Value: Integer,
    {
        self.length_of(self.place_in_tree(&a), self.place_in_tree(&b)).expect("it is one tree")
    }

    /// The two nodes with the greatest distance from the one to the other, and that distance. O(V).
    #[track_caller]
    pub fn diameter(&self) -> (S::Node, S::Node, C::Value)
    where
        C::Value: Integer,
    {
        let costs = |place: usize| self.costs[place].map(|cost| wide(cost.amount()));
        let (length, a, b) = diameter(&self.parents, costs);
        (self.node_of(a), self.node_of(b), as_distance(length))
    }

    /// A node whose loss leaves no piece of more than half the nodes. Of two, the one nearer to the
    /// root. O(V).
    pub fn centroid(&self) -> S::Node {
        self.node_of(centroid_of(&self.chains.sizes))
    }
}

impl<S, C> Deref for Tree<S, C> {
    type Target = RootedTree<S, C>;

    fn deref(&self) -> &RootedTree<S, C> {
        &self.0
    }
}

impl<S: Space, C: Cost> fmt::Debug for Tree<S, C>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
