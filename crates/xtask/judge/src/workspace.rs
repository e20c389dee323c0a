//! The workspace, as cargo's metadata describes it.

use crate::names;
use crate::problem::Problem;
use anyhow::{bail, Context, Result};
use cargo_metadata::{MetadataCommand, Package, Target};
use std::path::{Path, PathBuf};

/// The folder and package of the tooling, the one binary under `crates/` that is no problem.
const TOOLING: &str = "xtask";

pub struct Workspace {
    pub root: PathBuf,
    pub target_dir: PathBuf,
    /// In natural order of their names.
    pub members: Vec<Package>,
}

impl Workspace {
    /// Finds the workspace that holds `folder`.
    pub fn around(folder: &Path) -> Result<Self> {
        let metadata = MetadataCommand::new().current_dir(folder).no_deps().exec()?;
        let mut members = metadata.packages;
        members.sort_by(|a, b| natord::compare(&a.name, &b.name));
        Ok(Self {
            root: metadata.workspace_root.into(),
            target_dir: metadata.target_directory.into(),
            members,
        })
    }

    pub fn crate_dir(&self, name: &str) -> PathBuf {
        self.root.join("crates").join(name)
    }

    pub fn cases_dir(&self, name: &str) -> PathBuf {
        self.root.join("testdata").join(name)
    }

    fn is_tooling(&self, package: &Package) -> bool {
        package.manifest_path.starts_with(self.crate_dir(TOOLING))
    }

    fn is_problem(&self, package: &Package) -> bool {
        package.manifest_path.starts_with(self.root.join("crates"))
            && package.targets.iter().any(|target| target.is_bin())
            && !self.is_tooling(package)
    }

    /// The binary crates under `crates/`.
    pub fn problem_packages(&self) -> impl Iterator<Item = &Package> {
        self.members.iter().filter(|package| self.is_problem(package))
    }

    /// The members that are neither problems nor tooling.
    pub fn libraries(&self) -> impl Iterator<Item = &Package> {
        self.members.iter().filter(|package| !self.is_problem(package) && !self.is_tooling(package))
    }

    /// The problem with this name, or whose folder this is, as a shell completes it.
    pub fn problem(&self, name: &str) -> Result<Problem> {
        let folder = self.root.join(name);
        let package = self
            .problem_packages()
            .find(|package| {
                *package.name == *name || package.manifest_path == folder.join("Cargo.toml")
            })
            .ok_or_else(|| {
                names::unknown("problem", name, self.problem_packages().map(|p| p.name.as_str()))
            })?;
        let problem = Problem::new(package, self.cases_dir(&package.name))
            .with_context(|| format!("in {}", self.shown(package.manifest_path.as_ref())))?;
        // Cargo builds all binaries into one folder, where one would be judged for the other.
        let clashes =
            |target: &Target| target.is_bin() && target.name.eq_ignore_ascii_case(&problem.binary);
        match self
            .members
            .iter()
            .find(|other| other.id != package.id && other.targets.iter().any(clashes))
        {
            Some(other) => bail!(
                "{} and {} both have a binary {:?}; rename one",
                package.name,
                other.name,
                problem.binary
            ),
            None => Ok(problem),
        }
    }

    /// A path as messages give it: from the root, where it lies below that.
    pub fn shown(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string()
    }
}
