//! `bench`: builds and runs the benchmark.

use crate::parts;
use anyhow::{ensure, Result};
use judge::workspace::cargo::SHOW_PROGRESS;
use judge::workspace::Workspace;

#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Options {
    /// For the benchmark itself; try --help
    #[arg(allow_hyphen_values = true)]
    arguments: Vec<String>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let manifest = parts::source("bench").join("Cargo.toml");
    let command = |verb: &str| {
        let mut command = workspace.cargo();
        command.args([verb, "--quiet", "--release", "--manifest-path"]).arg(&manifest);
        command.arg("--target-dir").arg(workspace.target_dir.join("bench"));
        command
    };
    ensure!(
        command("build").args(SHOW_PROGRESS).status()?.success(),
        "the benchmark does not compile"
    );
    let status = command("run").arg("--").args(&options.arguments).status()?;
    ensure!(status.success(), "the benchmark failed");
    Ok(())
}
