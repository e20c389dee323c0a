//! Invents a program's input while the program reads it.
//!
//! `stress` builds the program with this crate under the name `shared`. It offers all that the
//! library does, and answers the library's hook. The reader parses the invented text as it would
//! any input, so the recorded text replays exactly.

pub mod protocol;
pub mod span;

#[cfg(feature = "engine")]
mod engine;

#[cfg(feature = "engine")]
pub use shared::*;
