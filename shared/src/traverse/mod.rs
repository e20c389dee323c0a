//! The algorithms, on numbered nodes. They know neither where edges come from nor what was asked.
//!
//! | Files | What they hold |
//! |---|---|
//! | `edges`, `cost` | What a traversal needs of a graph, and which traversal a graph gets |
//! | `breadth_first`, `zero_one`, `dijkstra` | The three searches by distance |
//! | `depth_first`, `bellman_ford`, `kruskal` | The textbook's others |
//! | `shortest_edges`, `flood`, `many_starts` | Further loops, each for a few questions |
//! | `explored`, `trail` | Ways to remember what a traversal met |
//! | the rest | Containers, each with one trick |
//!
//! The closures of the innermost loops are `inline(always)`: a grid calls one at several places,
//! and left as a call it takes twice as long.

mod bellman_ford;
mod breadth_first;
mod cost;
mod depth_first;
mod dijkstra;
mod disjoint_sets;
mod edges;
mod explored;
mod flood;
mod frontier;
mod kruskal;
mod many_starts;
mod queue;
mod radix_heap;
mod seen;
mod shortest_edges;
mod table;
mod trail;
mod zero_one;

pub use bellman_ford::bellman_ford;
pub use cost::{Cost, Signed, Unit, Weighted, ZeroOne};
pub use depth_first::{depth_first, Turn};
pub use disjoint_sets::DisjointSets;
pub use edges::{assert_fits, Arrival, Edges, Step, Visit};
pub use explored::Explored;
pub use flood::Flood;
pub use frontier::Frontier;
pub use kruskal::kruskal;
pub use many_starts::{spread, LANES};
pub use shortest_edges::{tight_edges, TightEdge};
pub use table::Table;
pub use trail::Trail;
