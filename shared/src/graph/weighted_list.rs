//! Graphs from lists of edges with weights.

use super::adjacency::Adjacency;
use super::edge::{number_ends, WeightedEdge};
use super::Graph;
use crate::space::{Numbering, Space};
use crate::traverse::{Cost, Step, Weighted, ZeroOne};
use std::marker::PhantomData;

/// A graph with weights, in 4 bytes for each node and 12 for each direction of an edge.
pub struct WeightedList<S, C = Weighted> {
    adjacency: Adjacency<WeightedArc>,
    space: S,
    is_two_way: bool,
    _cost: PhantomData<C>,
}

/// A node, and a weight as its low and high half, which needs no padding.
type WeightedArc = [u32; 3];

fn pack(to: u32, weight: u64) -> WeightedArc {
    [to, weight as u32, (weight >> 32) as u32]
}

fn unpack([to, low, high]: WeightedArc) -> (u32, u64) {
    (to, u64::from(high) << 32 | u64::from(low))
}

/// Like [`directed`](super::directed), for edges `(from, to, weight)`. O(nodes + edges).
///
/// ```
/// let roads = shared::graph::directed_weighted(1..=3, [[1, 3, 9], [1, 2, 4], [2, 3, 4]]);
/// assert_eq!(shared::search(&roads, [1]).distance_to(3), Some(8));
/// ```
///
/// # Panics
/// If an edge has an end outside `space`, or a negative weight, which is for
/// [`directed_signed`](super::directed_signed).
pub fn directed_weighted<S: Space>(
    space: S,
    edges: impl IntoIterator<Item = impl WeightedEdge<S::Node>>,
) -> WeightedList<S> {
    weighted_list::<S, 1>(space, edges.into_iter().map(WeightedEdge::ends_and_weight))
}

/// Like [`directed_weighted`], for edges that lead both ways. O(nodes + edges).
pub fn undirected_weighted<S: Space>(
    space: S,
    edges: impl IntoIterator<Item = impl WeightedEdge<S::Node>>,
) -> WeightedList<S> {
    weighted_list::<S, 2>(space, edges.into_iter().map(WeightedEdge::ends_and_weight))
}

pub fn weighted_list<S: Space, const WAYS: usize>(
    mut space: S,
    edges: impl Iterator<Item = ([S::Node; 2], u64)>,
) -> WeightedList<S> {
    let mut numbering = space.numbering();
    let edges: Vec<([u32; 2], u64)> =
        edges.map(|(ends, weight)| (number_ends(&mut numbering, ends), weight)).collect();
    let adjacency = Adjacency::new::<_, WAYS>(numbering.size(), &edges, |&([a, b], weight)| {
        [(a, pack(b, weight)), (b, pack(a, weight))]
    });
    space.adopt(numbering);
    WeightedList { adjacency, space, is_two_way: WAYS == 2, _cost: PhantomData }
}

impl<S> WeightedList<S> {
    /// The same graph, to be searched by 0-1 BFS, which panics on a weight above 1. O(1).
    pub fn into_zero_one(self) -> WeightedList<S, ZeroOne> {
        let Self { adjacency, space, is_two_way, .. } = self;
        WeightedList { adjacency, space, is_two_way, _cost: PhantomData }
    }
}

impl<S: Space, C> WeightedList<S, C> {
    /// The nodes that the edges of `node` lead to, with their weights, in the order of the list.
    /// O(1) for each.
    pub fn neighbours(&self, node: S::Node) -> impl ExactSizeIterator<Item = (S::Node, u64)> + '_ {
        let numbering = self.space.numbering();
        let arcs = numbering.number(node).map_or(&[][..], |node| self.adjacency.arcs_of(node));
        arcs.iter().copied().map(unpack).map(move |(to, weight)| (numbering.node(to), weight))
    }

    /// The same graph with each edge turned round. O(nodes + edges).
    pub fn reversed(&self) -> Self {
        let adjacency = self.adjacency.turned(|from, [to, low, high]| (to, [from, low, high]));
        Self {
            adjacency,
            space: self.space.clone(),
            is_two_way: self.is_two_way,
            _cost: PhantomData,
        }
    }
}

impl<S: Space, C: Cost> Graph for WeightedList<S, C> {
    type Space = S;
    type Cost = C;

    fn fresh_numbering(&self) -> S::Numbering {
        self.space.numbering()
    }

    #[inline]
    fn steps(&self, _: &mut S::Numbering, from: u32, _: u64, mut visit: impl FnMut(Step)) {
        for (index, &arc) in self.adjacency.arcs_of(from).iter().enumerate() {
            let (to, cost) = unpack(arc);
            visit(Step::edge(to, cost, index));
        }
    }

    fn is_two_way(&self) -> bool {
        self.is_two_way
    }
}
