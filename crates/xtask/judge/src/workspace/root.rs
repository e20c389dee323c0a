//! The workspace, as cargo's metadata describes it.

use super::judges::Judges;
use super::names;
use super::problem::Problem;
use anyhow::{bail, Context, Result};
use cargo_metadata::{MetadataCommand, Package, Target};
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

/// The folder and package of the tooling, the one binary under `crates/` that is no problem.
const TOOLING: &str = "xtask";
pub const JUDGES: &str = "crates/xtask/judges.toml";

pub struct Workspace {
    pub root: PathBuf,
    pub target_dir: PathBuf,
    /// In natural order of their names.
    pub members: Vec<Package>,
    judges: Judges,
}

impl Workspace {
    /// Finds the workspace that holds `folder`.
    pub fn around(folder: &Path) -> Result<Self> {
        let metadata = MetadataCommand::new().current_dir(folder).no_deps().exec()?;
        let mut members = metadata.packages;
        members.sort_by(|a, b| natord::compare(&a.name, &b.name));
        let root = PathBuf::from(metadata.workspace_root);
        let judges = Judges::read(&root.join(JUDGES)).with_context(|| format!("in {JUDGES}"))?;
        Ok(Self { root, target_dir: metadata.target_directory.into(), members, judges })
    }

    /// The cargo that started this program, at the root of the workspace.
    pub fn cargo(&self) -> Command {
        let mut command = super::cargo::command();
        command.current_dir(&self.root);
        command
    }

    pub fn crate_dir(&self, name: &str) -> PathBuf {
        self.root.join("crates").join(name)
    }

    pub fn cases_dir(&self, name: &str) -> PathBuf {
        self.root.join("testdata").join(name)
    }

    /// The edition of the judge that `link` leads to, if it has only one.
    pub fn only_edition(&self, link: &str) -> Option<&str> {
        let [only] = &self.judges.at(link)?.1.editions[..] else { return None };
        Some(only)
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
    pub fn problem_packages(&self) -> impl Iterator<Item = &Package> + Clone {
        self.members.iter().filter(|package| self.is_problem(package))
    }

    /// The members that are neither problems nor tooling.
    pub fn libraries(&self) -> impl Iterator<Item = &Package> {
        self.members.iter().filter(|package| !self.is_problem(package) && !self.is_tooling(package))
    }

    fn problem_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.problem_packages().map(|package| package.name.as_str())
    }

    /// The package with this name, or whose folder this is, as a shell completes it.
    pub fn named(&self, name: &str) -> Option<&Package> {
        let manifest = self.root.join(name).join("Cargo.toml");
        self.problem_packages()
            .find(|package| *package.name == *name || package.manifest_path == manifest)
    }

    /// The name of the problem whose crate or whose cases `path` belongs to.
    pub fn owner(&self, path: &Path) -> Option<&str> {
        let owns = |package: &&Package| {
            package.manifest_path.parent().is_some_and(|folder| path.starts_with(folder))
                || path.starts_with(self.cases_dir(&package.name))
        };
        self.problem_packages().find(owns).map(|package| package.name.as_str())
    }

    /// The name of the problem whose source was saved last.
    pub fn last_saved(&self) -> Option<&str> {
        let saved = |package: &&Package| {
            let roots = package.targets.iter().filter(|it| it.is_bin());
            let files =
                roots.filter_map(|it| it.src_path.parent()).flat_map(WalkDir::new).flatten();
            let sources = files.filter(|it| it.path().extension() == Some("rs".as_ref()));
            sources.filter_map(|it| it.path().metadata().ok()?.modified().ok()).max()
        };
        self.problem_packages().max_by_key(saved).map(|package| package.name.as_str())
    }

    /// The name of the one problem that `typed` is a part of, unless it names a problem as it is.
    pub fn complete(&self, typed: &str) -> Result<Option<&str>> {
        match self.named(typed) {
            Some(_) => Ok(None),
            None => names::complete("problem", typed, self.problem_names()).map(Some),
        }
    }

    /// The problem with this name or folder.
    pub fn problem(&self, name: &str) -> Result<Problem> {
        let package = self
            .named(name)
            .ok_or_else(|| names::unknown("problem", name, self.problem_names()))?;
        let problem = Problem::new(package, self.cases_dir(&package.name), &self.judges)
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
