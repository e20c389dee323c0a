//! Lists that store the index of each edge.

use super::adjacency::OutEdge;
use super::cost::Cost;
use super::edge::Edge;
use super::edge_list::EdgeList;
use crate::space::Space;

/// Gives each edge its position from 0, which a list of these edges then stores in 4 more bytes.
///
/// A solution can so keep its own data on edges. Both directions of a two-way edge have one index.
///
/// ```
/// use shared::graph;
///
/// let roads = graph::undirected(1..=3, graph::indexed([(1, 2), (3, 2)]));
/// assert_eq!(roads.indexed_neighbours(2).collect::<Vec<_>>(), [(1, 0), (3, 1)]);
/// ```
pub fn indexed<E>(edges: impl IntoIterator<Item = E>) -> impl Iterator<Item = Indexed<E>> {
    edges.into_iter().enumerate().map(|(index, edge)| Indexed(EdgeIndex(index as u32), edge))
}

/// An edge with its position, from [`indexed`].
#[derive(Clone, Copy, Debug)]
pub struct Indexed<E>(EdgeIndex, E);

/// The position of an edge. As the last parameter of [`EdgeList`], it says that the list has them.
#[derive(Clone, Copy, Debug, Default)]
pub struct EdgeIndex(pub(crate) u32);

impl<N, E: Edge<N>> Edge<N, EdgeIndex> for Indexed<E> {
    type Weight = E::Weight;

    fn parts(edge: Self) -> (N, N, E::Weight) {
        E::parts(edge.1)
    }

    fn index_of(edge: &Self) -> EdgeIndex {
        edge.0
    }
}

impl<S: Space, C: Cost, W> EdgeList<S, C, W, EdgeIndex> {
    /// The nodes of `neighbours`, each with the index of the edge that leads there. O(1) for each.
    #[track_caller]
    pub fn indexed_neighbours(
        &self,
        node: S::Node,
    ) -> impl ExactSizeIterator<Item = (S::Node, usize)> + '_ {
        let named = move |&OutEdge { to, label: (_, EdgeIndex(index)) }: &_| {
            (self.space.node(to), index as usize)
        };
        self.edges_at(node).iter().map(named)
    }
}
