//! The problem and the cases that the user's words name.

use crate::report;
use anyhow::{anyhow, ensure, Result};
use judge::workspace::cases::{self, Case};
use judge::workspace::{names, Problem, Workspace};
use std::path::Path;

/// The problem that `typed` names, or is a part of the name of.
pub fn find_problem(workspace: &Workspace, typed: &str) -> Result<Problem> {
    let completed = workspace.complete(typed)?;
    if let Some(name) = completed {
        report::note(&format!("taking the problem {name}"));
    }
    workspace.problem(completed.unwrap_or(typed))
}

/// The same for commands that store cases, which must not guess.
pub fn problem_by_whole_name(workspace: &Workspace, typed: &str) -> Result<Problem> {
    workspace.problem(typed).map_err(|error| match workspace.complete(typed) {
        Ok(None) => error,
        Ok(Some(_)) => anyhow!("{error}\nthis command stores cases, so it needs the whole name"),
        Err(_) => anyhow!("{error}\n`just new <name>` creates a problem"),
    })
}

/// The case with this name or file name, the cases in this folder, or the one that it is a part of.
pub fn select_cases(
    workspace: &Workspace,
    problem: &Problem,
    typed: Option<&str>,
) -> Result<Vec<Case>> {
    let (cases, folder) = (cases::find(&problem.cases_dir), workspace.shown(&problem.cases_dir));
    ensure!(!cases.is_empty(), "no cases in {folder}; `just add {}` stores one", problem.name);
    let Some(typed) = typed else { return Ok(cases) };
    // Cases are named with `/`, and from the problem's folder.
    let path = workspace.root.join(typed.replace('\\', "/"));
    let wanted = path.strip_prefix(&problem.cases_dir).map_or(typed.into(), Path::to_string_lossy);
    let wanted = &*wanted.replace('\\', "/");
    let stem = [".in", ".out", ".ans"].iter().find_map(|extension| wanted.strip_suffix(extension));
    let (chosen, mut others): (Vec<Case>, Vec<Case>) = cases
        .into_iter()
        .partition(|case| Path::new(&case.name).starts_with(wanted) || Some(&*case.name) == stem);
    if chosen.is_empty() {
        let name = names::complete("case", wanted, others.iter().map(|case| case.name.as_str()))?
            .to_owned();
        report::note(&format!("taking the case {name}"));
        others.retain(|case| case.name == name);
        return Ok(others);
    }
    Ok(chosen)
}
