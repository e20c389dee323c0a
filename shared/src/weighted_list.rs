//! Graphs from lists of edges with weights.

use crate::graph::{Graph, Weighted, ZeroOne};
use crate::{adjacency::Adjacency, search::Cost, Space};

/// A graph with weights, in 4 bytes for each node and 16 for each direction of an edge.
pub struct WeightedList<S, C = Weighted>(Adjacency<(u32, u64)>, S, C);

/// Like [`directed`](crate::graph::directed), for edges `(from, to, weight)`. O(nodes + edges).
///
/// ```
/// let roads = shared::graph::directed_weighted(1..=3, [(1, 3, 9), (1, 2, 4), (2, 3, 4)]);
/// assert_eq!(shared::search(&roads, [1]).distance_to(3), Some(8));
/// ```
pub fn directed_weighted<S: Space>(
    space: S,
    edges: impl IntoIterator<Item = (S::Node, S::Node, u64)>,
) -> WeightedList<S> {
    build::<1, S>(space, edges)
}

/// Like [`undirected`](crate::graph::undirected), for edges `(a, b, weight)`. O(nodes + edges).
pub fn undirected_weighted<S: Space>(
    space: S,
    edges: impl IntoIterator<Item = (S::Node, S::Node, u64)>,
) -> WeightedList<S> {
    build::<2, S>(space, edges)
}

fn build<const WAYS: usize, S: Space>(
    mut space: S,
    edges: impl IntoIterator<Item = (S::Node, S::Node, u64)>,
) -> WeightedList<S> {
    let mut number = |end| space.enter(end).expect("an edge ends outside the space") as u32;
    let edges: Vec<_> =
        edges.into_iter().map(|(a, b, weight)| (number(a), number(b), weight)).collect();
    let split = |&(a, b, weight): &_| [(a, (b, weight)), (b, (a, weight))];
    WeightedList(Adjacency::new::<_, WAYS>(space.size(), &edges, split), space, Weighted)
}

impl<S> WeightedList<S> {
    /// The same graph, to be searched by 0-1 BFS, which panics on a weight above 1. O(1).
    pub fn into_zero_one(self) -> WeightedList<S, ZeroOne> {
        WeightedList(self.0, self.1, ZeroOne)
    }
}

impl<S: Space, C: Cost> Graph for WeightedList<S, C> {
    type Space = S;
    type Cost = C;

    fn space(&self) -> &S {
        &self.1
    }

    #[inline(always)]
    fn edges(&self, _: &mut S, nodes: &[u32], mut visit: impl FnMut(usize, usize, u64)) {
        self.0.walk(nodes, |from, (to, weight)| visit(from, to as _, weight));
    }
}
