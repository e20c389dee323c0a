//! The sets of nodes that graphs are made on, and their numbering from 0.

mod hashed;
mod numbering;
mod product;
mod range;

pub use hashed::Hashed;
pub use numbering::{Bounded, Nodes, Space};
pub(crate) use numbering::{Numbering, SealedSpace};
pub use product::{pairs, Pairs};
