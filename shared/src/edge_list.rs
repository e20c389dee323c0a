//! Graphs from lists of edges that all cost 1.

use crate::{adjacency::Adjacency, graph::*, Space};

/// A graph whose edges cost 1, in 4 bytes for each node and for each direction of an edge.
pub struct EdgeList<S>(Adjacency<u32>, S);

/// The two ends of an edge, as `[a, b]` or `(a, b)`. For use as a bound, not for implementing.
pub trait Edge<N> {
    #[doc(hidden)]
    fn ends(self) -> [N; 2];
}

impl<N> Edge<N> for [N; 2] {
    fn ends(self) -> Self {
        self
    }
}

impl<N> Edge<N> for (N, N) {
    fn ends(self) -> [N; 2] {
        [self.0, self.1]
    }
}

/// A graph of two-way edges that cost 1. O(nodes + edges).
///
/// Parallel edges are kept, as different ways. There must be fewer than 2^31 edges.
///
/// ```
/// let roads = shared::graph::undirected(1..=3, [(1, 2), (2, 3)]);
/// assert_eq!(shared::search(&roads, [3]).distance_to(1), Some(2));
/// ```
///
/// # Panics
/// If an edge has an end outside `space`.
pub fn undirected<S: Space>(
    space: S,
    edges: impl IntoIterator<Item = impl Edge<S::Node>>,
) -> EdgeList<S> {
    build::<2, S>(space, edges)
}

/// Like [`undirected`], for edges that lead from their first end to their second. O(nodes + edges).
pub fn directed<S: Space>(
    space: S,
    edges: impl IntoIterator<Item = impl Edge<S::Node>>,
) -> EdgeList<S> {
    build::<1, S>(space, edges)
}

fn build<const WAYS: usize, S: Space>(
    mut space: S,
    edges: impl IntoIterator<Item = impl Edge<S::Node>>,
) -> EdgeList<S> {
    let mut number = |end| space.enter(end).expect("an edge ends outside the space") as u32;
    // A vector of `u32` pairs is renumbered in place.
    let edges: Vec<_> = edges.into_iter().map(|edge| edge.ends().map(&mut number)).collect();
    EdgeList(Adjacency::new::<_, WAYS>(space.size(), &edges, |&[a, b]| [(a, b), (b, a)]), space)
}

impl<S: Space> Graph for EdgeList<S> {
    type Space = S;
    type Cost = Unit;

    fn space(&self) -> &S {
        &self.1
    }

    #[inline(always)]
    fn edges(&self, _: &mut S, nodes: &[u32], mut visit: impl FnMut(usize, usize, u64)) {
        self.0.walk(nodes, |from, to| visit(from, to as _, 1));
    }
}
