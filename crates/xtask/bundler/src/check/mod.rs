//! What rustc has to say of a file.

mod editions;
mod held_output;
mod novelties;
mod rustc;

pub use editions::editions;
pub use held_output::held_output;
pub use novelties::novelties;
pub use rustc::Rustc;
