//! Shortest paths to all nodes.

use super::distances::{rank_of, Distances};
use super::path::Path;
use super::Search;
use crate::graph::{Graph, Node};
use crate::space::Numbering;
use crate::traverse::{Arrival, Edges, Table};

impl<G: Graph> Search<'_, G> {
    /// A shortest path to every node, and each node's parent on it.
    ///
    /// ```
    /// let tree = shared::graph::undirected(1..=3, [(3, 2), (1, 3)]);
    /// let paths = shared::search(&tree, [1]).paths();
    /// assert_eq!([1, 2, 3].map(|node| paths.parent(node)), [None, Some(3), Some(1)]);
    /// assert_eq!(paths.to(2).unwrap().nodes, [1, 3, 2]);
    /// ```
    pub fn paths(mut self) -> Paths<G> {
        let (mut ranks, mut parents) =
            (Table::new(self.node_count()), Table::new(self.node_count()));
        self.visit_all(|_, Arrival { node, parent, .. }, distance| {
            ranks[node] = rank_of(distance);
            parents[node] = if parent == node { 0 } else { parent + 1 };
        });
        Paths { distances: Distances { numbering: self.numbering, ranks }, parents }
    }
}

/// A shortest path to every node, from [`Search::paths`].
pub struct Paths<G: Graph> {
    distances: Distances<G>,
    /// Each parent's number plus one.
    parents: Table<u32>,
}

impl<G: Graph> Paths<G> {
    /// The node before `node` on its path, or `None` if it is a start or was not reached. O(1).
    pub fn parent(&self, node: Node<G>) -> Option<Node<G>> {
        let numbering = &self.distances.numbering;
        Some(numbering.node(self.parents[numbering.number(node)?].checked_sub(1)?))
    }

    /// The path to `node`. O(its nodes).
    pub fn to(&self, node: Node<G>) -> Option<Path<Node<G>>> {
        let Distances { numbering, ranks } = &self.distances;
        let goal = numbering.number(node)?;
        let length = ranks[goal].into().checked_sub(1)?;
        let back = std::iter::successors(Some(goal), |&node| self.parents[node].checked_sub(1));
        let mut nodes: Vec<_> = back.map(|node| numbering.node(node)).collect();
        nodes.reverse();
        Some(Path { length, nodes })
    }

    /// The lengths of the paths. O(1).
    pub fn distances(&self) -> &Distances<G> {
        &self.distances
    }
}
