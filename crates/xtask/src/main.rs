//! The workspace's commands. `README.md` in this crate is their manual.

mod commands;
mod report;

use anyhow::Result;
use clap::Parser;
use judge::workspace::Workspace;
use std::process::ExitCode;

/// Tools for a competitive programming workspace. `just <command>` runs the same.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    Test(commands::test::Options),
}

fn run(command: Command) -> Result<()> {
    let workspace = Workspace::around(&std::env::current_dir()?)?;
    match command {
        Command::Test(options) => commands::test::run(&workspace, &options),
    }
}

fn main() -> ExitCode {
    judge::supervisor::serve_if_asked();
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report::error(&error);
            ExitCode::FAILURE
        }
    }
}
