//! The questions about distances from the starts, and about the paths that have them.

mod both_ends;
mod count;
mod distances;
mod each_start;
mod nearest;
mod path;
mod path_edges;
mod paths;
mod reverse;
mod signed;

pub use distances::Distances;
pub use path::Path;
pub use paths::Paths;
pub use signed::SignedDistances;
