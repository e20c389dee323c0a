//! Problems, cases and verdicts.
//!
//! The commands and the benchmark stand on this crate. It is internal to the workspace.

pub mod build;
pub mod cases;
pub mod compare;
pub mod excerpt;
pub mod names;
pub mod problem;
pub mod process;
pub mod supervisor;
pub mod verdict;
pub mod workspace;
