//! A minimum spanning forest of what the starts reach.

use crate::graph::{Cost, Forest, Graph, Is, Kruskal, Node, Seen, Timeless};
use crate::integer::{wide, Integer};
use crate::io::Result;
use crate::search::Search;

impl<G: Graph, S: 'static, T: Is<Timeless>> Search<'_, G, S, T>
where
    <G::Cost as Cost>::Value: Integer,
{
    /// The lightest edges that join all that can be joined, whatever their directions.
    /// O(E log V) time and O(V) memory.
    ///
    /// It is an error if their sum does not fit an `i64`. For a list of edges,
    /// [`graph::spanning_forest`](crate::graph::spanning_forest) needs no graph.
    ///
    /// ```
    /// let places = [0i64, 7, 3];
    /// let gaps = shared::graph::signed(0..3, |a| (0..3).map(move |b| (b, (places[a] - places[b]).abs())));
    /// assert_eq!(shared::search_all(&gaps).spanning_forest()?.weight, 3 + 4);
    /// # shared::Result::Ok(())
    /// ```
    #[track_caller]
    pub fn spanning_forest(self) -> Result<Forest<Node<G>>> {
        let mut walk = self.for_structure();
        let (graph, mut forest) = (walk.graph, Kruskal::new(walk.count()));
        let (mut seen, mut open) = (Seen::new(graph), walk.starts);
        open.retain(|&start| seen.insert_start(start));
        while let Some(from) = open.pop() {
            graph.steps(&mut walk.space, from, 0, |step| {
                // No kind of cost goes beyond an `i64`.
                forest.offer(from, step.to, wide(step.cost.amount()) as i64);
                open.extend(seen.insert(step.to).then_some(step.to));
            });
        }
        forest.finish(&walk.space)
    }
}
