//! Shortest paths to all nodes.

use super::distances::{rank_of, Distances};
use super::path::Path;
use crate::algorithms::unsigned::Unsigned;
use crate::algorithms::walk::Arrival;
use crate::graphs::kind::Is;
use crate::graphs::Graph;
use crate::search::{Search, Starts};
use crate::space::{look_up, Space, Table};
use std::fmt;

impl<G: Graph, S: Is<Starts>, T> Search<'_, G, S, T>
where
    G::Cost: Unsigned,
{
    /// A shortest path to every node, and each node's parent on it.
    ///
    /// ```
    /// let tree = shared::graph::undirected(1..=3, [(3, 2), (1, 3)]);
    /// let paths = shared::search(&tree, [1]).paths();
    /// assert_eq!([1, 2, 3].map(|node| paths.parent(node)), [None, Some(3), Some(1)]);
    /// assert_eq!(paths.to(2).unwrap().nodes, [1, 3, 2]);
    /// ```
    #[track_caller]
    pub fn paths(mut self) -> Paths<G::Space, G::Cost> {
        let (mut ranks, mut parents) =
            (Table::new(self.walk.count()), Table::new(self.walk.count()));
        G::Cost::traverse(&mut self.walk, |_, Arrival { node, parent, .. }, distance| {
            ranks[node] = rank_of(distance);
            parents[node] = if parent == node { 0 } else { parent + 1 };
            false
        });
        Paths { distances: Distances { space: self.walk.space, ranks }, parents }
    }
}

/// A shortest path to every node of the space `S`, from [`Search::paths`].
pub struct Paths<S, C: Unsigned> {
    distances: Distances<S, C>,
    /// Each parent's number plus one.
    parents: Table<u32>,
}

impl<S: Space, C: Unsigned> Paths<S, C> {
    /// The node before `node` on its path, or `None` if it is a start or was not reached. O(1).
    #[track_caller]
    pub fn parent(&self, node: S::Node) -> Option<S::Node> {
        let space = &self.distances.space;
        Some(space.node(self.parents[look_up(space, &node)?].checked_sub(1)?))
    }

    /// The path to `node`. O(its nodes).
    #[track_caller]
    pub fn to(&self, node: S::Node) -> Option<Path<S::Node>> {
        let Distances { space, ranks } = &self.distances;
        let goal = look_up(space, &node)?;
        let length = ranks[goal].into().checked_sub(1)?;
        let back = std::iter::successors(Some(goal), |&node| self.parents[node].checked_sub(1));
        let mut nodes: Vec<_> = back.map(|node| space.node(node)).collect();
        nodes.reverse();
        Some(Path { length, nodes })
    }

    /// The lengths of the paths. O(1).
    pub fn distances(&self) -> &Distances<S, C> {
        &self.distances
    }
}

impl<S: Space, C: Unsigned> fmt::Debug for Paths<S, C>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut map = formatter.debug_map();
        for (number, distance) in self.distances.by_number() {
            let node = |number| self.distances.space.node(number);
            let parent = self.parent(node(number)).map(|parent| format!(" from {parent:?}"));
            map.entry(&node(number), &format_args!("{distance}{}", parent.unwrap_or_default()));
        }
        map.finish()
    }
}
