//! What a graph is, and the graphs of lists and of closures. No algorithm is here.

pub mod adjacency;
pub mod cost;
pub mod edge;
pub mod edge_indices;
pub mod edge_list;
pub mod indexed;
pub mod kind;
pub mod moves;
#[cfg(feature = "trace")]
pub mod report;
pub mod shortcuts;
pub mod timed;

use crate::space::Space;
use cost::Cost;
use edge::Step;
use kind::Directions;
use shortcuts::{Storage, Walls};

/// What [`search`](crate::search()) walks.
///
/// Its three methods are all that a question needs, and know a node by its number. Its supertraits
/// let the searches go faster on some graphs, and keep other crates from implementing it.
pub trait Graph: Storage<<Self as Graph>::Cost> + Walls {
    /// Its nodes.
    type Space: Space;
    /// What its edges cost, such as [`Unit`](cost::Unit) or [`Weighted`](cost::Weighted).
    type Cost: Cost;
    /// Which ways they lead: [`OneWay`](kind::OneWay), [`TwoWay`](kind::TwoWay) or
    /// [`ByMoves`](kind::ByMoves).
    type Ways;
    /// Whether they depend on the distance so far: [`Timeless`](kind::Timeless) or
    /// [`Timed`](kind::Timed).
    type Time;

    /// The space before any search. Each search works on a copy, which may grow.
    fn space(&self) -> &Self::Space;

    /// Visits each edge from the node `from`, which lies at `distance`. A loop is visited once.
    #[track_caller]
    fn steps(
        &self,
        space: &mut Self::Space,
        from: u32,
        distance: u64,
        visit: impl FnMut(Step<Self::Cost>),
    );

    /// Whether each edge has one that leads back.
    fn directions(&self) -> Directions;
}

/// The type of the nodes of the graph `G`.
pub type Node<G> = <<G as Graph>::Space as Space>::Node;
