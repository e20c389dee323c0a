//! A cycle, as an edge back onto the way of a depth-first search.

use super::Search;
use crate::graph::{Graph, Node};
use crate::space::Numbering;
use crate::traverse::{Edges, Table, Turn};

impl<G: Graph> Search<'_, G> {
    /// The nodes of some cycle that the starts reach, each once and in the order of its edges.
    /// O(V + E).
    ///
    /// On a two-way list, and on a grid whose moves can all be undone, going back along the same
    /// edge is no cycle. The moves of a closure are all one-way.
    ///
    /// ```
    /// let edges = [(1, 2), (2, 3), (3, 2)];
    /// assert_eq!(shared::search_all(&shared::graph::directed(1..=3, edges)).cycle(), Some(vec![2, 3]));
    /// assert_eq!(shared::search_all(&shared::graph::undirected(1..=3, &edges[..2])).cycle(), None);
    /// ```
    ///
    /// # Panics
    /// If the search has a limit or timed moves.
    pub fn cycle(mut self) -> Option<Vec<Node<G>>> {
        let is_two_way = self.graph.is_two_way();
        // Each node on the way here, and whether its edge back to the one before is still to come.
        let mut way: Vec<(u32, bool)> = Vec::new();
        let (mut is_on_way, mut closing) = (Table::new(self.node_count()), None);
        self.descend(|turn| {
            match (turn, &mut way[..]) {
                (Turn::Enter(node), _) => {
                    way.push((node, is_two_way));
                    is_on_way[node] = true;
                }
                (Turn::Meet(node), [.., (before, _), (_, is_due @ true)]) if *before == node => {
                    *is_due = false
                }
                (Turn::Meet(node), _) => closing = is_on_way[node].then_some(node),
                (Turn::Leave(node), _) => {
                    way.pop();
                    is_on_way[node] = false;
                }
            }
            closing.is_some()
        });
        let first = way.iter().position(|&(node, _)| Some(node) == closing)?;
        Some(way[first..].iter().map(|&(node, _)| self.numbering.node(node)).collect())
    }
}
