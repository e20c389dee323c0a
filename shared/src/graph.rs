//! Graphs. Each has a [`Space`](crate::Space) of nodes, and edges from a closure or from a list.
//!
//! A graph's type says what its edges cost, whether they go both ways, and whether they depend on
//! the time. That picks the algorithm, and decides which questions a search offers.

pub use crate::formats::properties::{
    Property, ACYCLIC, CONNECTED, FOREST, SIMPLE, SIMPLE_ONE_WAY,
};
pub use crate::graphs::cost::{Cost, RealCost, Signed, Unit, Weighted, ZeroOne, ZeroOneCell};
pub use crate::graphs::edge::Edge;
pub use crate::graphs::edge_indices::EdgeIndices;
pub use crate::graphs::edge_list::{directed, directed_real, directed_signed, directed_weighted};
pub use crate::graphs::edge_list::{undirected, undirected_real, undirected_signed};
pub use crate::graphs::edge_list::{undirected_weighted, EdgeList};
pub use crate::graphs::indexed::{indexed, EdgeIndex, Indexed};
pub use crate::graphs::kind::{ByMoves, Is, Listed, OneWay, Positional, Timed, Timeless, TwoWay};
pub use crate::graphs::moves::{real, signed, unit, weighted, zero_one, Moves};
pub use crate::graphs::timed::{unit_timed, weighted_timed, zero_one_timed};
pub use crate::graphs::{Graph, Node};
pub use crate::search::structure::spanning::{spanning_forest, Forest};
