//! Graphs. Each has a [`Space`] of nodes, and edges from a closure or from a list.
//!
//! The constructor fixes the cost of the edges, and with it the algorithm that
//! [`search`](crate::search()) runs.

mod adjacency;
mod closures;
mod edge;
mod edge_list;
mod forest;
mod properties;
mod read;
mod signed_list;
mod weighted_list;

pub use crate::traverse::{Signed, Unit, Weighted, ZeroOne};
pub use closures::{signed, unit, unit_timed, weighted, weighted_timed, zero_one, zero_one_timed};
pub use edge::{Edge, SignedEdge, WeightedEdge};
pub use edge_list::{directed, undirected, EdgeList};
pub(crate) use forest::forest_of;
pub use forest::{spanning_forest, Forest};
pub use properties::{Property, ACYCLIC, CONNECTED, FOREST, SIMPLE, SIMPLE_ONE_WAY};
pub use signed_list::{directed_signed, undirected_signed, SignedList};
pub use weighted_list::{directed_weighted, undirected_weighted, WeightedList};

use crate::space::Space;
use crate::traverse::{Cost, Step};

/// What [`search`](crate::search()) walks. It is sealed.
pub trait Graph {
    /// Its nodes.
    type Space: Space;
    /// What its edges cost.
    type Cost: Cost;

    /// Whether nodes are made up as a search goes, rather than known beforehand.
    #[doc(hidden)]
    const IS_OPEN_ENDED: bool = false;

    #[doc(hidden)]
    fn fresh_numbering(&self) -> Numbers<Self>;

    /// Visits each step from the node with the number `from`, which lies at `distance`.
    #[doc(hidden)]
    fn steps(
        &self,
        numbering: &mut Numbers<Self>,
        from: u32,
        distance: u64,
        visit: impl FnMut(Step),
    );

    /// Starts to bring the edges of a node into the cache.
    #[doc(hidden)]
    fn prefetch(&self, _number: u32) {}

    /// Whether a number of the space is a node of the graph, and not a wall.
    #[doc(hidden)]
    fn has(&self, _number: u32) -> bool {
        true
    }

    /// Whether the edges of a node depend on its distance.
    #[doc(hidden)]
    fn is_timed(&self) -> bool {
        false
    }

    /// Whether each edge between two nodes is known to have a reverse.
    #[doc(hidden)]
    fn is_two_way(&self) -> bool {
        false
    }
}

/// The type of the nodes of the graph `G`.
pub type Node<G> = <<G as Graph>::Space as Space>::Node;

/// How the nodes of the graph `G` are numbered.
pub(crate) type Numbers<G> = <<G as Graph>::Space as Space>::Numbering;
