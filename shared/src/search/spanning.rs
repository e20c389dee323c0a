//! A minimum spanning forest of what the starts reach.

use super::Search;
use crate::graph::{forest_of, Forest, Graph, Node};
use crate::io::Result;
use crate::traverse::{Cost, Explored};
use std::convert::TryFrom;

impl<G: Graph> Search<'_, G> {
    /// The lightest edges that join all that can be joined, whatever their directions. O(E log E).
    ///
    /// It is an error if a weight or their sum does not fit an `i64`. For a list of edges,
    /// [`graph::spanning_forest`](crate::graph::spanning_forest) needs no graph.
    ///
    /// ```
    /// let places = [0i64, 7, 3];
    /// let gaps = shared::graph::signed(0..3, |a| (0..3).map(move |b| (b, (places[a] - places[b]).abs())));
    /// assert_eq!(shared::search_all(&gaps).spanning_forest()?.weight, 3 + 4);
    /// # shared::Result::Ok(())
    /// ```
    ///
    /// # Panics
    /// If the search has a limit or timed moves.
    pub fn spanning_forest(mut self) -> Result<Forest<Node<G>>> {
        self.assert_timeless();
        let (starts, mut costs, mut edges) = (self.take_starts(), Vec::new(), Vec::new());
        let explored = Explored::new(&mut self, &starts, |cost| costs.push(cost));
        for (from, &number) in explored.places().zip(&explored.numbers) {
            for (edge, &to) in explored.positions_of(from).zip(explored.targets_of(from)) {
                let weight = i64::try_from(G::Cost::weight(costs[edge]));
                let weight = weight.map_err(|_| "a weight does not fit in 64 bits with a sign")?;
                edges.push((number, explored.numbers[to as usize], weight));
            }
        }
        forest_of(&self.numbering, edges)
    }
}
