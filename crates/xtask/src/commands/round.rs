//! What `watch` does for one save. It is a process of its own, so that the next save can end it at once.

use super::bundle::copy_problem;
use crate::clipboard;
use crate::parts::Part;
use crate::submission::Maker;
use anstream::{eprint, println, stdout};
use anyhow::Result;
use console::causes::explain;
use console::choice::select_cases;
use console::judging::{judge_cases, start_runner};
use judge::workspace::build::{self, Profile, Wanted};
use judge::workspace::{Problem, Workspace};
use std::io;

#[derive(clap::Args)]
pub struct Options {
    problem: String,
    /// Do what `copy` does instead
    #[arg(long)]
    copy: bool,
}

/// Ends as soon as stdin does.
pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    std::thread::spawn(|| {
        io::copy(&mut io::stdin(), &mut io::sink()).ok();
        judge::run::kill_own_tree();
    });
    let problem = workspace.problem(&options.problem)?;
    if options.copy {
        return copy_problem(workspace, problem, false);
    }
    if !passes(workspace, &problem)? {
        return Ok(());
    }
    // The same rows have just been shown, unless the submission fares worse.
    let mut rows = Vec::new();
    let maker =
        Maker { workspace, problem: &problem, force: false, may_reuse: true, rows: &mut rows };
    let made = maker.make().inspect_err(|_| eprint!("{}", String::from_utf8_lossy(&rows)))?;
    clipboard::has_desktop().then(|| Part::Clipboard.build()).transpose()?;
    println!("ready to copy");
    made.try_largest(workspace, problem)
}

fn passes(workspace: &Workspace, problem: &Problem) -> Result<bool> {
    let built = build::build(workspace, &[problem], &Wanted::solutions(Profile::Incremental))?;
    let (trial, cases) = (built.trial(problem, None)?, select_cases(workspace, problem, None)?);
    let mut runner = start_runner()?;
    let tally = judge_cases(&mut stdout(), &mut runner, &trial, &cases)?;
    println!("{tally}");
    explain(workspace, problem, &mut runner, &tally);
    Ok(tally.passed > 0 && tally.failed.is_empty())
}
