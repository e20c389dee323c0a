//! A cycle whose costs sum to less than 0.

use crate::algorithms::bellman_ford::bellman_ford;
use crate::algorithms::explored::Explored;
use crate::graphs::cost::Cost;
use crate::graphs::kind::{Is, OneWay, Timeless};
use crate::graphs::{Graph, Node};
use crate::integer::Integer;
use crate::search::Search;

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T>
where
    G::Ways: Is<OneWay>,
    <G::Cost as Cost>::Value: Integer,
{
    /// The nodes of some negative cycle that the starts reach, each once and in the order of its
    /// edges. After [`search_all`](crate::search_all()) it may be anywhere. It takes as long as
    /// [`signed_distances`](Self::signed_distances) at worst.
    ///
    /// Two-way edges need no search: a negative one is such a cycle, there and back.
    ///
    /// ```
    /// let buses = shared::graph::directed_signed(1..=3, [(1, 2, 1), (2, 3, 2), (3, 2, -3)]);
    /// assert_eq!(shared::search_all(&buses).negative_cycle(), Some(vec![3, 2]));
    /// ```
    #[track_caller]
    pub fn negative_cycle(self) -> Option<Vec<Node<G>>> {
        trace!(tell(Sight::Structure));
        let mut walk = self.with_starts();
        let (graph, mut found) = (Explored::new(&mut walk), None);
        bellman_ford(&graph, |cycle| {
            found = Some(cycle);
            true
        });
        Some(walk.named(found?.into_iter().map(|place| graph.places.number(place))))
    }
}
