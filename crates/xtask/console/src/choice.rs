//! The problem and the cases that the user's words name.

use crate::report;
use anyhow::{anyhow, ensure, Context, Result};
use judge::workspace::cases::{self, Case};
use judge::workspace::{names, Problem, Workspace};
use std::path::{Path, PathBuf};

/// `just` runs each command at the root, and says here where the user is.
const INVOKED_IN: &str = "XTASK_INVOKED_IN";

/// The name of the problem in whose folder the user is.
pub fn current(workspace: &Workspace) -> Option<&str> {
    let given = std::env::var_os(INVOKED_IN).map(PathBuf::from);
    workspace.owner(&given.or(std::env::current_dir().ok())?)
}

/// What was `typed` for a problem, or else the current one.
pub fn or_current<'a>(workspace: &'a Workspace, typed: Option<&'a str>) -> Result<&'a str> {
    typed.or(current(workspace)).context("name a problem, or run this in its folder")
}

/// The same, or else the problem whose source was saved last.
pub fn or_last_saved<'a>(workspace: &'a Workspace, typed: Option<&'a str>) -> Result<&'a str> {
    or_current(workspace, typed).or_else(|_| {
        let name = workspace.last_saved().context("there is no problem; `just new` creates one")?;
        report::note(&format!("taking the problem {name}, whose source was saved last"));
        Ok(name)
    })
}

/// The words for a problem and a case. In a problem's folder, a single one is the case, unless it is
/// the whole name of a problem.
pub fn problem_and_case<'a>(
    workspace: &'a Workspace,
    first: Option<&'a str>,
    second: Option<&'a str>,
) -> (Option<&'a str>, Option<&'a str>) {
    let is_problem = second.is_some() || first.is_some_and(|it| workspace.named(it).is_some());
    match current(workspace) {
        Some(current) if !is_problem => (Some(current), first),
        _ => (first, second),
    }
}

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
