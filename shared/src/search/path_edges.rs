//! The edges of all shortest paths to a goal.

use super::Search;
use crate::graph::{Graph, Node};
use crate::space::Numbering;
use crate::traverse::{assert_fits, tight_edges, Cost, Edges, Table, TightEdge};

/// Both ends of an edge, and its cost.
type CostedEdge<G> = (Node<G>, Node<G>, u64);

impl<G: Graph> Search<'_, G> {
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
    pub fn shortest_path_edges(mut self, goal: Node<G>) -> Option<Vec<CostedEdge<G>>> {
        G::Cost::assert_unsigned();
        let (goal, starts) = (self.numbering.enter(goal)?, self.take_starts());
        let found = tight_edges(&mut self, &starts, goal);
        let (length, edges) = found.filter(|&(length, _)| length <= self.limit)?;
        assert_fits(length);

        let mut backward: Vec<(u32, u32)> = edges.iter().map(|edge| (edge.to, edge.from)).collect();
        backward.sort_unstable();
        let (mut leads_to_goal, mut open) = (Table::<bool>::new(self.node_count()), vec![goal]);
        while let Some(node) = open.pop() {
            if !std::mem::replace(&mut leads_to_goal[node], true) {
                let into = &backward[backward.partition_point(|&(to, _)| to < node)..];
                open.extend(into.iter().take_while(|&&(to, _)| to == node).map(|&(_, from)| from));
            }
        }
        let named = |edge: TightEdge| {
            (self.numbering.node(edge.from), self.numbering.node(edge.to), edge.cost)
        };
        Some(edges.into_iter().filter(|edge| leads_to_goal[edge.to]).map(named).collect())
    }
}
