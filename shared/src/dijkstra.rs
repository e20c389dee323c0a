//! Dijkstra's algorithm.

use crate::{graph::Graph, in_order::InOrder, search::Cost, Search, Space};
use std::{cmp::Reverse, collections::BinaryHeap};

/// The cost of a graph with non-negative weights. Searches run Dijkstra's algorithm.
///
/// A search panics if it has to go as far as a distance of 2^64 - 2.
pub struct Weighted;

/// Where sums stop growing.
const TOO_FAR: u64 = u64::MAX - 1;

impl Cost for Weighted {
    type Stored = u64;
    type Counting = InOrder<Self>;

    fn traverse<G: Graph>(
        search: &mut Search<G>,
        mut settle: impl FnMut(&G::Space, usize, u64) -> bool,
        mut link: impl FnMut(usize, usize, bool),
    ) -> Option<u64> {
        let Search { graph, space, starts } = search;
        // Distances are kept inverted: 0 is unseen, and more is nearer.
        let mut best = vec![0u64; space.size()];
        let fresh =
            starts.iter().filter(|&&node| std::mem::replace(&mut best[node as usize], !0) == 0);
        let mut queue: BinaryHeap<_> = fresh.map(|&node| Reverse((0u64, node))).collect();
        while let Some(Reverse((distance, from))) = queue.pop() {
            if best[from as usize] != !distance {
                continue;
            }
            assert!(distance < TOO_FAR, "a distance does not fit in 64 bits");
            if settle(space, from as _, distance) {
                return Some(distance);
            }
            graph.edges(space, &[from], |from, to, cost| {
                let sum = distance.saturating_add(cost).min(TOO_FAR);
                let known = G::Space::entry(&mut best, to);
                if !sum > *known {
                    *known = !sum;
                    queue.push(Reverse((sum, to as u32)));
                    link(from, to, true);
                }
            });
        }
        None
    }
}
