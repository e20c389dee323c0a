//! A topological order, by Kahn's algorithm.

use crate::graph::{Graph, Is, Node, OneWay, Timeless};
use crate::search::Search;
use crate::space::Space;
use crate::traverse::Explored;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl<G: Graph, S: 'static, T: Is<Timeless>> Search<'_, G, S, T>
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
        let mut walk = self.for_structure();
        let explored = Explored::new(&mut walk);
        let mut awaited = explored.entering();
        let by_number = |place: u32| Reverse((explored.numbers[place as usize], place));
        let sources = explored.places().filter(|&place| awaited[place as usize] == 0);
        let mut ready: BinaryHeap<_> = sources.map(by_number).collect();
        let mut order = Vec::with_capacity(awaited.len());
        while let Some(Reverse((number, place))) = ready.pop() {
            order.push(walk.space.node(number));
            for to in explored.targets_of(place) {
                awaited[to as usize] -= 1;
                ready.extend((awaited[to as usize] == 0).then(|| by_number(to)));
            }
        }
        (order.len() == awaited.len()).then_some(order)
    }
}
