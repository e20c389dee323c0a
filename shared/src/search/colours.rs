//! Two colours that tell all neighbours apart.

use super::Search;
use crate::graph::{Graph, Node};
use crate::space::Numbering;
use crate::traverse::{DisjointSets, Edges};

impl<G: Graph> Search<'_, G> {
    /// The nodes in two groups such that every edge joins the one to the other, or `None` if there
    /// is a cycle of odd length. O((V + E) log V).
    ///
    /// The directions of edges play no part. The first start of each component is in the first group.
    ///
    /// ```
    /// let path = shared::graph::undirected(1..=3, [(1, 2), (2, 3)]);
    /// assert_eq!(shared::search_all(&path).two_colours(), Some([vec![1, 3], vec![2]]));
    /// ```
    ///
    /// # Panics
    /// If the search has a limit or timed moves.
    pub fn two_colours(mut self) -> Option<[Vec<Node<G>>; 2]> {
        let explored = self.explore();
        // Each node has a twin of the opposite colour. An edge makes each end alike the other's twin.
        let mut alike =
            DisjointSets::new(explored.node_count().checked_mul(2).expect("too many nodes"));
        for from in explored.places() {
            for &to in explored.targets_of(from) {
                alike.unite(2 * from, 2 * to + 1);
                alike.unite(2 * from + 1, 2 * to);
            }
        }
        let mut groups = [Vec::new(), Vec::new()];
        for (place, &number) in explored.places().zip(&explored.numbers) {
            let (own, twin) = (alike.leader(2 * place), alike.leader(2 * place + 1));
            if own == twin {
                return None;
            }
            groups[usize::from(own > twin)].push(self.numbering.node(number));
        }
        Some(groups)
    }
}
