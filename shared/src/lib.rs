#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

// From the ground up: each module imports only from those before it.
mod integer;
mod property_kind;

#[cfg(feature = "invent")]
#[macro_use]
pub mod hook;

#[cfg(not(feature = "invent"))]
macro_rules! describe {
    ($($want:tt)*) => {};
}

#[cfg(feature = "trace")]
#[macro_use]
pub mod sight;

#[cfg(not(feature = "trace"))]
macro_rules! trace {
    ($($report:tt)*) => {};
}

mod io;

pub mod arguments;

mod space;

mod graphs;

mod algorithms;

mod search;

pub mod grid;

mod formats;

mod testing;

pub mod graph;
pub mod prelude;

pub use algorithms::{heavy_order::Slope, path_counts::Shortest, unsigned::Unsigned};
pub use io::{interact, run, run_on, run_on_files, with_stack};
pub use io::{Error, Integer, Or, OrPrint, Print, Readable, Reader, Result, Writer};
pub use io::{Several, Single, DIGITS, LETTERS, LOWERCASE, UPPERCASE};
pub use search::distance::{distances::Distances, k_shortest::KShortest, path::Path, paths::Paths};
pub use search::distance::{real::RealDistances, signed::SignedDistances};
pub use search::structure::{components::Components, fold::Folded, spanning::RealForest};
pub use search::structure::{
    condensation::Condensation, matching::Matching, successors::Successors,
};
pub use search::tree::centroids::{Member, Piece};
pub use search::tree::{one::Tree, path_fold::PathFold, rooted::RootedTree};
pub use search::{difference_sets::DifferenceSets, disjoint_sets::DisjointSets};
pub use search::{search, search_all, AllNodes, Limited, Search, Starts};
pub use space::{Bounded, Hashed, Nodes, PerNode, Space};
pub use testing::{check, generate, interactor, Random};
