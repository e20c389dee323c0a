//! The part of a graph that the starts reach, numbered anew by places.

use super::source::EdgeSource;
use super::walk::Walk;
use crate::graphs::adjacency::{Adjacency, OutEdge};
use crate::graphs::cost::Cost;
use crate::graphs::edge::Step;
use crate::graphs::Graph;
use crate::space::Places;

/// How many places ahead the edges of a node are brought into the cache.
const LOOKAHEAD: usize = 8;

/// Gives a place to all that the nodes from the place `first` on lead to, and visits each of their
/// edges as a step between places, in the order of the tails.
#[track_caller]
pub fn explore<E: EdgeSource>(
    source: &mut E,
    places: &mut Places,
    first: u32,
    mut visit: impl FnMut(u32, Step<E::Cost>),
) {
    let mut from = first;
    while let Some(&node) = places.numbers.get(from as usize) {
        source.announce(places.numbers.get(from as usize + LOOKAHEAD).copied().unwrap_or(node));
        source.edges_from(node, 0, |step| visit(from, Step { to: places.enter(step.to), ..step }));
        from += 1;
    }
}

/// A copy, for an algorithm that goes over the edges many times. The starts have the first places.
pub struct Explored<C> {
    pub places: Places,
    pub start_count: u32,
    /// The edges between places.
    pub edges: Adjacency<C>,
}

impl<C: Cost> Explored<C> {
    /// Leaves each node that the starts reach, once.
    #[track_caller]
    pub fn new<G: Graph<Cost = C>>(walk: &mut Walk<G>) -> Self {
        let mut places = Places::new(walk.count(), &walk.starts);
        let (start_count, mut offsets, mut lists) = (places.count(), Vec::new(), Vec::new());
        explore(walk, &mut places, 0, |from, Step { to, cost, .. }| {
            offsets.resize(from as usize + 1, lists.len() as u32);
            lists.push(OutEdge { to, label: cost });
        });
        assert!(lists.len() as u64 >> 32 == 0, "too many edges");
        offsets.resize(places.numbers.len() + 1, lists.len() as u32);
        Self { places, start_count, edges: Adjacency { offsets, lists } }
    }

    /// The graph of `starts` and of one-way `edges`, in a space of `size` nodes.
    pub fn of_edges(
        size: u32,
        starts: &[u32],
        edges: impl IntoIterator<Item = (u32, u32, C)>,
    ) -> Self {
        let mut places = Places::new(size, starts);
        let start_count = places.count();
        let edges: Vec<_> = edges
            .into_iter()
            .map(|(a, b, cost)| (places.enter(a), places.enter(b), cost))
            .collect();
        Self { edges: Adjacency::new(places.count(), &edges, false), places, start_count }
    }

    pub fn starts(&self) -> Vec<u32> {
        (0..self.start_count).collect()
    }
}
