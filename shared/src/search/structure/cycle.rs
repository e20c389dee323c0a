//! Some cycle.

use crate::algorithms::cycle::find_cycle;
use crate::graphs::kind::{Is, Timeless};
use crate::graphs::{Graph, Node};
use crate::search::Search;

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T> {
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
    /// If it finds none, and a move that is declared two-way is not.
    #[track_caller]
    pub fn cycle(self) -> Option<Vec<Node<G>>> {
        let mut walk = self.for_structure();
        find_cycle(&mut walk).map(|cycle| walk.named(cycle))
    }
}
