//! The short trial of a submission on the largest inputs, which follows `copy`.

use super::{findings, largest, setup};
use crate::search::attempt::Failure;
use crate::search::hunt::{Asking, Hunt};
use crate::search::sweep::{Seen, Sweep};
use anstream::{eprint, eprintln, stderr};
use anyhow::{bail, Context, Result};
use authoring::templates;
use compare::excerpt::{block, printable};
use console::report::{self, BOLD, GOOD};
use judge::run::Program;
use judge::verdict::{Panic, Verdict};
use judge::workspace::build::{Profile, Wanted};
use judge::workspace::{cases, Problem, Workspace};
use std::fs;
use std::path::Path;
use std::time::Duration;

/// The most bytes of an input.
const ROOM: u64 = 10 << 20;
/// No input is begun after this long.
const TIME: Duration = Duration::from_secs(2);
/// The same sources always get the same inputs.
const SEED: u64 = 1;
const SHOWN_LINES: usize = 4;

/// Times `submission`, and runs a build with overflow checks beside it. It is an error if it overflows or
/// breaks a limit; all else is only a note. Returns a summary if there is no need to try it again.
pub fn try_largest(
    workspace: &Workspace,
    mut problem: Problem,
    submission: Program,
    inventor: &Path,
) -> Result<Option<String>> {
    templates::ignore_untouched(workspace, &mut problem)?;
    let (mut hunt, seen) = match sweep(workspace, &problem, submission, inventor) {
        Ok(swept) => swept,
        Err(error) => {
            let reason = format!("{error:#}");
            let reason = reason.lines().next().unwrap_or_default();
            report::note(&format!("the largest inputs were not tried: {reason}"));
            return Ok(None);
        }
    };
    if let Some((name, failure)) = &seen.failure {
        return report_failure(workspace, &problem, &mut hunt, name, failure).map(|()| None);
    }
    if let Some(failure) = &seen.lesser_failure {
        let outcome = &failure.judgement.outcome;
        let what = Panic::of(outcome).map_or(failure.judgement.verdict.to_string(), |panic| {
            printable(panic.blame(outcome, &workspace.root).lines().next().unwrap_or("").as_bytes())
        });
        report::note(&format!(
            "it fails on a large input that the statement may rule out ({what}); see `just stress {} --largest`",
            problem.name
        ));
        return Ok(None);
    }
    if seen.passed == 0 {
        let reason = seen.skips.keys().next().map_or("none was invented", String::as_str);
        report::note(&format!("the largest inputs were not tried: {reason}"));
        return Ok(None);
    }
    let (passed, worst) = (report::count(seen.passed, "large input"), seen.worst(problem.limits));
    let more = if seen.is_late { "; `just stress --largest` tries more" } else { "" };
    let limits =
        largest::limits(&seen, ROOM).into_iter().chain(findings::of_unbounded(&seen.unbounded));
    let notes: String = limits.map(|it| format!("{BOLD}note:{BOLD:#} {it}\n")).collect();
    let summary = format!("{notes}{GOOD}{passed} ran{GOOD:#} with no overflow; {worst}{more}");
    eprintln!("{summary}");
    Ok(Some(summary))
}

fn sweep(
    workspace: &Workspace,
    problem: &Problem,
    submission: Program,
    inventor: &Path,
) -> Result<(Hunt, Seen)> {
    if problem.is_interactive() {
        bail!("the input of an interactive problem cannot be invented");
    }
    let wanted = Wanted { is_quiet: true, ..Wanted::solutions(Profile::Stress) };
    let mut hunt = setup::hunt(workspace, problem, inventor, wanted, false)?;
    (hunt.programs.timed, hunt.asking) = (Some(submission), Asking::OnFailure);
    let survey = setup::survey(&mut hunt, &cases::find(&problem.cases_dir))?;
    let seen = Sweep {
        hunt: &mut hunt,
        survey: &survey.context(setup::NO_READS)?,
        seed: SEED,
        room: ROOM,
        time: Some(TIME),
        is_fatal,
        tell: &mut |_| Ok(()),
        seen: Seen::default(),
    }
    .run()?;
    Ok((hunt, seen))
}

/// Any other crash may come from a promise that the reads do not state.
fn is_fatal(Failure { judgement, .. }: &Failure) -> bool {
    matches!(judgement.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
        || Panic::of(&judgement.outcome).is_some_and(|panic| panic.is_overflow())
}

fn report_failure(
    workspace: &Workspace,
    problem: &Problem,
    hunt: &mut Hunt,
    name: &str,
    failure @ Failure { judgement, input, .. }: &Failure,
) -> Result<()> {
    let panic = Panic::of(&judgement.outcome).filter(Panic::is_overflow);
    let reason = match &panic {
        Some(panic) => {
            let copy = hunt.runner.scratch().join("overflow");
            fs::write(&copy, input)?;
            let traced =
                hunt.programs.trial.overflow(&mut hunt.runner, (&copy, None), &workspace.root);
            traced?.unwrap_or(panic.blame(&judgement.outcome, &workspace.root))
        }
        None => judgement.reason.clone(),
    };
    report::verdict_row(&mut stderr(), name, judgement, &reason)?;
    eprint!("{}", block("input", input, SHOWN_LINES));
    eprintln!("{}", findings::keep(workspace, problem, "largest.in", input, panic.is_none())?);
    findings::note_an_early_end(failure);
    report::note(
        "if the statement rules this input out, say so in the read's range, or as in \
         `input.promise(n * m <= 200_000, \"the grid is small\")?`",
    );
    match panic {
        Some(_) => bail!(
            "it overflows on a large input; use a wider type such as `i64`, or `wrapping_mul` and the like if it is meant"
        ),
        None => bail!("it gets {} on a large input", judgement.verdict),
    }
}
