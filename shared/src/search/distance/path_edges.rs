//! The edges of all shortest paths to a goal.

use crate::algorithms::path_counts::edges_of_shortest_paths;
use crate::algorithms::unsigned::Unsigned;
use crate::graphs::kind::{Is, Timeless};
use crate::graphs::{Graph, Node};
use crate::search::{Search, Starts};
use crate::space::{admit, Space};

/// Both ends of an edge, and its cost.
type CostedEdge<G> = (Node<G>, Node<G>, u64);

impl<G: Graph, S: Is<Starts>, T> Search<'_, G, S, T>
where
    G::Cost: Unsigned,
    G::Time: Is<Timeless>,
{
    /// Each edge that lies on some shortest path to `goal`, as `(from, to, cost)`, those nearest to
    /// the starts first. O((V + E) log V).
    ///
    /// Parallel edges each count, and so do those of a cycle of cost 0 that such a path touches.
    ///
    /// ```
    /// let roads = shared::graph::directed_weighted(1..=3, [(1, 2, 1), (2, 3, 1), (1, 3, 2), (1, 3, 9)]);
    /// let edges = shared::search(&roads, [1]).shortest_path_edges(3);
    /// assert_eq!(edges, Some(vec![(1, 2, 1), (1, 3, 2), (2, 3, 1)]));
    /// ```
    #[track_caller]
    pub fn shortest_path_edges(mut self, goal: Node<G>) -> Option<Vec<CostedEdge<G>>> {
        let goal = admit(&mut self.walk.space, goal);
        let edges = edges_of_shortest_paths(&mut self.walk, goal)?;
        let named = |(from, to, cost)| (self.walk.space.node(from), self.walk.space.node(to), cost);
        Some(edges.into_iter().map(named).collect())
    }
}
