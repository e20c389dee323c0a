//! Graphs: a [`Space`] of nodes, and edges from a closure or from a list.
//!
//! The constructor fixes the cost of the edges, and with it the algorithm that
//! [`search`](crate::search()) runs.

pub use crate::bfs::Unit;
pub use crate::dijkstra::Weighted;
pub use crate::edge_list::{directed, undirected, Edge, EdgeList};
pub use crate::weighted_list::{directed_weighted, undirected_weighted, WeightedList};
pub use crate::zero_one::ZeroOne;
use crate::{search::Cost, Space};

/// What [`search`](crate::search()) walks. For use as a bound, not for implementing.
pub trait Graph {
    /// Its nodes.
    type Space: Space;
    /// What its edges cost.
    type Cost: Cost;

    #[doc(hidden)]
    fn space(&self) -> &Self::Space;

    /// Calls `visit(from, to, cost)` for each edge from each of `nodes`, numbered by `space`.
    #[doc(hidden)]
    fn edges(&self, space: &mut Self::Space, nodes: &[u32], visit: impl FnMut(usize, usize, u64));
}

/// The type of the nodes of the graph `G`.
pub type Node<G> = <<G as Graph>::Space as Space>::Node;

/// A graph in which `moves` returns the nodes one step away. O(1).
///
/// Moves that leave `space` are ignored. Two moves to one node are two ways to get there.
///
/// ```
/// let line = shared::graph::unit(0..=100, |x| [x - 1, x + 1, 2 * x]);
/// assert_eq!(shared::search(&line, [5]).distance_to(17), Some(4));
/// ```
pub fn unit<S: Space, I: IntoIterator<Item = S::Node>>(
    space: S,
    moves: impl Fn(S::Node) -> I,
) -> impl Graph<Space = S, Cost = Unit> {
    Implicit(space, move |from| moves(from).into_iter().map(|to| (to, 1)), Unit)
}

/// A graph in which `moves` returns pairs of a node and a cost of 0 or 1. O(1).
///
/// A search panics on any other cost.
///
/// ```
/// let line = shared::graph::zero_one(0..=100, |x| [(x - 1, 1), (x + 1, 1), (2 * x, 0)]);
/// assert_eq!(shared::search(&line, [5]).distance_to(17), Some(2));
/// ```
pub fn zero_one<S: Space, I: IntoIterator<Item = (S::Node, u64)>>(
    space: S,
    moves: impl Fn(S::Node) -> I,
) -> impl Graph<Space = S, Cost = ZeroOne> {
    Implicit(space, moves, ZeroOne)
}

/// A graph in which `moves` returns pairs of a node and any cost. O(1).
///
/// ```
/// let line = shared::graph::weighted(0..=100, |x| [(x - 1, 1), (x + 1, 2), (2 * x, 5)]);
/// assert_eq!(shared::search(&line, [5]).distance_to(17), Some(5 + 1 + 5 + 1));
/// ```
pub fn weighted<S: Space, I: IntoIterator<Item = (S::Node, u64)>>(
    space: S,
    moves: impl Fn(S::Node) -> I,
) -> impl Graph<Space = S, Cost = Weighted> {
    Implicit(space, moves, Weighted)
}

struct Implicit<S, F, C>(S, F, C);

impl<S: Space, F: Fn(S::Node) -> I, I, C: Cost> Graph for Implicit<S, F, C>
where
    I: IntoIterator<Item = (S::Node, u64)>,
{
    type Space = S;
    type Cost = C;

    fn space(&self) -> &S {
        &self.0
    }

    #[inline(always)]
    fn edges(&self, space: &mut S, nodes: &[u32], mut visit: impl FnMut(usize, usize, u64)) {
        for &from in nodes {
            for (to, cost) in self.1(space.node(from as _)) {
                if let Some(to) = space.enter(to) {
                    visit(from as _, to, cost);
                }
            }
        }
    }
}
