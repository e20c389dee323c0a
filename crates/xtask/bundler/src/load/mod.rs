//! Reads each crate of a program into one text, as cargo would have it compiled.

mod attributes;
mod builtins;
mod caller;
mod cargo;
mod cfg;
mod comments;
mod empty_macros;
mod flatten;
mod keywords;
mod krate;

pub use caller::decide_for;
pub use cargo::load_all;
pub use krate::{source_at, Crate, Source, SOLUTION};
