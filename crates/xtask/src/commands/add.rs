//! `add`: cases from what the user pastes.

use anstream::{eprintln, println};
use anyhow::{bail, ensure, Context, Result};
use authoring::scaffold::{self, Settings};
use authoring::store::{as_file, Store, Stored};
use authoring::table::Table;
use compare::Split;
use console::choice::{or_current, problem_by_whole_name};
use console::report;
use judge::files::{decoded, read_text};
use judge::workspace::{Comparison, Problem, Workspace};
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

/// The line between an input and its answer, when both come at once.
const SEPARATOR: &str = "---";
/// A terminal takes no more bytes of a line than this before its line end, and drops the rest.
const TERMINAL_LINE: usize = if cfg!(target_os = "macos") { 1023 } else { 4095 };
/// The tolerance that a table with real results sets.
const TOLERANCE: f64 = 1e-6;

#[derive(clap::Args)]
#[command(after_help = include_str!("../../help/add.txt"))]
pub struct Options {
    problem: Option<String>,
    /// Take the input from this file rather than from stdin
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Take the expected output from this file
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let mut problem =
        problem_by_whole_name(workspace, or_current(workspace, options.problem.as_deref())?)?;
    let answer = options.output.as_deref().map(read_text).transpose()?;
    let cases = match &options.input {
        Some(input) => vec![(read_text(input)?, answer)],
        None if answer.is_some() => vec![(paste("the input")?, answer)],
        None => pasted_cases(workspace, &mut problem)?,
    };

    let (mut store, mut conflicts) = (Store::open(&problem)?, 0);
    for (input, answer) in cases {
        let is_blank = answer.as_ref().map(|answer| answer.trim().is_empty());
        ensure!(!input.trim().is_empty() || is_blank == Some(false), "the case is empty");
        let stored =
            store.add("sample", &as_file(&input), answer.map(|it| as_file(&it)).as_deref())?;
        if is_blank == Some(true) {
            report::warn("the expected output is empty");
        } else if is_blank.is_none()
            && matches!(stored, Stored::New(_))
            && !problem.is_interactive()
        {
            report::note(
                "it has no answer yet: `just test` shows the output, and `just accept` stores it",
            );
        }
        conflicts += matches!(stored, Stored::Conflict(_)) as usize;
        println!("{}: {stored}", workspace.shown(&problem.cases_dir));
    }
    ensure!(
        conflicts == 0,
        "{} not added; edit or delete the old one first",
        report::count(conflicts, "case")
    );
    Ok(())
}

/// Inputs, and their answers where those are known.
fn pasted_cases(
    workspace: &Workspace,
    problem: &mut Problem,
) -> Result<Vec<(String, Option<String>)>> {
    let is_interactive = problem.is_interactive();
    let text = paste(match is_interactive {
        true => "what the interactor reads",
        false => "the input, or a Programmers example table with its headings",
    })?;
    // A terminal asks for the answer, so there a line `---` is a row of the input.
    let terminal = io::stdin().is_terminal();
    if let Some((input, answer)) = if terminal { None } else { split(&text)? } {
        return Ok(vec![(input, Some(answer))]);
    }
    if let Some(table) = Table::parse(&text).filter(|_| !is_interactive).transpose()? {
        suit_to_table(workspace, problem, &table)?;
        return Ok(table.rows.into_iter().map(|(input, answer)| (input, Some(answer))).collect());
    }
    let answer =
        (terminal && !is_interactive).then(|| paste("the expected output, if you know it"));
    Ok(vec![(text, answer.transpose()?.filter(|answer| !answer.is_empty()))])
}

fn paste(what: &str) -> Result<String> {
    let terminal = io::stdin().is_terminal();
    if terminal {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        eprintln!("Paste {what}, then press {end} on an empty line:");
    }
    // A decoder may read again after the end, and a terminal would then wait for a second one.
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).context("cannot read stdin")?;
    let text =
        io::read_to_string(decoded(&bytes[..])).context("stdin is neither UTF-8 nor UTF-16")?;
    ensure!(
        !terminal || text.lines().all(|line| line.len() < TERMINAL_LINE),
        "a terminal cuts a line at {TERMINAL_LINE} bytes; use a pipe, or --input and --output"
    );
    Ok(text)
}

/// The input and the answer, if `text` has a separator line.
fn split(text: &str) -> Result<Option<(String, String)>> {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    match lines.split(|line| line.trim_end() == SEPARATOR).collect::<Vec<_>>()[..] {
        [_] => Ok(None),
        [input, answer] => Ok(Some((input.concat(), answer.concat()))),
        _ => bail!(
            "more than one line is `{SEPARATOR}`; give the two parts with --input and --output"
        ),
    }
}

/// The tables space their lists inconsistently, so a problem that has one compares values.
fn suit_to_table(workspace: &Workspace, problem: &mut Problem, table: &Table) -> Result<()> {
    let Comparison::Rule(rule) = problem.comparison else { return Ok(()) };
    let mut settings = Settings::new();
    settings.extend((rule.split != Split::Values).then(|| ("compare", "values".into())));
    settings.extend(
        (table.has_reals() && rule.tolerance.is_none()).then(|| ("tolerance", TOLERANCE.into())),
    );
    if settings.is_empty() {
        return Ok(());
    }
    scaffold::configure(problem, settings.clone())?;
    for (key, value) in settings {
        println!(
            "{}: set {key} = {value}",
            workspace.shown(problem.package.manifest_path.as_ref())
        );
    }
    *problem = Workspace::around(&workspace.root)?.problem(&problem.name)?;
    Ok(())
}
