//! `add`: cases from what the user pastes.

use super::common::problem_by_whole_name;
use crate::authoring::scaffold::{self, Settings};
use crate::authoring::store::{as_file, Store, Stored};
use crate::authoring::table::Table;
use crate::report;
use anstream::{eprintln, println};
use anyhow::{bail, ensure, Context, Result};
use compare::Split;
use judge::files::{decoded, read_case};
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
pub struct Options {
    problem: String,
    /// Take the input from this file rather than from stdin
    #[arg(long, value_name = "FILE", requires = "output")]
    input: Option<PathBuf>,
    /// Take the expected output from this file
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let mut problem = problem_by_whole_name(workspace, &options.problem)?;
    let read = |path: &PathBuf| {
        String::from_utf8(read_case(path)?)
            .with_context(|| format!("{} is neither UTF-8 nor UTF-16", path.display()))
    };
    let cases = match (&options.input, &options.output) {
        (Some(input), Some(output)) => vec![(read(input)?, read(output)?)],
        (None, Some(output)) => vec![(paste("the input")?, read(output)?)],
        _ => {
            let text = paste("the input, or a Programmers example table with its headings")?;
            match (split(&text)?, Table::parse(&text)) {
                (Some(pair), _) => vec![pair],
                (None, Some(table)) => {
                    let table = table?;
                    problem = suit_to_table(workspace, problem, &table)?;
                    table.rows
                }
                _ if io::stdin().is_terminal() => vec![(text, paste("the expected output")?)],
                _ => bail!(
                    "expected an input, a line `{SEPARATOR}` and the expected output, \
                     or a Programmers example table with its headings"
                ),
            }
        }
    };

    let (mut store, mut conflicts) = (Store::open(&problem)?, 0);
    for (input, answer) in cases {
        ensure!(!(input.trim().is_empty() && answer.trim().is_empty()), "the case is empty");
        if answer.trim().is_empty() {
            report::warn("the expected output is empty");
        }
        let stored = store.add("sample", &as_file(&input), &as_file(&answer))?;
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
fn suit_to_table(workspace: &Workspace, problem: Problem, table: &Table) -> Result<Problem> {
    let Comparison::Rule(rule) = problem.comparison else { return Ok(problem) };
    let mut settings = Settings::new();
    settings.extend((rule.split != Split::Values).then(|| ("compare", "values".into())));
    settings.extend(
        (table.has_reals() && rule.tolerance.is_none()).then(|| ("tolerance", TOLERANCE.into())),
    );
    if settings.is_empty() {
        return Ok(problem);
    }
    scaffold::configure(&problem, settings.clone())?;
    for (key, value) in settings {
        println!(
            "{}: set {key} = {value}",
            workspace.shown(problem.package.manifest_path.as_ref())
        );
    }
    Workspace::around(&workspace.root)?.problem(&problem.name)
}
