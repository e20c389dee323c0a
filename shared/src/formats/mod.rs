//! Reading and printing the structures that statements have.

mod edges;
mod grids;
mod marked_grids;
mod node_values;
mod ordered;
mod promised_edges;
pub mod properties;
