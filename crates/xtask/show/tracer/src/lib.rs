//! Records the searches of a program, and where it reads grids and graphs.
//!
//! `show` builds the program with this crate under the name `shared`. It offers all that the library
//! does, and writes what the library's hook hears to a file, as one [`trace::Event`] after another.

pub mod trace;

#[cfg(feature = "engine")]
mod engine;

#[cfg(feature = "engine")]
pub use shared::*;
