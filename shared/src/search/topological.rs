//! A topological order, by Kahn's algorithm.

use super::Search;
use crate::graph::{Graph, Node};
use crate::space::Numbering;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl<G: Graph> Search<'_, G> {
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
    ///
    /// # Panics
    /// If the search has a limit or timed moves.
    pub fn topological_order(mut self) -> Option<Vec<Node<G>>> {
        let explored = self.explore();
        let mut awaited = vec![0usize; explored.numbers.len()];
        for &to in explored.places().flat_map(|from| explored.targets_of(from)) {
            awaited[to as usize] += 1;
        }
        let by_number = |place: u32| Reverse((explored.numbers[place as usize], place));
        let sources = explored.places().filter(|&place| awaited[place as usize] == 0);
        let mut ready: BinaryHeap<_> = sources.map(by_number).collect();
        let mut order = Vec::with_capacity(awaited.len());
        while let Some(Reverse((number, place))) = ready.pop() {
            order.push(self.numbering.node(number));
            for &to in explored.targets_of(place) {
                awaited[to as usize] -= 1;
                ready.extend((awaited[to as usize] == 0).then(|| by_number(to)));
            }
        }
        (order.len() == awaited.len()).then_some(order)
    }
}
