//! `test`: the local judge.

use anstream::{println, stdout};
use anyhow::{ensure, Result};
use console::choice::{find_problem, select_cases};
use console::judging::{judge_cases, start_runner, warn_of_unused_files, Tally};
use console::report::{self, BAD, BOLD, GOOD};
use judge::run::{Program, Runner};
use judge::workspace::build::{self, Built, Profile, Wanted};
use judge::workspace::{Problem, Workspace};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = include_str!("../../help/test.txt"))]
pub struct Options {
    problem: Option<String>,
    /// One case, or a folder of cases
    case: Option<String>,
    /// Run with overflow checks and backtraces
    #[arg(long)]
    debug: bool,
    /// Judge this build of the solution
    #[arg(long, hide = true, requires = "problem")]
    binary: Option<PathBuf>,
    /// Multiply the time limit by this
    #[arg(long, hide = true, default_value_t = 1)]
    time_factor: u8,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let problems: Vec<(String, Result<Problem>)> = match &options.problem {
        Some(name) => {
            let problem = find_problem(workspace, name)?;
            vec![(problem.name.clone(), Ok(problem))]
        }
        None => (workspace.problem_packages())
            .map(|package| (package.name.to_string(), workspace.problem(&package.name)))
            .collect(),
    };
    let mut runner = start_runner()?;
    let valid: Vec<&Problem> = problems.iter().filter_map(|(_, p)| p.as_ref().ok()).collect();
    let profile = if options.debug { Profile::Debug } else { Profile::Release };
    let built = build::build(
        workspace,
        &valid,
        &Wanted { profile, solutions: options.binary.is_none(), helpers: &[], stand_in: None },
    )?;

    let mut tally = Tally::default();
    for (name, problem) in problems {
        println!("{BOLD}{name}{BOLD:#}");
        let judged = problem.and_then(|problem| {
            judge_problem(workspace, &problem, &built, &mut runner, options, &mut tally)
        });
        if let Err(error) = judged {
            report::failure_row(&mut stdout(), &error)?;
            tally.failed.push(name);
        }
    }
    summarize(tally)
}

fn judge_problem(
    workspace: &Workspace,
    problem: &Problem,
    built: &Built,
    runner: &mut Runner,
    options: &Options,
    tally: &mut Tally,
) -> Result<()> {
    warn_of_unused_files(workspace, problem);
    let binary = options.binary.as_ref().map(std::path::absolute).transpose()?;
    let mut trial = built.trial(problem, binary.map(Program::new))?;
    trial.backtrace = options.debug;
    trial.limits.time *= options.time_factor.into();
    let cases = select_cases(workspace, problem, options.case.as_deref())?;
    let is_single = options.case.is_some() && cases.len() == 1;
    let own = judge_cases(&mut stdout(), runner, &trial, &cases, is_single)?;
    tally.passed += own.passed;
    tally.unjudged.extend(own.unjudged.iter().map(|_| problem.name.clone()));
    tally.failed.extend(own.failed.iter().map(|case| format!("{} {case}", problem.name)));
    Ok(())
}

fn summarize(Tally { passed, unjudged, mut failed }: Tally) -> Result<()> {
    let (style, open) = match unjudged.len() {
        0 => (GOOD, String::new()),
        count => (BOLD, format!(", {count} with no answer")),
    };
    let style = if failed.is_empty() { style } else { BAD };
    println!("\n{style}{passed} passed, {} failed{open}{style:#}", failed.len());
    if failed.len() > 10 {
        failed.splice(10.., ["and more".to_owned()]);
    }
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    ensure!(
        unjudged.is_empty(),
        "a case with no answer is no pass; if its output is right, run `just accept {}`",
        unjudged[0]
    );
    Ok(())
}
