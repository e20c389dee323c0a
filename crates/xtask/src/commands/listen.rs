//! `listen`: receives problems from the Competitive Companion browser extension.

use crate::parts::Part;
use anyhow::{ensure, Result};
use judge::workspace::Workspace;
use std::process::Child;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// The extension tries 1327, 4244, 6174, 10042, 10043, 10045 and 27121
    #[arg(long, default_value_t = 10043, value_parser = clap::value_parser!(u16).range(1..))]
    port: u16,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let mut listener = start(workspace, options)?;
    // `wait` would close this, and so end the listener.
    let _lifeline = listener.stdin.take();
    ensure!(listener.wait()?.success(), "the listener has stopped");
    Ok(())
}

pub fn start(workspace: &Workspace, options: &Options) -> Result<Child> {
    Part::Listener.start(|it| it.arg(&workspace.root).arg(options.port.to_string()))
}
