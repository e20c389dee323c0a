//! The edges of all shortest paths to a goal.

use crate::graph::{Graph, Is, Node};
use crate::search::{Search, Starts};
use crate::space::{admit, Space, Table};
use crate::traverse::{tight_edges, Unsigned};

/// Both ends of an edge, and its cost.
type CostedEdge<G> = (Node<G>, Node<G>, u64);

impl<G: Graph, S: Is<Starts>, T> Search<'_, G, S, T>
where
    G::Cost: Unsigned,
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
        let (_, mut edges) = tight_edges(&mut self.walk, goal)?;

        let mut backward: Vec<(u32, u32)> = edges.iter().map(|&(from, to, _)| (to, from)).collect();
        backward.sort_unstable();
        let (mut leads_to_goal, mut open) = (Table::<bool>::new(self.walk.count()), vec![goal]);
        while let Some(node) = open.pop() {
            if !std::mem::replace(&mut leads_to_goal[node], true) {
                let into = &backward[backward.partition_point(|&(to, _)| to < node)..];
                open.extend(into.iter().take_while(|&&(to, _)| to == node).map(|&(_, from)| from));
            }
        }
        edges.retain(|&(_, to, _)| leads_to_goal[to]);
        let named = |(from, to, cost)| (self.walk.space.node(from), self.walk.space.node(to), cost);
        Some(edges.into_iter().map(named).collect())
    }
}
