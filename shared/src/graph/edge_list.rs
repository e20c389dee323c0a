//! Graphs from lists of edges that all cost 1.

use super::adjacency::Adjacency;
use super::edge::{number_ends, Edge};
use super::Graph;
use crate::space::{Numbering, Space};
use crate::traverse::{Step, Unit};

/// A graph whose edges cost 1, in 4 bytes for each node and for each direction of an edge.
pub struct EdgeList<S> {
    adjacency: Adjacency<u32>,
    space: S,
    is_two_way: bool,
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
    edge_list::<S, 2>(space, edges)
}

/// Like [`undirected`], for edges that lead from their first end to their second. O(nodes + edges).
pub fn directed<S: Space>(
    space: S,
    edges: impl IntoIterator<Item = impl Edge<S::Node>>,
) -> EdgeList<S> {
    edge_list::<S, 1>(space, edges)
}

fn edge_list<S: Space, const WAYS: usize>(
    mut space: S,
    edges: impl IntoIterator<Item = impl Edge<S::Node>>,
) -> EdgeList<S> {
    let mut numbering = space.numbering();
    // A vector of `u32` pairs is renumbered in place.
    let edges: Vec<[u32; 2]> =
        edges.into_iter().map(|edge| number_ends(&mut numbering, edge.ends())).collect();
    let split = |&[a, b]: &[u32; 2]| [(a, b), (b, a)];
    let adjacency = Adjacency::new::<_, WAYS>(numbering.size(), &edges, split);
    space.adopt(numbering);
    EdgeList { adjacency, space, is_two_way: WAYS == 2 }
}

impl<S: Space> EdgeList<S> {
    /// The nodes that the edges of `node` lead to, in the order of the list. O(1) for each.
    ///
    /// ```
    /// let roads = shared::graph::undirected(1..=3, [(2, 3), (1, 2)]);
    /// assert_eq!(roads.neighbours(2).collect::<Vec<_>>(), [3, 1]);
    /// ```
    pub fn neighbours(&self, node: S::Node) -> impl ExactSizeIterator<Item = S::Node> + '_ {
        let numbering = self.space.numbering();
        let arcs = numbering.number(node).map_or(&[][..], |node| self.adjacency.arcs_of(node));
        arcs.iter().map(move |&to| numbering.node(to))
    }

    /// The same graph with each edge turned round. O(nodes + edges).
    ///
    /// ```
    /// let back = shared::graph::directed(1..=3, [(1, 3), (2, 3)]).reversed();
    /// assert_eq!(back.neighbours(3).collect::<Vec<_>>(), [1, 2]);
    /// ```
    pub fn reversed(&self) -> Self {
        let adjacency = self.adjacency.turned(|from, to| (to, from));
        Self { adjacency, space: self.space.clone(), is_two_way: self.is_two_way }
    }
}

impl<S: Space> Graph for EdgeList<S> {
    type Space = S;
    type Cost = Unit;

    fn fresh_numbering(&self) -> S::Numbering {
        self.space.numbering()
    }

    #[inline]
    fn steps(&self, _: &mut S::Numbering, from: u32, _: u64, mut visit: impl FnMut(Step)) {
        for (index, &to) in self.adjacency.arcs_of(from).iter().enumerate() {
            visit(Step::edge(to, 1, index));
        }
    }

    fn prefetch(&self, number: u32) {
        let arcs = self.adjacency.arcs_of(number);
        std::hint::black_box((arcs.first().copied(), arcs.last().copied()));
    }

    fn is_two_way(&self) -> bool {
        self.is_two_way
    }
}
