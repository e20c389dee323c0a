//! Shows and keeps the input on which something failed.

use super::Setting;
use crate::search::attempt::Failure;
use anstream::{print, println};
use anyhow::{anyhow, bail, Error, Result};
use authoring::{store::Store, templates};
use compare::excerpt::block;
use console::report::{self, BOLD};
use inventor::protocol::Mode;
use judge::files;
use judge::verdict::{Judgement, Verdict};
use judge::workspace::{Comparison, Helper, Problem, Workspace};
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
    let is_largest = setting.options.largest;
    let is_wrong = matches!(failure.judgement.verdict, Verdict::WrongAnswer | Verdict::Points);
    if !is_largest {
        print!("{}", block("input", &failure.input, SHOWN_LINES));
        if let Some(answer) = &failure.answer {
            print!("{}", block("brute force", answer, SHOWN_LINES));
            // A checker's reason has the output.
            if !is_wrong || !matches!(problem.comparison, Comparison::Checker(_)) {
                print!("{}", block("solution", &failure.output, SHOWN_LINES));
            }
        }
    }
    show_reason(failure, !is_largest && matches!(problem.comparison, Comparison::Rule(_)));
    if failure.judgement.verdict == Verdict::RuntimeError && failure.plan.mode != Mode::Generator {
        report::note(&match &failure.notes.unbounded()[..] {
            [] => "if the statement rules this input out, say so with `input.promise`".to_owned(),
            names => format!("the likely cause is a read with no bounds: {}", names.join(", ")),
        });
    }
    println!("repeat: {repeat}");
    if !is_largest && (failure.answer.is_some() || problem.is_interactive() || is_wrong) {
        if let Err(error) = check_brute() {
            let path = save(workspace, problem, "in", &failure.input)?;
            bail!("{error:#}, so the input is only saved, as {path}");
        }
        let stored =
            Store::open(problem)?.add("stress", &failure.input, failure.answer.as_deref())?;
        println!("{}: {stored}", workspace.shown(&problem.cases_dir));
    } else {
        let is_slow = failure.plan.is_long && failure.judgement.verdict != Verdict::RuntimeError;
        println!("{}", keep(workspace, problem, "in", &failure.input, is_slow)?);
        note_an_early_end(failure);
    }
    match is_wrong && failure.answer.is_some() {
        true => bail!("the solution and the brute force differ"),
        false => bail!("the solution fails"),
    }
}

/// Says so if a long input may be incomplete. It is invented while the solution reads it.
pub fn note_an_early_end(Failure { plan, notes, judgement, .. }: &Failure) {
    let has_broken_off = judgement.verdict == Verdict::RuntimeError || notes.count.is_none();
    if plan.is_long && has_broken_off && !notes.is_finished {
        report::note("if the solution failed while it was reading, the input ends there");
    }
}

/// The failures of which it is not known whether their inputs are valid.
#[derive(Default)]
pub struct Doubts(usize);

impl Doubts {
    /// Shows and keeps the first.
    pub fn add(
        &mut self,
        Setting { workspace, problem, .. }: &Setting,
        failure: &Failure,
    ) -> Result<()> {
        self.0 += 1;
        if self.0 == 1 {
            let Judgement { verdict, reason, .. } = &failure.judgement;
            println!("{BOLD}unconfirmed {verdict}{BOLD:#}: the brute force cannot tell whether this input keeps its promises");
            print!("{}{reason}", block("input", &failure.input, SHOWN_LINES));
            println!("{}", keep(workspace, problem, "unconfirmed.in", &failure.input, false)?);
        }
        Ok(())
    }

    pub fn conclude(&self) {
        if self.0 > 0 {
            let inputs = report::count(self.0, "input");
            report::warn(&format!(
                "the solution failed on {inputs} that the brute force could not confirm"
            ));
        }
    }
}

pub fn warn_of_lacking_answer(Setting { workspace, problem, .. }: &Setting) -> Result<()> {
    let cure = match problem.has_helper(Helper::Brute) {
        true => "the brute force gave none".to_owned(),
        false => format!("fill in {}", templates::offer(workspace, problem, Helper::Brute)?),
    };
    report::warn(&format!(
        "the checker needs an answer, and got the solution's own, so a valid output that is not the best passes: {cure}"
    ));
    Ok(())
}

/// Adds the input to the error of a helper, and saves it. A generator that failed has none.
pub fn helper_failure(it: &Setting, error: &Error, input: Option<&[u8]>, repeat: &str) -> Error {
    let keep = |input| {
        let path = save(it.workspace, it.problem, "in", input)?;
        anyhow::Ok(format!("{}saved as {path}\n", block("input", input, SHOWN_LINES)))
    };
    let kept = input.map_or(Ok(String::new()), keep).unwrap_or_else(|error| format!("{error:#}\n"));
    let hint = if it.has_generator { "" } else { ONLY_READS };
    anyhow!("{}\n{kept}{hint}repeat: {repeat}", format!("{error:#}").trim_end())
}

/// The warning for these reads, if there are any.
pub fn of_unbounded(reads: &BTreeSet<String>) -> Option<String> {
    let names = reads.iter().cloned().reduce(|names, name| format!("{names}, {name}"))?;
    Some(format!("not tried at full size, for lack of bounds: {names}"))
}

pub fn warn_of_unbounded(reads: &BTreeSet<String>) {
    of_unbounded(reads).inspect(|warning| report::warn(warning));
}

/// Saves an input, and says where, and how to run the solution on it.
pub fn keep(
    workspace: &Workspace,
    problem: &Problem,
    ending: &str,
    input: &[u8],
    is_optimised: bool,
) -> Result<String> {
    let (path, release) =
        (save(workspace, problem, ending, input)?, if is_optimised { " --release" } else { "" });
    if let Some(file) = &problem.files.input {
        return Ok(format!("saved as {path}, which the solution reads as {file}"));
    }
    let command = format!("cargo run{release} -p {} < \"{path}\"", problem.name);
    // PowerShell has no `<`.
    let command = if cfg!(windows) { format!("cmd /c '{command}'") } else { command };
    Ok(format!("saved as {path}\nrun it: {command}"))
}

/// Keeps an input that is no case, and gives its path.
fn save(workspace: &Workspace, problem: &Problem, ending: &str, input: &[u8]) -> Result<String> {
    let path = workspace.target_dir.join("stress").join(format!("{}.{ending}", problem.name));
    files::replace(&path, input)?;
    Ok(workspace.shown(&path))
}

/// For short outputs, the excerpts of a comparison would repeat the texts above.
fn show_reason(failure: &Failure, has_texts: bool) {
    let is_brief = failure.judgement.verdict == Verdict::WrongAnswer
        && has_texts
        && failure.answer.as_ref().is_some_and(|answer| answer.len() < 2 * SHOWN_LINES);
    let is_excerpt =
        |line: &&str| is_brief && !line.starts_with("note: ") && *line != "end of stderr:";
    let mut lines = failure.judgement.reason.lines();
    let first = lines.next();
    first.into_iter().chain(lines.skip_while(is_excerpt)).for_each(|line| println!("{line}"));
}
