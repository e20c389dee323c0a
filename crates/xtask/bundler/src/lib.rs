//! Turns a binary crate and its libraries into one source file.
//!
//! | Stage | Result |
//! |---|---|
//! | `load` | one flat text for each crate |
//! | `resolve` | its items, and where each path leads |
//! | `prune` | the items that the solution can reach |
//! | `emit` | the file |
//! | `check` | what rustc has to say of that file |
//!
//! Each imports only from those before it, and from `syntax`. Every stage edits the
//! author's text. There is no type inference: where a name could mean several
//! things, all are kept.

mod check;
mod emit;
mod load;
mod prune;
mod resolve;
mod syntax;

use anyhow::Result;
use cargo_metadata::Edition;
use check::Rustc;
use emit::{File, Style};
use load::{source_at, Crate, Source};
use prune::Doubts;
use std::path::Path;

/// What to bundle, and for which judge.
pub struct Order<'a> {
    pub manifest: &'a Path,
    /// The name of the binary target.
    pub binary: &'a str,
    /// The edition that the file is compiled under, and then the others that the judge offers.
    pub editions: &'a [Edition],
    /// The judge's largest file, in bytes with CRLF line ends.
    pub limit: usize,
    /// The 75 of the judge's Rust 1.75, if that is known.
    pub release: Option<u32>,
    /// What the judge adds to rustc's command. A dependency that is an `--extern=` there is left out.
    pub flags: &'a [String],
}

pub struct Bundle {
    pub source: String,
    /// The size of the readable file, if that is over the limit and `source` is the compact one.
    pub readable_size: Option<usize>,
    /// Why the file may behave unlike its sources, lose output, or fail to compile on the judge.
    pub objection: Option<String>,
    /// The files that it is made from, but for those of a registry, which never change.
    pub sources: Vec<Source>,
}

pub fn bundle(order: &Order) -> Result<Bundle> {
    let externs = order.flags.iter().filter_map(|flag| flag.strip_prefix("--extern="));
    let provided: Vec<&str> = externs.filter_map(|pair| pair.split('=').next()).collect();
    let crates = load::load_all(order.manifest, order.binary, &provided)?;
    let (rustc, edition) = (Rustc { flags: order.flags }, order.editions[0]);
    // Freeing the index of a large crate would take a tenth of the time, just before the process ends.
    let program = &*std::mem::ManuallyDrop::new(resolve::resolve(&crates)?);
    let mut doubts = Doubts::of(program);
    loop {
        let kept = prune::prune(program, &doubts)?;
        let draft = emit::draft(program, &kept, !doubts.is_cautious())?;
        let readable = draft.render(Style::Commented)?;
        let is_trial = draft.has_libraries() && !doubts.is_cautious();
        let (errors, objection) = std::thread::scope(|scope| {
            let objection = scope.spawn(|| objection(order, &crates, &readable));
            let errors = is_trial.then(|| rustc.errors(&readable.text, edition));
            (errors, objection.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        if doubts.reconsider(&errors.transpose()?.unwrap_or_default()) {
            continue;
        }
        let size = |text: &str| text.len() + text.matches('\n').count();
        let (mut source, mut readable_size) = (readable.text, None);
        if size(&source) > order.limit {
            source = draft.render(Style::Readable)?.text;
        }
        if size(&source) > order.limit && draft.has_libraries() {
            (readable_size, source) = (Some(size(&source)), draft.render(Style::Compact)?.text);
        }
        return Ok(Bundle {
            source,
            readable_size,
            objection: objection?,
            sources: sources(&crates),
        });
    }
}

fn sources(crates: &[Crate]) -> Vec<Source> {
    let mut sources = Vec::new();
    for Crate { package, files, .. } in crates.iter().filter(|it| it.package.source.is_none()) {
        let scripts = package.targets.iter().filter(|it| it.is_custom_build());
        let others = scripts.map(|it| &it.src_path).chain([&package.manifest_path]);
        sources.extend(files.iter().cloned().chain(others.map(|it| source_at(it.into()))));
    }
    sources
}

fn objection(order: &Order, crates: &[Crate], file: &File) -> Result<Option<String>> {
    let (rustc, edition) = (Rustc { flags: order.flags }, order.editions[0]);
    let objections = [
        check::editions(rustc, file, crates, order.editions)?,
        order.release.and_then(|release| check::novelties(rustc, &file.text, edition, release)),
        check::held_output(rustc, file, crates, edition)?,
    ];
    Ok(objections.into_iter().flatten().reduce(|all, next| all + "\n" + &next))
}
