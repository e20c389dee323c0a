//! Graphs from lists of edges whose weights may be negative.

use super::edge::SignedEdge;
use super::weighted_list::{weighted_list, WeightedList};
use super::Graph;
use crate::space::Space;
use crate::traverse::{Signed, Step};

/// A graph with [`Signed`] weights, in as many bytes as a [`WeightedList`].
pub struct SignedList<S>(WeightedList<S>);

/// Like [`directed_weighted`](super::directed_weighted), with weights that may be negative.
/// O(nodes + edges).
///
/// # Panics
/// If an edge has an end outside `space`, or a weight beyond `i64`.
pub fn directed_signed<S: Space>(
    space: S,
    edges: impl IntoIterator<Item = impl SignedEdge<S::Node>>,
) -> SignedList<S> {
    SignedList(weighted_list::<S, 1>(space, edges.into_iter().map(as_bits)))
}

/// Like [`directed_signed`], for edges that lead both ways. A negative one is a negative cycle.
pub fn undirected_signed<S: Space>(
    space: S,
    edges: impl IntoIterator<Item = impl SignedEdge<S::Node>>,
) -> SignedList<S> {
    SignedList(weighted_list::<S, 2>(space, edges.into_iter().map(as_bits)))
}

fn as_bits<N>(edge: impl SignedEdge<N>) -> ([N; 2], u64) {
    let (ends, weight) = edge.ends_and_signed_weight();
    (ends, weight as u64)
}

impl<S: Space> SignedList<S> {
    /// As [`WeightedList::neighbours`].
    pub fn neighbours(&self, node: S::Node) -> impl ExactSizeIterator<Item = (S::Node, i64)> + '_ {
        self.0.neighbours(node).map(|(to, bits)| (to, bits as i64))
    }

    /// The same graph with each edge turned round. O(nodes + edges).
    pub fn reversed(&self) -> Self {
        Self(self.0.reversed())
    }
}

impl<S: Space> Graph for SignedList<S> {
    type Space = S;
    type Cost = Signed;

    fn fresh_numbering(&self) -> S::Numbering {
        self.0.fresh_numbering()
    }

    #[inline]
    fn steps(&self, numbering: &mut S::Numbering, from: u32, _: u64, visit: impl FnMut(Step)) {
        self.0.steps(numbering, from, 0, visit)
    }

    fn is_two_way(&self) -> bool {
        self.0.is_two_way()
    }
}
