//! Looks for the cause of a wrong answer.

use crate::judging::Tally;
use crate::report;
use anyhow::Result;
use compare::excerpt::printable;
use judge::run::Runner;
use judge::workspace::build::{self, Profile, Wanted};
use judge::workspace::{cases, Comparison, Problem, Workspace};

/// Says what the likely cause is of the cases that `tally` has as WA, if there are any.
pub fn explain(workspace: &Workspace, problem: &Problem, runner: &mut Runner, tally: &Tally) {
    if tally.wrong.is_empty() {
        return;
    }
    // The verdicts stand, whatever goes wrong here.
    if let Ok(Some((case, overflow))) = first_overflow(workspace, problem, runner, &tally.wrong) {
        let case = printable(case.as_bytes());
        report::note(&format!("with overflow checks, {case} stops at {overflow}"));
    } else if let Comparison::Rule(_) = problem.comparison {
        let name = &problem.name;
        report::note(&format!("if other outputs are right too, run `just new {name} --checker`"));
    }
}

fn first_overflow(
    workspace: &Workspace,
    problem: &Problem,
    runner: &mut Runner,
    names: &[String],
) -> Result<Option<(String, String)>> {
    let wanted = Wanted { is_quiet: true, ..Wanted::solutions(Profile::Checked) };
    let trial = build::build(workspace, &[problem], &wanted)?.trial(problem, None)?;
    for case in cases::find(&problem.cases_dir).iter().filter(|case| names.contains(&case.name)) {
        if let Some(overflow) = trial.overflow(runner, case.files()?, &workspace.root)? {
            return Ok(Some((case.name.clone(), overflow)));
        }
    }
    Ok(None)
}
