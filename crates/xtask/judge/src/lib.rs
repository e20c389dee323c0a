//! Problems, cases and verdicts.
//!
//! `cargo xtask` and each problem's `cargo test` both stand on this crate, so they find and judge
//! cases alike. It is internal to the workspace, apart from [`assert_cases`].

pub mod build;
pub mod cases;
pub mod compare;
pub mod excerpt;
mod harness;
pub mod names;
pub mod problem;
pub mod process;
pub mod supervisor;
pub mod verdict;
pub mod workspace;

pub use harness::assert_cases;
