//! Shows and keeps the input on which something failed.

use super::Setting;
use crate::search::hunt::Failure;
use anstream::{print, println};
use anyhow::{anyhow, bail, Error, Result};
use authoring::store::Store;
use compare::excerpt::block;
use console::report;
use inventor::protocol::Mode;
use judge::files;
use judge::verdict::Verdict;
use judge::workspace::Comparison;
use std::collections::BTreeSet;

const SHOWN_LINES: usize = 30;
const ONLY_READS: &str = "note: the input holds only what the solution read\n";

/// Shows and keeps `failure`, and then fails. Its answer is only stored if `check_brute` passes.
pub fn report(
    setting: &Setting,
    failure: &Failure,
    repeat: &str,
    check_brute: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let Setting { workspace, problem, .. } = setting;
    let is_largest = matches!(failure.plan.mode, Mode::Largest(..));
    if !is_largest {
        print!("{}", block("input", &failure.input, SHOWN_LINES));
        if let Some(answer) = &failure.answer {
            print!("{}", block("brute force", answer, SHOWN_LINES));
            print!("{}", block("solution", &failure.output, SHOWN_LINES));
        }
    }
    show_reason(failure, problem.comparison);
    if failure.judgement.verdict == Verdict::RuntimeError && failure.plan.mode != Mode::Generator {
        report::note(&match &failure.notes.names(|_, is_bounded| !is_bounded)[..] {
            [] => "if the statement rules this input out, say so with `input.promise`".to_owned(),
            names => format!("the likely cause is a read with no bounds: {}", names.join(", ")),
        });
    }
    println!("repeat: {repeat}");
    if !is_largest && (failure.answer.is_some() || problem.is_interactive()) {
        if let Err(error) = check_brute() {
            bail!("{error:#}, so the input is only saved, as {}", save(setting, &failure.input)?);
        }
        let stored =
            Store::open(problem)?.add("stress", &failure.input, failure.answer.as_deref())?;
        println!("{}: {stored}", workspace.shown(&problem.cases_dir));
    } else {
        let path = save(setting, &failure.input)?;
        let is_crash = failure.judgement.verdict == Verdict::RuntimeError;
        let release = if is_largest && !is_crash { " --release" } else { "" };
        let command = format!("cargo run{release} -p {} < \"{path}\"", problem.name);
        // PowerShell has no `<`.
        let command = if cfg!(windows) { format!("cmd /c '{command}'") } else { command };
        println!("saved as {path}\nrun it: {command}");
        if is_largest {
            report::note("if the solution failed while it was reading, the input ends there");
        }
    }
    match failure.judgement.verdict {
        Verdict::WrongAnswer | Verdict::Points if failure.answer.is_some() => {
            bail!("the solution and the brute force differ")
        }
        _ => bail!("the solution fails"),
    }
}

/// Adds the input to the error of a helper, and saves it. A generator that failed has none.
pub fn helper_failure(it: &Setting, error: &Error, input: Option<&[u8]>, repeat: &str) -> Error {
    let keep = |input| {
        let path = save(it, input)?;
        anyhow::Ok(format!("{}saved as {path}\n", block("input", input, SHOWN_LINES)))
    };
    let kept = input.map_or(Ok(String::new()), keep).unwrap_or_else(|error| format!("{error:#}\n"));
    let hint = if it.has_generator { "" } else { ONLY_READS };
    anyhow!("{}\n{kept}{hint}repeat: {repeat}", format!("{error:#}").trim_end())
}

pub fn warn_of_unbounded(reads: &BTreeSet<String>) {
    if let Some(names) = reads.iter().cloned().reduce(|names, name| format!("{names}, {name}")) {
        report::warn(&format!("not tried at full size, for lack of bounds: {names}"));
    }
}

/// Keeps an input that is no case, and gives its path.
fn save(Setting { workspace, problem, .. }: &Setting, input: &[u8]) -> Result<String> {
    let path = workspace.target_dir.join("stress").join(format!("{}.in", problem.name));
    files::replace(&path, input)?;
    Ok(workspace.shown(&path))
}

/// For short outputs, the excerpts of a comparison would repeat the texts above.
fn show_reason(failure: &Failure, comparison: Comparison) {
    let is_brief = failure.judgement.verdict == Verdict::WrongAnswer
        && matches!(comparison, Comparison::Rule(_))
        && failure.answer.as_ref().is_some_and(|answer| answer.len() < 2 * SHOWN_LINES);
    let is_excerpt =
        |line: &&str| is_brief && !line.starts_with("note: ") && *line != "end of stderr:";
    let mut lines = failure.judgement.reason.lines();
    let first = lines.next();
    first.into_iter().chain(lines.skip_while(is_excerpt)).for_each(|line| println!("{line}"));
}
