//! A cycle, as an edge back onto the way of a depth-first search.

use crate::graph::{edge_name, Graph, Is, Node, Timeless};
use crate::search::Search;
use crate::space::{Space, Table};
use crate::traverse::{depth_first, Turn};

impl<G: Graph, S: 'static, T: Is<Timeless>> Search<'_, G, S, T> {
    /// The nodes of some cycle that the starts reach, each once and in the order of its edges.
    /// O(V + E).
    ///
    /// Going back along the same edge is no cycle on an undirected list, on a grid whose moves can
    /// all be undone, and on moves that are declared [`two_way`](crate::graph::Moves::two_way).
    ///
    /// ```
    /// let edges = [(1, 2), (2, 3), (3, 2)];
    /// assert_eq!(shared::search_all(&shared::graph::directed(1..=3, edges)).cycle(), Some(vec![2, 3]));
    /// assert_eq!(shared::search_all(&shared::graph::undirected(1..=3, &edges[..2])).cycle(), None);
    /// ```
    ///
    /// # Panics
    /// If it meets a move that is declared two-way, and is not.
    #[track_caller]
    pub fn cycle(self) -> Option<Vec<Node<G>>> {
        let mut walk = self.for_structure();
        let is_two_way = walk.graph.is_two_way();
        // Each node on the way here, and whether its edge back to the one before is still to come.
        let mut way: Vec<(u32, bool)> = Vec::new();
        let (mut is_on_way, mut closing, mut one_way) = (Table::new(walk.count()), None, None);
        depth_first(&mut walk, |turn| {
            match (turn, &mut way[..]) {
                (Turn::Enter(node), _) => {
                    way.push((node, is_two_way));
                    is_on_way[node] = true;
                }
                (Turn::Meet(node), [.., (before, _), (_, is_due @ true)]) if *before == node => {
                    *is_due = false
                }
                (Turn::Meet(node), _) if is_on_way[node] => closing = Some(node),
                // With an edge back, the node that is met would have closed a cycle.
                (Turn::Meet(node), way) => one_way = way.last().map(|&(here, _)| (here, node)),
                (Turn::Leave(node), _) => {
                    if let [.., (before, _), (_, true)] = way[..] {
                        one_way = Some((before, node));
                    }
                    way.pop();
                    is_on_way[node] = false;
                }
            }
            closing.is_some()
        });
        if let Some((from, to)) = one_way.filter(|_| is_two_way && !G::KNOWS_REVERSE) {
            panic!(
                "{} has none that leads back, so it is not `two_way`",
                edge_name(&walk.space, from, to)
            );
        }
        let first = way.iter().position(|&(node, _)| Some(node) == closing)?;
        Some(way[first..].iter().map(|&(node, _)| walk.space.node(node)).collect())
    }
}
