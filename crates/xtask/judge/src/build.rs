//! Builds solutions and their helpers with cargo.

use crate::problem::{Helper, Problem};
use crate::verdict::{Standard, Trial};
use crate::workspace::Workspace;
use anyhow::{ensure, Context, Result};
use cargo_metadata::{Message, PackageId};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The cargo that started this program, at the root of the workspace.
pub fn cargo(workspace: &Workspace) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(&workspace.root);
    command
}

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Release,
    /// With overflow checks and debug information.
    Debug,
}

impl Profile {
    pub fn new(debug: bool) -> Self {
        if debug {
            Self::Debug
        } else {
            Self::Release
        }
    }
}

/// What to build besides the checkers.
pub struct Wanted<'a> {
    pub profile: Profile,
    pub solutions: bool,
    pub helpers: &'a [Helper],
}

/// The programs that one run of cargo reported as up to date, so never a stale one.
#[derive(Default)]
pub struct Built(HashMap<(PackageId, String), PathBuf>);

/// Builds all that compiles. The compiler's messages go to stderr.
pub fn build(workspace: &Workspace, problems: &[&Problem], wanted: &Wanted) -> Result<Built> {
    let mut targets = Vec::new();
    for problem in problems {
        if wanted.solutions {
            targets.push(format!("--bin={}", problem.binary));
        }
        let checker = problem.rule.is_none().then_some(&Helper::Checker);
        for &helper in wanted.helpers.iter().chain(checker) {
            if problem.has_helper(helper) {
                targets.push(format!("--example={}", problem.helper_name(helper)));
            }
        }
    }
    let mut built = Built::default();
    if targets.is_empty() {
        return Ok(built);
    }
    let output = cargo(workspace)
        .args(["build", "--quiet", "--keep-going", "--message-format=json-render-diagnostics"])
        .args((wanted.profile == Profile::Release).then_some("--release"))
        .args(problems.iter().map(|problem| format!("--package={}", problem.package.id)))
        .args(targets)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    for message in Message::parse_stream(&output.stdout[..]) {
        if let Message::CompilerArtifact(artifact) = message? {
            let key = (artifact.package_id, artifact.target.name);
            built.0.extend(artifact.executable.map(|path| (key, path.into())));
        }
    }
    Ok(built)
}

impl Built {
    fn program(&self, problem: &Problem, target: String) -> Result<&Path> {
        let missing = format!("{target} does not compile");
        Ok(self.0.get(&(problem.package.id.clone(), target)).context(missing)?)
    }

    pub fn helper(&self, problem: &Problem, helper: Helper) -> Result<&Path> {
        let path = problem.helper_path(helper);
        ensure!(
            problem.has_helper(helper),
            "{} is missing; crates/xtask/README.md shows one",
            path.display()
        );
        self.program(problem, problem.helper_name(helper))
    }

    /// The problem's solution, or else `binary`, under the problem's limits and rule.
    pub fn trial<'a>(&'a self, problem: &Problem, binary: Option<&'a Path>) -> Result<Trial<'a>> {
        let solution = binary.map_or_else(|| self.program(problem, problem.binary.clone()), Ok)?;
        let standard = match problem.rule {
            Some(rule) => Standard::Rule(rule),
            None => Standard::Checker(self.helper(problem, Helper::Checker)?.to_owned()),
        };
        Ok(Trial { solution, limits: problem.limits, standard, backtrace: false })
    }
}
