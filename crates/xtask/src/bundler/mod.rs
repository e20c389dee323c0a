//! Turns a binary crate and its libraries into one source file.
//!
//! | Stage | Modules | Result |
//! |---|---|---|
//! | load | `crates`, `load`, `attributes`, `cfg`, `builtins` | one flat text for each crate |
//! | resolve | `index`, `calls`, `expand`, `mentions`, `resolve` | its items, and where each path leads |
//! | prune | `prune`, `conditions`, `refusal` | the items that the solution can reach |
//! | emit | `emit`, `relocate`, `tidy`, `licence` | the file |
//!
//! Every stage edits the author's text and none prints a syntax tree, so literals stay byte for
//! byte. There is no type inference: where a name could mean several things, all are kept.

mod attributes;
mod builtins;
mod calls;
mod cfg;
mod conditions;
mod crates;
mod edits;
mod emit;
mod expand;
mod index;
mod licence;
mod load;
mod mentions;
mod model;
mod prune;
mod refusal;
mod relocate;
mod resolve;
mod tidy;
mod tokens;

use anyhow::Result;
use cargo_metadata::Package;

/// The single-file form of the binary target `binary` of `package`.
pub fn bundle(package: &Package, binary: &str) -> Result<String> {
    let crates = crates::load_all(package, binary)?;
    let program = index::index(&crates)?;
    let kept = prune::prune(&program);
    refusal::check(&program, &kept)?;
    emit::emit(&program, &kept)
}
