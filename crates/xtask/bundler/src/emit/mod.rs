//! Writes the file: the solution, and a module for each library with what was kept of it.

mod compact;
mod format;
mod imports;
mod items;
mod licence;
mod merge;
mod order;
mod relocate;
mod sharing;

use crate::load::SOLUTION;
use crate::prune::Kept;
use crate::resolve::Program;
use crate::syntax::CrateId;
use anyhow::{Context, Result};
use merge::Merges;
use std::ops::Range;

const BANNER: &str =
    "// What follows is generated: the parts of its libraries that the solution uses.\n";
const BANNER_ABOVE: &str =
    "// What follows is generated: the parts of its libraries that the solution uses.\n\
    // They stand first here, out of the reach of the solution's own macros.\n";

#[derive(Clone, Copy)]
pub enum Style {
    Commented,
    Readable,
    Compact,
}

/// The file before its libraries are laid out.
pub struct Draft {
    solution: String,
    /// Where in the solution the libraries go.
    gap: usize,
    libraries: Vec<Library>,
}

struct Library {
    krate: CrateId,
    notice: String,
    module: String,
}

pub struct File {
    pub text: String,
    /// The bytes that each library takes. The rest is the solution.
    pub libraries: Vec<(CrateId, Range<usize>)>,
}

/// Unless it `merges`, each library keeps all its modules.
pub fn draft(program: &Program, kept: &Kept, merges: bool) -> Result<Draft> {
    let merges = if merges { Merges::new(program, kept) } else { Merges::default() };
    let (layout, mut notices) =
        (relocate::Layout::new(program, merges), licence::Notices::default());
    let solution = items::text(&layout, kept, SOLUTION)?.trim_end().to_owned() + "\n";
    let mut libraries = Vec::new();
    for krate in
        program.crates[1..].iter().filter(|krate| kept.nodes[program.roots[krate.id].module])
    {
        let (name, text) = (&layout.modules[krate.id], items::text(&layout, kept, krate.id)?);
        // Cargo does not show the warnings of dependencies either.
        let module = format!("#[allow(warnings)]\nmod {name} {{\n{text}\n}}");
        let module = if krate.is_local() { order::downwards(module, &solution) } else { module };
        libraries.push(Library { krate: krate.id, notice: notices.of(krate, &text)?, module });
    }
    let gap = if program.solution_captures(&kept.nodes) {
        format::first_item(&solution)?
    } else {
        solution.len()
    };
    Ok(Draft { solution, gap, libraries })
}

impl Draft {
    pub fn has_libraries(&self) -> bool {
        !self.libraries.is_empty()
    }

    pub fn render(&self, style: Style) -> Result<File> {
        let (before, after) = self.solution.split_at(self.gap);
        let mut file = File { text: before.to_owned(), libraries: Vec::new() };
        if self.has_libraries() {
            file.text = file.text + "\n" + if after.is_empty() { BANNER } else { BANNER_ABOVE };
        }
        for Library { krate, notice, module } in &self.libraries {
            let start = file.text.len();
            let module = match style {
                Style::Commented => format::format(module),
                Style::Readable => {
                    format::without_comments(module).and_then(|bare| format::format(&bare))
                }
                Style::Compact => compact::compact(module),
            };
            file.text += &format!("\n{notice}{}", module.context("the bundler broke a library")?);
            file.libraries.push((*krate, start..file.text.len()));
        }
        if !after.is_empty() {
            file.text += &format!("\n// The generated part ends here.\n\n{after}");
        }
        Ok(file)
    }
}

impl File {
    /// The same without the solution and the libraries that are not `wanted`.
    pub fn only(&self, wanted: impl Fn(CrateId) -> bool) -> Self {
        let mut part = Self { text: "fn main() {}\n".to_owned(), libraries: Vec::new() };
        for (krate, range) in self.libraries.iter().filter(|(krate, _)| wanted(*krate)) {
            part.libraries.push((*krate, part.text.len()..part.text.len() + range.len()));
            part.text += &self.text[range.clone()];
        }
        part
    }

    pub fn crate_at(&self, byte: usize) -> CrateId {
        self.libraries
            .iter()
            .find(|(_, range)| range.contains(&byte))
            .map_or(SOLUTION, |(krate, _)| *krate)
    }
}
