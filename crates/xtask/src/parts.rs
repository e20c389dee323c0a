//! The parts of the tooling that are programs of their own, so that each is built when it is
//! first used and the first verdict waits for none.

use crate::digests;
use anyhow::{Context, Result};
use judge::files;
use judge::workspace::cargo;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

#[derive(Clone, Copy)]
pub enum Part {
    Bundler,
    Clipboard,
    Listener,
    Show,
    Watcher,
}

impl Part {
    /// Brings the part up to date, and returns its path.
    pub fn build(self) -> Result<PathBuf> {
        let (name, profile) = match self {
            Self::Bundler => ("bundler", "bundler"),
            Self::Clipboard => ("clipboard", "tooling"),
            Self::Listener => ("listener", "tooling"),
            Self::Show => ("show", "tooling"),
            Self::Watcher => ("watcher", "tooling"),
        };
        let mut build =
            Vec::from(["build", "--profile", profile, "--manifest-path"].map(OsString::from));
        build.push(source(name).join("Cargo.toml").into());
        if matches!(self, Self::Clipboard) && env::var_os("WAYLAND_DISPLAY").is_none() {
            build.push("--no-default-features".into());
        }
        // Cargo takes a tenth of a second to find that there is nothing to do.
        let record = env::current_exe()?.with_file_name(format!("xtask-{name}.built"));
        let state = |program: &Path| {
            let written = program.metadata().and_then(|it| it.modified()).ok();
            let (tool, own) = (digests::of_the_tool(), digests::of_folder(&source(name)));
            format!("{}\n{tool} {own} {written:?} {build:?}", program.display())
        };
        let recorded = fs::read_to_string(&record).unwrap_or_default();
        // Only `show` depends on sources that are neither its own nor this program's.
        let is_fresh = |it: &&str| !matches!(self, Self::Show) && state(it.as_ref()) == recorded;
        if let Some(program) = recorded.lines().next().filter(is_fresh) {
            return Ok(program.into());
        }
        let built = cargo::artifacts(cargo::command().args(&build))?;
        let program = built.into_iter().find_map(|built| built.executable).map(PathBuf::from);
        let program = program.with_context(|| format!("the {name} does not compile"))?;
        files::replace(&record, state(&program)).ok();
        Ok(program)
    }

    /// Starts the part, which ends when its stdin closes, however this process ends.
    pub fn start(self, prepare: impl FnOnce(&mut Command) -> &mut Command) -> Result<Child> {
        Ok(prepare(&mut Command::new(self.build()?)).stdin(Stdio::piped()).spawn()?)
    }
}

/// The folder of one of the tooling's crates.
pub fn source(name: &str) -> PathBuf {
    // Checkouts that share a target folder share this program, so cargo's word at its start goes first.
    let given = env::var_os("CARGO_MANIFEST_DIR").map(|folder| Path::new(&folder).join(name));
    let built_from = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
    given.filter(|folder| folder.is_dir()).unwrap_or(built_from)
}

/// The folder of the crate that a solution is built against, in place of `shared`.
pub fn inventor() -> PathBuf {
    source("stress/inventor")
}
