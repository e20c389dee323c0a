//! Finds where a solution can lose or reorder the output that its writer holds.
//!
//! rustc says what is called, so aliases, conditions and dead code need no rule here. `calls` reads
//! that from its LLVM IR, and `flow` follows each path through those calls.

mod calls;
mod flow;

use super::rustc::Rustc;
use crate::emit::File;
use crate::load::{Crate, SOLUTION};
use crate::syntax::tokens::{self, trees, Tokens};
use anyhow::Result;
use cargo_metadata::Edition;
use flow::{Fault, Harm};
use std::fs;

/// All ways to print or to exit take one of these words, if only to import it.
const SUSPECTS: [&str; 4] = ["print", "println", "stdout", "exit"];

const LOSES: &str = "this exit can drop output that a writer still holds; write `return Ok(())`, \
                     or call `.flush()?` on the writer first";
const OVERTAKES: &str =
    "this can print ahead of output that a writer still holds; print all in one \
                         way, such as `writeln!(output, ..)?`, and debug with `eprintln!`";

/// The first line at which `file` can do so, with its cure.
pub fn held_output(
    rustc: Rustc,
    file: &File,
    crates: &[Crate],
    edition: Edition,
) -> Result<Option<String>> {
    let mut own = vec![&crates[SOLUTION]];
    let libraries = file.libraries.iter().map(|(krate, _)| &crates[*krate]);
    let (shared, others): (Vec<_>, Vec<_>) = libraries.partition(|it| it.name() == "shared");
    own.extend(others.into_iter().filter(|it| !it.third_party));
    if shared.is_empty() || !own.iter().any(|krate| is_suspect(&krate.text)) {
        return Ok(None);
    }
    // A file that does not compile gets that error instead.
    let Some(ir) = rustc.llvm_ir(&file.text, edition)? else { return Ok(None) };
    let lines: Vec<&str> = file.text.split_inclusive('\n').collect();
    let starts = lines.iter().scan(0, |at, line| Some(std::mem::replace(at, *at + line.len())));
    let owners: Vec<&Crate> = starts.map(|start| &crates[file.crate_at(start)]).collect();
    let is_shared = |line: usize| owners[line - 1].name() == "shared";
    let Some(Fault { harm, trace }) = flow::first_fault(&calls::read(&ir), &is_shared) else {
        return Ok(None);
    };
    let is_own = |line: &usize| own.iter().any(|krate| krate.id == owners[line - 1].id);
    let Some(line) = trace.into_iter().find(is_own) else { return Ok(None) };
    let advice = if harm == Harm::Loses { LOSES } else { OVERTAKES };
    let place = place_of(&lines, line - 1, owners[line - 1]);
    Ok(Some(format!("{place}: {advice}\n    {:.100}", lines[line - 1].trim())))
}

fn is_suspect(source: &str) -> bool {
    let mut is_suspect = false;
    tokens::walk(&trees(source.parse().unwrap_or_default()), &mut |list, at| {
        let is_method = at > 0 && list.is_punct(at - 1, '.') && !list.is_punct(at + 1, '!');
        is_suspect |= !is_method && SUSPECTS.iter().any(|word| list.is_word(at, word));
    });
    is_suspect
}

/// The file and line of `krate` that `lines[at]` came from. Of several with its text, that is the
/// one whose neighbours agree furthest.
fn place_of(lines: &[&str], at: usize, krate: &Crate) -> String {
    let same = |(ours, theirs): &(&&str, &&str)| ours.trim() == theirs.trim();
    let mut found = Vec::new();
    for (path, _) in &krate.files {
        let text = fs::read_to_string(path).unwrap_or_default();
        let own: Vec<&str> = text.lines().collect();
        for line in (0..own.len()).filter(|&line| same(&(&lines[at], &own[line]))) {
            let before = lines[..at].iter().rev().zip(own[..line].iter().rev()).take_while(same);
            let after = lines[at..].iter().zip(&own[line..]).take_while(same);
            found.push((before.count() + after.count(), path, line + 1));
        }
    }
    match found.into_iter().max() {
        Some((_, path, line)) => format!("{}:{line}", path.display()),
        None => format!("the crate {}", krate.package.name),
    }
}
