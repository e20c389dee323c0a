//! A topological order, by Kahn's algorithm.

use crate::graphs::adjacency::Adjacency;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The nodes in an order in which every edge leads forward, less those that a cycle leads to. Of the
/// nodes that could come next, the one with the least `key` does.
pub fn topological_sort<L: Copy + Default, K: Ord>(
    edges: &Adjacency<L>,
    mut key: impl FnMut(u32) -> K,
) -> Vec<u32> {
    let (mut in_degrees, mut order) = (edges.in_degrees(), Vec::new());
    let mut entry = |node| Reverse((key(node), node));
    let sources = edges.tails().filter(|&node| in_degrees[node as usize] == 0);
    let mut ready: BinaryHeap<_> = sources.map(&mut entry).collect();
    while let Some(node) = ready.pop().map(|Reverse((_, node))| node) {
        order.push(node);
        for to in edges.heads_of(node) {
            in_degrees[to as usize] -= 1;
            ready.extend((in_degrees[to as usize] == 0).then(|| entry(to)));
        }
    }
    order
}
