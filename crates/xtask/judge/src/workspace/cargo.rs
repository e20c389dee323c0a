//! Runs cargo, and learns from its messages where it has put things.

use anyhow::{Context, Result};
use cargo_metadata::{Artifact, Message};
use std::io::{self, IsTerminal};
use std::process::{Command, Stdio};

/// Makes a quiet cargo show a progress bar, once a build has taken half a second.
pub const SHOW_PROGRESS: [&str; 2] =
    ["--config=term.progress.when='always'", "--config=term.progress.width=79"];

/// The cargo that started this program.
pub fn command() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Runs `cargo build`, and gives all that compiles. The compiler's messages go to stderr.
pub fn artifacts(build: &mut Command) -> Result<Vec<Artifact>> {
    collect(build.arg("--message-format=json-render-diagnostics"))
}

/// The same for sources whose warnings the user has seen: those are dropped.
pub fn artifacts_quietly(build: &mut Command) -> Result<Vec<Artifact>> {
    collect(build.arg("--message-format=json"))
}

fn collect(build: &mut Command) -> Result<Vec<Artifact>> {
    build.arg("--quiet").args(SHOW_PROGRESS.iter().filter(|_| io::stderr().is_terminal()));
    let said = build.stdin(Stdio::null()).stderr(Stdio::inherit()).output();
    let said = said.context("cannot run cargo")?.stdout;
    let artifact = |message| match message {
        Message::CompilerArtifact(artifact) => Some(artifact),
        _ => None,
    };
    Ok(Message::parse_stream(&said[..]).flatten().filter_map(artifact).collect())
}

/// The name and version of an artifact's package.
pub fn package_of(artifact: &Artifact) -> (&str, &str) {
    let id = &artifact.package_id.repr;
    match (id.split(' ').collect::<Vec<_>>().as_slice(), id.rsplit_once('#')) {
        // Until 1.77 it was `name version (source)`.
        (&[name, version, ..], _) => (name, version),
        // It ends in `#name@version`, or in `/name#version` where the folder has that name.
        (_, Some((place, end))) => {
            end.split_once('@').unwrap_or((place.rsplit('/').next().unwrap_or(place), end))
        }
        _ => (id, ""),
    }
}
