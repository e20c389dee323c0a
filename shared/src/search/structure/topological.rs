//! Topological orders.

use crate::algorithms::explored::Explored;
use crate::algorithms::topological_sort::topological_sort;
use crate::graphs::kind::{Is, OneWay, Timeless};
use crate::graphs::{Graph, Node};
use crate::search::Search;
use crate::space::Space;

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T>
where
    G::Ways: Is<OneWay>,
{
    /// The nodes in an order in which every edge leads forward, or `None` if there is a cycle.
    /// O(V log V + E).
    ///
    /// Where several nodes could come next, the least does, so the order is the lexicographically
    /// first. Over [`Hashed`](crate::Hashed) it is the one that was met first.
    ///
    /// ```
    /// let before = shared::graph::directed(1..=3, [(3, 1)]);
    /// assert_eq!(shared::search_all(&before).topological_order(), Some(vec![2, 3, 1]));
    /// ```
    #[track_caller]
    pub fn topological_order(self) -> Option<Vec<Node<G>>> {
        self.topological_order_by_key(|_| 0)
    }

    /// The same, but of the nodes that could come next, the one with the least `key` does.
    ///
    /// ```
    /// let before = shared::graph::directed(1..=3, [(1, 3)]);
    /// let order = shared::search_all(&before).topological_order_by_key(|&node| -node);
    /// assert_eq!(order, Some(vec![2, 1, 3]));
    /// ```
    #[track_caller]
    pub fn topological_order_by_key<K: Ord>(
        self,
        mut key: impl FnMut(&Node<G>) -> K,
    ) -> Option<Vec<Node<G>>> {
        let mut walk = self.for_structure();
        let Explored { places, edges, .. } = Explored::new(&mut walk);
        let number = |place| places.number(place);
        let order =
            topological_sort(&edges, |place| (key(&walk.space.node(number(place))), number(place)));
        (order.len() == places.numbers.len()).then(|| walk.named(order.into_iter().map(number)))
    }
}
