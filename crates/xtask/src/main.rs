//! The workspace's commands. `README.md` in this crate is their manual.

mod clipboard;
mod commands;
mod digests;
mod parts;
mod submission;

use anyhow::Result;
use clap::Parser;
use console::report;
use judge::workspace::Workspace;
use std::process::ExitCode;

/// Tools for a competitive programming workspace. `just <command>` runs the same.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Judge a problem on its cases; with no problem, judge all of them
    Test(commands::test::Options),
    /// Judge whichever problem is saved, and get its submission ready
    Watch(commands::watch::Options),
    #[command(hide = true)]
    Round(commands::round::Options),
    /// Print the single-file submission, once it has passed the problem's cases
    Bundle(commands::bundle::Options),
    /// Put the single-file submission on the clipboard, once it has passed the problem's cases; then try the largest inputs
    Copy(commands::bundle::Options),
    /// Create a problem from the template
    New(commands::new::Options),
    /// Store cases from stdin: an input, then a line `---` and its answer if known; or a Programmers table
    Add(commands::add::Options),
    /// Store the solution's output, or the brute force's, as the answer of the cases that have none
    Accept(commands::accept::Options),
    /// Receive problems from the Competitive Companion browser extension
    #[command(after_help = include_str!("../help/listen.txt"))]
    Listen(commands::listen::Options),
    /// Hunt for an input on which the solution crashes, is too slow or differs from its brute force
    Stress(Box<stress::Options>),
    /// Draw each search that the solution makes, on a case or on stdin
    Show(commands::show::Options),
    /// Time the submissions and the library against their peers
    Bench(commands::bench::Options),
}

fn run(command: Command) -> Result<()> {
    let workspace = Workspace::around(&std::env::current_dir()?)?;
    match command {
        Command::Bench(options) => commands::bench::run(&workspace, &options),
        Command::New(options) => commands::new::run(&workspace, &options),
        Command::Add(options) => commands::add::run(&workspace, &options),
        Command::Accept(options) => commands::accept::run(&workspace, &options),
        Command::Listen(options) => commands::listen::run(&workspace, &options),
        Command::Stress(options) => stress::run(&workspace, &options, &parts::inventor()),
        Command::Show(options) => commands::show::run(&workspace, &options),
        Command::Test(options) => commands::test::run(&workspace, &options),
        Command::Watch(options) => commands::watch::run(workspace, &options),
        Command::Round(options) => commands::round::run(&workspace, &options),
        Command::Bundle(options) => commands::bundle::print(&workspace, &options),
        Command::Copy(options) => commands::bundle::copy(&workspace, &options),
    }
}

fn main() -> ExitCode {
    judge::run::serve_if_asked();
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report::error(&error);
            ExitCode::FAILURE
        }
    }
}
