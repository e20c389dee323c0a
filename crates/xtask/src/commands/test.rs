//! `test`: the local judge.

use anstream::{println, stdout};
use anyhow::{ensure, Result};
use console::causes::explain;
use console::choice::{find_problem, problem_and_case, select_cases};
use console::judging::{judge_cases, start_runner, warn_of_unused_files, Tally};
use console::report::{self, BOLD};
use judge::run::Runner;
use judge::workspace::build::{self, Built, Profile, Wanted};
use judge::workspace::{Problem, Workspace};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = include_str!("../../help/test.txt"))]
pub struct Options {
    /// [default: that of this folder, or else all]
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
    let (typed, case) =
        problem_and_case(workspace, options.problem.as_deref(), options.case.as_deref());
    let problems: Vec<(String, Result<Problem>)> = match typed {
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
    let wanted = Wanted { solutions: options.binary.is_none(), ..Wanted::solutions(profile) };
    let built = build::build(workspace, &valid, &wanted)?;

    let mut tally = Tally::default();
    for (name, problem) in problems {
        println!("{BOLD}{name}{BOLD:#}");
        match problem
            .and_then(|it| judge_problem(workspace, &it, case, &built, &mut runner, options))
        {
            Ok(own) => {
                tally.passed += own.passed;
                tally.unjudged.extend(own.unjudged.iter().map(|_| name.clone()));
                tally.failed.extend(own.failed.iter().map(|case| format!("{name} {case}")));
            }
            Err(error) => {
                report::failure_row(&mut stdout(), &error)?;
                tally.failed.push(name);
            }
        }
    }
    summarize(tally)
}

fn judge_problem(
    workspace: &Workspace,
    problem: &Problem,
    case: Option<&str>,
    built: &Built,
    runner: &mut Runner,
    options: &Options,
) -> Result<Tally> {
    warn_of_unused_files(workspace, problem);
    let binary = options.binary.as_ref().map(std::path::absolute).transpose()?;
    let mut trial = built.trial(problem, binary.map(|path| problem.program(path)))?;
    let cases = select_cases(workspace, problem, case)?;
    (trial.backtrace, trial.in_full) = (options.debug, case.is_some() && cases.len() == 1);
    trial.limits.time *= options.time_factor.into();
    let tally = judge_cases(&mut stdout(), runner, &trial, &cases)?;
    if !options.debug && options.binary.is_none() {
        explain(workspace, problem, runner, &tally);
    }
    Ok(tally)
}

fn summarize(tally: Tally) -> Result<()> {
    println!("\n{tally}");
    let Tally { unjudged, mut failed, .. } = tally;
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
