//! The questions about a tree that hangs from a root. `rooted.rs` makes it, and the others add to it.

pub mod centroids;
pub mod one;
pub mod path_fold;
mod paths;
mod rerooting;
pub mod rooted;
