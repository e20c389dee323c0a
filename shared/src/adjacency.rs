//! Graphs from edge lists, as compressed adjacency.

use crate::graph::{Graph, Unit};
use crate::{search::Cost, Space};
use std::marker::PhantomData;

/// A graph built from fewer than 2^31 edges. It takes 4 bytes for each node, and 4 for each
/// direction of an edge, or 12 with weights.
///
/// Parallel edges are kept, as different ways. A node's edges keep the order of the list.
pub struct Adjacency<S, C = Unit> {
    pub(crate) space: S,
    /// The edges from node `i` are `offsets[i]..offsets[i + 1]` in `targets` and `weights`.
    pub(crate) offsets: Vec<u32>,
    pub(crate) targets: Vec<u32>,
    /// Empty where every edge costs 1.
    pub(crate) weights: Vec<u64>,
    pub(crate) cost: PhantomData<C>,
}

/// The two ends of an edge, as `[a, b]` or `(a, b)`. For use as a bound, not for implementing.
pub trait Edge<N> {
    #[doc(hidden)]
    fn ends(&self) -> [&N; 2];
}

impl<N> Edge<N> for [N; 2] {
    fn ends(&self) -> [&N; 2] {
        [&self[0], &self[1]]
    }
}

impl<N> Edge<N> for (N, N) {
    fn ends(&self) -> [&N; 2] {
        [&self.0, &self.1]
    }
}

/// A graph of two-way edges that cost 1. O(nodes + edges).
///
/// ```
/// let roads = shared::graph::undirected(1..=3, &[(1, 2), (2, 3)]);
/// assert_eq!(shared::search(&roads, [3]).distance_to(1), Some(2));
/// ```
///
/// # Panics
/// If an edge has an end outside `space`.
pub fn undirected<S: Space>(space: S, edges: &[impl Edge<S::Node>]) -> Adjacency<S> {
    compress(space, edges, true, Edge::ends, |_, _| {})
}

/// A counting sort of the edges by their start. `placed` is told the slot of each.
#[inline(always)]
pub fn compress<S: Space, E, C>(
    mut space: S,
    edges: &[E],
    two_way: bool,
    ends: impl Fn(&E) -> [&S::Node; 2],
    mut placed: impl FnMut(usize, &E),
) -> Adjacency<S, C> {
    assert!(edges.len() < 1 << 31, "too many edges");
    let mut offsets = vec![0u32; space.size() + 1];
    let mut numbers = |edge| {
        ends(edge).map(|end| space.enter(end.clone()).expect("an edge ends outside the space"))
    };
    for edge in edges {
        let [a, b] = numbers(edge);
        *S::entry(&mut offsets, a) += 1;
        *S::entry(&mut offsets, b) += two_way as u32;
    }
    offsets.push(0);
    let mut total = 0;
    for offset in &mut offsets {
        total += *offset;
        *offset = total;
    }
    let sides = 1 + two_way as usize;
    let mut targets = vec![0; total as usize];
    // Finding a block's slots first, and filling them after, lets the cache misses overlap.
    let mut found = [[0; 2]; 512];
    for block in edges.rchunks(found.len()) {
        for (edge, slots) in block.iter().rev().zip(&mut found) {
            for (slot, from) in slots.iter_mut().zip(numbers(edge)).take(sides) {
                offsets[from] -= 1;
                *slot = offsets[from];
            }
        }
        for (edge, slots) in block.iter().rev().zip(&found) {
            let [a, b] = numbers(edge);
            for (&slot, to) in slots.iter().zip([b, a]).take(sides) {
                targets[slot as usize] = to as u32;
                placed(slot as usize, edge);
            }
        }
    }
    Adjacency { space, offsets, targets, weights: Vec::new(), cost: PhantomData }
}

impl<S: Space, C: Cost> Graph for Adjacency<S, C> {
    type Space = S;
    type Cost = C;

    fn space(&self) -> &S {
        &self.space
    }

    #[inline(always)]
    fn edges(&self, _: &mut S, nodes: &[u32], mut visit: impl FnMut(usize, usize, u64)) {
        let slots = |node: u32| {
            self.offsets[node as usize] as usize..self.offsets[node as usize + 1] as usize
        };
        for block in nodes.chunks(64) {
            // Touching each list first lets the cache misses of a block overlap.
            let firsts = block.iter().filter_map(|&node| self.targets.get(slots(node).start));
            std::hint::black_box(firsts.max());
            for &from in block {
                for (&to, slot) in self.targets[slots(from)].iter().zip(slots(from)) {
                    visit(from as _, to as _, *self.weights.get(slot).unwrap_or(&1));
                }
            }
        }
    }
}
