//! Checked fast I/O and shortest-path searches for contest solutions.
#![warn(missing_docs)]

mod adjacency;
pub mod arguments;
mod bfs;
mod count;
mod edge_list;
pub mod graph;
mod helpers;
mod integer;
mod pages;
mod quick;
mod random;
mod reader;
mod run;
mod search;
mod space;
mod values;
mod writer;
mod zero_one;

pub use count::Shortest;
pub use helpers::{check, generate};
pub use integer::Integer;
pub use random::Random;
pub use reader::Reader;
pub use run::{run, run_on};
pub use search::{search, Distances, Search};
pub use space::Space;
pub use writer::Writer;

/// Any failure, with a one-line message. `?` converts other errors and strings into it.
pub type Error = Box<dyn std::error::Error>;

/// What a solution and everything that can fail in this crate return.
pub type Result<T = ()> = std::result::Result<T, Error>;
