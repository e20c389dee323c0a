//! `show`: runs a solution while its searches are recorded, and has them drawn.

use crate::parts::{self, Part};
use anstream::{eprintln, stdout};
use anyhow::{bail, ensure, Context, Result};
use authoring::stand_in::{self, Engine};
use console::choice::{find_problem, or_current, problem_and_case, select_cases};
use console::judging::start_runner;
use console::report;
use judge::files::{copy_case, create_scratch, decoded};
use judge::run::{Limits, Program};
use judge::verdict::{Trial, Verdict};
use judge::workspace::build::{self, Built, Profile, Wanted};
use judge::workspace::{Problem, Workspace};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// What recording may add to the solution's time, and to its memory and output.
const TIME: Duration = Duration::from_secs(5);
const ROOM: u64 = 1 << 30;

#[derive(clap::Args)]
#[command(after_help = include_str!("../../help/show.txt"))]
pub struct Options {
    problem: Option<String>,
    /// [default: the input on stdin]
    case: Option<String>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let (typed, case) =
        problem_and_case(workspace, options.problem.as_deref(), options.case.as_deref());
    let problem = find_problem(workspace, or_current(workspace, typed)?)?;
    let mut runner = start_runner()?;
    let [input, trace] = ["shown.in", "trace"].map(|name| runner.scratch().join(name));
    let (name, answer) = take_input(workspace, &problem, case, &input)?;

    // Only a solution whose hashed nodes have `Debug` compiles with their names.
    let mut built = build_traced(workspace, &problem, "names", true)?;
    if built.solution(&problem).is_err() {
        built = build_traced(workspace, &problem, "engine", false)?;
        built.solution(&problem)?;
        report::note(
            "the nodes of `Hashed` are only numbered; `#[derive(Debug)]` gives them names",
        );
    }
    let variables = vec![(tracer::trace::FILE.into(), trace.clone().into())];
    let solution = Program { variables, ..built.solution(&problem)? };
    let own @ Limits { time, memory, output, .. } = problem.limits;
    let limits = Limits { time: time + TIME, memory: memory + ROOM, output: output + ROOM, ..own };
    let mut trial = Trial { limits, in_full: true, ..built.trial(&problem, Some(solution))? };
    let judged = trial.judge(&mut runner, &input, answer.as_deref());

    let pictures = workspace.target_dir.join("show").join(&problem.name);
    let mut draw = Command::new(Part::Show.build()?);
    // What an interactive solution reads is not the case.
    draw.args([&trace, &workspace.root, &pictures])
        .args((!problem.is_interactive()).then_some(&input));
    let is_drawn = draw.status()?.success();

    let mut judgement = judged?;
    let outcome = &judgement.outcome;
    if outcome.time() > time || outcome.memory > Some(memory) || outcome.output > output {
        // The recording may be to blame.
        let wanted = Wanted { is_quiet: true, ..Wanted::solutions(Profile::Release) };
        trial = Trial {
            in_full: true,
            ..build::build(workspace, &[&problem], &wanted)?.trial(&problem, None)?
        };
        judgement = trial.judge(&mut runner, &input, answer.as_deref())?;
    }
    report::verdict_row(
        &mut stdout(),
        &name,
        &judgement,
        &trial.details(&runner, &judgement, &input)?,
    )?;
    ensure!(is_drawn, "the searches could not be drawn");
    let verdict = judgement.verdict;
    ensure!(matches!(verdict, Verdict::Accepted | Verdict::Unjudged), "the verdict is {verdict}");
    Ok(())
}

fn build_traced<'a>(
    workspace: &'a Workspace,
    problem: &Problem,
    feature: &'static str,
    is_quiet: bool,
) -> Result<Built<'a>> {
    let engine = Engine { name: "xtask-tracer", folder: parts::source("show/tracer"), feature };
    let manifest = stand_in::write(workspace, &problem.package, &engine)?.join("Cargo.toml");
    let wanted = Wanted { stand_in: Some(&manifest), is_quiet, ..Wanted::solutions(Profile::Show) };
    build::build(workspace, &[problem], &wanted)
}

/// Puts the input into `copy`. Returns its name, and its answer if it has one.
fn take_input(
    workspace: &Workspace,
    problem: &Problem,
    case: Option<&str>,
    copy: &Path,
) -> Result<(String, Option<PathBuf>)> {
    if case.is_none() {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            eprintln!("paste the input and press {end}; with no input, the first case is taken");
        }
        let copied = io::copy(&mut decoded(io::stdin()), &mut create_scratch(copy)?);
        if copied.context("cannot read stdin")? > 0 {
            return Ok(("stdin".to_owned(), None));
        }
    }
    let cases = select_cases(workspace, problem, case)?;
    if let (Some(folder), [_, _, ..]) = (case, &cases[..]) {
        bail!("{folder:?} holds {} cases; name one of them", cases.len());
    }
    let first = cases.iter().find(|it| it.name.contains("sample")).unwrap_or(&cases[0]);
    let (input, answer) = first.files()?;
    copy_case(input, copy)?;
    Ok((first.name.clone(), answer.map(Path::to_owned)))
}
