//! What a submission was made from and judged by, so that the same work is not done twice.

use super::compiler::toolchain_of_the_judge;
use crate::{digests, parts};
use anyhow::Result;
use compare::file_digest;
use judge::files;
use judge::verdict::{Standard, Trial};
use judge::workspace::{Problem, Workspace, JUDGES};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A file, and the digest that it had when it was read.
pub type Digested = (PathBuf, Option<u64>);

#[derive(Serialize, Deserialize)]
pub struct Record {
    /// See [`circumstances`].
    circumstances: u64,
    /// The sources, and the files that were made of them.
    files: Vec<Digested>,
    /// How many cases it has passed.
    pub passed: usize,
    /// What the largest inputs have shown, if they need not be tried again.
    pub large_inputs: Option<String>,
}

impl Record {
    pub fn new(
        circumstances: u64,
        sources: Vec<Digested>,
        products: [PathBuf; 2],
        passed: usize,
    ) -> Self {
        let products = products.map(|path| (path.clone(), file_digest(&path)));
        Self {
            circumstances,
            files: [sources, products.into()].concat(),
            passed,
            large_inputs: None,
        }
    }

    /// The record at `path`, if all is still as it says.
    pub fn load(path: &Path, circumstances: u64) -> Option<Self> {
        let record: Self = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
        let is_same = |(path, digest): &(PathBuf, _)| file_digest(path) == *digest;
        (record.circumstances == circumstances && record.files.iter().all(is_same))
            .then_some(record)
    }

    /// Saves it with what the largest inputs have shown, unless that was of other sources than its own.
    pub fn with_large_inputs(self, large_inputs: Option<String>, path: &Path) -> Result<()> {
        match Self::load(path, self.circumstances).is_some_and(|it| it.files == self.files) {
            true => Self { large_inputs, ..self }.save(path),
            false => Ok(()),
        }
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        files::replace(path, serde_json::to_vec(self)?)
    }
}

/// A digest of all that a submission and its verdicts depend on, but for its sources: the settings, the
/// cases, the helpers, the versions of crates, the toolchain and the tooling.
pub fn circumstances(workspace: &Workspace, problem: &Problem, trial: &Trial) -> u64 {
    let root = &workspace.root;
    let packages: Vec<_> = workspace.libraries().chain([&problem.package]).collect();
    // Each new problem changes the lock file, but not what it says of other crates.
    let lock = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default();
    let versions: Vec<_> =
        lock.split("[[package]]").filter(|it| it.contains("source = ")).map(str::trim).collect();
    let settings = ["Cargo.toml", ".cargo/config.toml", JUDGES];
    let referees = match &trial.standard {
        Standard::Rule(_) => Vec::new(),
        Standard::Checker(checker) => vec![checker],
        Standard::Interactor(interactor, checker) => checker.iter().chain([interactor]).collect(),
    };
    let programs = referees.iter().map(|referee| referee.program.path.clone());
    let files = settings.map(|it| root.join(it)).into_iter().chain(programs);
    let helpers = problem.package.manifest_path.with_file_name("examples").into();
    let folders = [problem.cases_dir.clone(), helpers, parts::source("bundler")];
    let all = (
        (packages, versions, digests::of_the_tool()),
        files.map(|it| file_digest(&it)).collect::<Vec<_>>(),
        folders.map(|it| digests::of_folder(&it)),
        Command::new("rustc").arg("-vV").output().ok().map(|it| it.stdout),
        toolchain_of_the_judge(problem),
    );
    compare::digest(format!("{all:?}").as_bytes())
}
