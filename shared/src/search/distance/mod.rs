//! The questions about distances from the starts, and about the paths that have them.

mod both_ends;
mod count;
pub mod distances;
mod each_start;
pub mod k_shortest;
mod nearest;
pub mod path;
mod path_edges;
pub mod paths;
pub mod real;
pub mod signed;
