//! `bundle` and `copy`: hand the submission over.

use crate::clipboard::{self, Way};
use crate::parts::Part;
use crate::submission::{Maker, Submission};
use anstream::{eprintln, stderr};
use anyhow::{anyhow, bail, Context, Result};
use authoring::links::is_programmers;
use authoring::scaffold::one_line;
use console::choice::{find_problem, or_last_saved};
use console::report;
use judge::workspace::{Problem, Workspace};
use std::io::{self, ErrorKind, Write};

#[derive(clap::Args)]
#[command(after_help = include_str!("../../help/bundle.txt"))]
pub struct Options {
    /// [default: that of this folder, or else the one that was saved last]
    problem: Option<String>,
    /// Hand the file over even if it does not compile for its judge, passes no case or fails one, or is too large
    #[arg(long)]
    force: bool,
}

impl Options {
    fn find(&self, workspace: &Workspace) -> Result<Problem> {
        find_problem(workspace, or_last_saved(workspace, self.problem.as_deref())?)
    }
}

pub fn print(workspace: &Workspace, options: &Options) -> Result<()> {
    let (problem, rows) = (&options.find(workspace)?, &mut stderr());
    let made = Maker { workspace, problem, force: options.force, may_reuse: false, rows }.make()?;
    match io::stdout().write_all(made.source.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the submission"),
    }
}

pub fn copy(workspace: &Workspace, options: &Options) -> Result<()> {
    copy_problem(workspace, options.find(workspace)?, options.force)
}

pub fn copy_problem(workspace: &Workspace, problem: Problem, force: bool) -> Result<()> {
    let made = Maker { workspace, problem: &problem, force, may_reuse: true, rows: &mut stderr() }
        .make()?;
    let copied = put_on_the_clipboard(&problem, &made);
    match (made.try_largest(workspace, problem), copied) {
        (Ok(()), copied) => copied,
        (Err(error), Ok(())) => bail!("{error:#}\nThe file is copied all the same."),
        (Err(error), Err(uncopied)) => bail!("{error:#}\nAlso, {uncopied}"),
    }
}

fn put_on_the_clipboard(problem: &Problem, made: &Submission) -> Result<()> {
    let (holder, path) =
        (clipboard::has_desktop().then(|| Part::Clipboard.build()).transpose()?, &made.path);
    let way = clipboard::copy(holder.as_deref(), &made.source).map_err(|error| {
        anyhow!("there is no clipboard here, so copy {path} yourself ({error})")
    })?;
    let advice = problem.link.as_ref().map(|link| match is_programmers(link) {
        true => "; Programmers does not take Rust, so the verdict above is the only one".to_owned(),
        false => format!("; submit it at {}", one_line(link)),
    });
    eprintln!("copied to the clipboard {way}{}", advice.unwrap_or_default());
    if way == Way::Terminal {
        report::note(&format!(
            "if nothing or only a part pastes, the terminal has OSC 52 off or drops a text of {}: copy {path} yourself", report::size(made.source.len() as u64)
        ));
    }
    Ok(())
}
