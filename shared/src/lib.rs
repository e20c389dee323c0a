#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod adjacency;
pub mod arguments;
mod bfs;
mod components;
mod count;
mod dijkstra;
mod edge_list;
pub mod graph;
pub mod grid;
mod hashed;
mod helpers;
mod in_order;
mod integer;
mod literal;
mod pages;
mod pairs;
mod path;
mod print;
mod quick;
mod random;
mod readable;
mod reader;
mod run;
mod search;
mod space;
mod values;
mod weighted_list;
mod writer;
mod zero_one;

pub use count::Shortest;
pub use hashed::Hashed;
pub use helpers::{check, generate};
pub use integer::Integer;
pub use pairs::{pairs, Pairs};
pub use path::Path;
pub use print::Print;
pub use random::Random;
pub use readable::Readable;
pub use reader::Reader;
pub use run::{interact, run, run_on};
pub use search::{search, Distances, Search};
pub use space::Space;
pub use writer::Writer;

/// Any failure, with a one-line message. `?` converts other errors and strings into it.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// What a solution and everything that can fail in this crate return.
pub type Result<T = ()> = std::result::Result<T, Error>;
