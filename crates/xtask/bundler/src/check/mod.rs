//! What rustc has to say of a file.

mod editions;
mod rustc;

pub use editions::{editions, Origin};
pub use rustc::Rustc;
