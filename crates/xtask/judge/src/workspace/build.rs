//! Builds solutions and their helpers with cargo.

use super::cargo;
use super::fresh::Records;
use super::helpers::{self, Helper, Source};
use super::problem::Problem;
use super::root::Workspace;
use super::settings::Comparison;
use crate::run::{Files, Program};
use crate::verdict::{Referee, Standard, Trial};
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Artifact, Dependency, DependencyKind};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Release,
    /// Like `Release`, but only what an edit has changed is compiled again.
    Incremental,
    /// With overflow checks and debug information.
    Debug,
    /// Like `Release`, with overflow checks.
    Checked,
    /// Like `Checked`, and like `Debug`. They build a stand-in.
    Stress,
    StressDebug,
    /// Like `Release`, for another stand-in.
    Show,
}

impl Profile {
    /// Each has a folder of its own, so that no build replaces a program that is running.
    fn name(self) -> &'static str {
        match self {
            Self::Release => "release",
            Self::Incremental => "watch",
            Self::Debug => "dev",
            Self::Checked => "checked",
            Self::Stress => "stress",
            Self::StressDebug => "stress-debug",
            Self::Show => "show",
        }
    }

    fn flags(self) -> Vec<String> {
        let settings: &[&str] = match self {
            Self::Release | Self::Debug => &[],
            Self::Incremental => &["inherits='release'", "incremental=true"],
            // A backtrace names the solution's line for an overflow inside std.
            Self::Checked | Self::Stress => &[
                "inherits='release'",
                "overflow-checks=true",
                "debug='line-tables-only'",
                "package.'*'.debug=false",
            ],
            Self::StressDebug => &["inherits='dev'", "opt-level=1"],
            Self::Show => &["inherits='release'"],
        };
        let settings = settings.iter().map(|setting| self.setting(setting));
        settings.chain([format!("--profile={}", self.name())]).collect()
    }

    fn setting(self, setting: &str) -> String {
        format!("--config=profile.{}.{setting}", self.name())
    }
}

/// A helper has the dev-dependencies too.
fn dependencies(problem: &Problem, is_helper: bool) -> impl Iterator<Item = &Dependency> {
    let all = problem.package.dependencies.iter();
    all.filter(move |dependency| is_helper || dependency.kind != DependencyKind::Development)
}

/// What to build besides the helpers that a problem is judged by.
pub struct Wanted<'a> {
    pub profile: Profile,
    pub solutions: bool,
    pub helpers: &'a [Helper],
    /// A manifest with the problem's name and targets, to build in place of its own.
    pub stand_in: Option<&'a Path>,
    /// Whether the compiler's messages are dropped, as the user has seen them for another build.
    pub is_quiet: bool,
}

impl Wanted<'_> {
    pub fn solutions(profile: Profile) -> Self {
        Self { profile, solutions: true, helpers: &[], stand_in: None, is_quiet: false }
    }
}

/// The programs that were built from the sources as they are now.
pub struct Built<'a> {
    workspace: &'a Workspace,
    /// By the source and the name of each target.
    programs: HashMap<(PathBuf, String), PathBuf>,
}

/// The arguments of one run of cargo.
type Selection = BTreeSet<String>;

/// Builds all that compiles. The compiler's messages go to stderr.
pub fn build<'a>(
    workspace: &'a Workspace,
    problems: &[&Problem],
    wanted: &Wanted,
) -> Result<Built<'a>> {
    let mut programs = HashMap::new();
    for selection in selections(problems, wanted) {
        let artifacts =
            Builder::open(workspace, wanted.profile)?.build(&selection, wanted.is_quiet)?;
        programs.extend(artifacts.into_iter().filter_map(
            |Artifact { target, executable, .. }| {
                Some(((target.src_path.into(), target.name), executable?.into()))
            },
        ));
    }
    Ok(Built { workspace, programs })
}

/// Cargo merges the features of all that it builds at once, so only problems that ask for the same
/// go together.
fn selections(problems: &[&Problem], wanted: &Wanted) -> Vec<Selection> {
    let mut groups = BTreeMap::<String, Selection>::new();
    for problem in problems {
        let package = &problem.package;
        let helpers = (wanted.helpers.iter().chain(problem.referees()).copied())
            .filter(|&helper| matches!(problem.helper_source(helper), Ok(Some(Source::Rust))));
        for helper in wanted.solutions.then_some(None).into_iter().chain(helpers.map(Some)) {
            let target = match helper {
                Some(helper) => format!("--example={}", problem.helper_name(helper)),
                None => format!("--bin={}", problem.binary),
            };
            let place = match wanted.stand_in {
                Some(manifest) => format!("--manifest-path={}", manifest.display()),
                // Cargo refuses its own id of a package whose folder is not in ASCII.
                None => format!("--package={}@{}", package.name, package.version),
            };
            // Only answers are at stake. A generator may well let its random numbers wrap.
            let may_wrap = matches!(wanted.profile, Profile::Checked | Profile::Stress)
                && helper.is_some_and(|it| it != Helper::Brute);
            let wraps = may_wrap.then(|| {
                wanted.profile.setting(&format!("package.'{}'.overflow-checks=false", package.name))
            });
            let dependencies: Vec<_> = dependencies(problem, helper.is_some()).collect();
            let demands = format!("{dependencies:?} {:?} {may_wrap}", package.features);
            groups.entry(demands).or_default().extend([place, target].into_iter().chain(wraps));
        }
    }
    groups.into_values().collect()
}

/// The judge's own target folder, where nothing else builds.
pub struct Builder<'a> {
    workspace: &'a Workspace,
    profile: Profile,
    pub folder: PathBuf,
    /// Keeps another judge from building between a product and its record.
    _lock: File,
}

impl<'a> Builder<'a> {
    pub fn open(workspace: &'a Workspace, profile: Profile) -> Result<Self> {
        let folder = workspace.target_dir.join("judge");
        let lock = || {
            fs::create_dir_all(&folder)?;
            let file = File::create(folder.join("lock"))?;
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                eprintln!("note: another build holds {}, so this has to wait", folder.display());
                file.lock()?;
            }
            anyhow::Ok(file)
        };
        let lock = lock().with_context(|| format!("cannot build in {}", folder.display()))?;
        Ok(Self { workspace, profile, folder, _lock: lock })
    }

    fn build(&self, selection: &Selection, is_quiet: bool) -> Result<Vec<Artifact>> {
        let (artifacts, stale) = self.attempt(selection, is_quiet)?;
        if stale.is_empty() {
            return Ok(artifacts);
        }
        let manifest = selection.iter().filter(|flag| flag.starts_with("--manifest-path="));
        let mut clean = self.command(self.workspace.cargo(), "clean");
        clean.arg("--quiet").args(stale.iter().chain(manifest)).status()?;
        let (artifacts, stale) = self.attempt(selection, is_quiet)?;
        ensure!(
            stale.is_empty(),
            "cargo keeps an outdated build; delete {}",
            self.folder.display()
        );
        Ok(artifacts)
    }

    /// Builds once, and also selects the packages whose products cargo wrongly kept.
    fn attempt(&self, selection: &Selection, is_quiet: bool) -> Result<(Vec<Artifact>, Selection)> {
        let mut build = self.command(self.workspace.cargo(), "build");
        let run = if is_quiet { cargo::artifacts_quietly } else { cargo::artifacts };
        let artifacts = run(build.arg("--keep-going").args(selection))?;
        let (mut records, mut stale) = (Records::new(&self.workspace.root), Selection::new());
        // What comes from a registry or from git never changes under one id.
        for artifact in artifacts.iter().filter(|it| it.package_id.repr.starts_with("path+")) {
            if !records.is_current(artifact)? {
                stale.insert(format!("--package={}", cargo::package_of(artifact).0));
            }
        }
        Ok((artifacts, stale))
    }

    /// Has `cargo` work in a folder of its own making, since it refuses to clean any other.
    pub fn command(&self, mut cargo: Command, verb: &str) -> Command {
        let target = self.folder.join("cargo");
        cargo.arg(verb).args(self.profile.flags()).arg("--target-dir").arg(&target);
        cargo.env("CARGO_BUILD_BUILD_DIR", target);
        cargo
    }
}

impl Built<'_> {
    fn program(&self, problem: &Problem, target: String) -> Result<Program> {
        let missing = format!("{target} does not compile");
        let mut sources = problem.package.targets.iter().map(|target| target.src_path.clone());
        let program =
            sources.find_map(|source| self.programs.get(&(source.into(), target.clone())));
        program.map(Program::new).context(missing)
    }

    pub fn solution(&self, problem: &Problem) -> Result<Program> {
        Ok(problem.program(self.program(problem, problem.binary.clone())?.path))
    }

    /// One in C++ is built here, if it has to be.
    pub fn helper(&self, problem: &Problem, helper: Helper) -> Result<Program> {
        let files = match helper {
            Helper::Brute => Files { are_optional: true, ..problem.files.clone() },
            _ => Files::default(),
        };
        Ok(Program { files, ..self.helper_program(problem, helper)? })
    }

    fn helper_program(&self, problem: &Problem, helper: Helper) -> Result<Program> {
        match problem.helper_source(helper)? {
            Some(Source::Rust) => self.program(problem, problem.helper_name(helper)),
            Some(Source::Python(script)) => helpers::python(&script),
            Some(Source::Cpp(source)) => {
                let builder = Builder::open(self.workspace, Profile::Release)?;
                helpers::cpp(&source, &builder.folder.join("cpp"))
            }
            None => bail!(
                "{} is missing, as are its .py and .cpp; crates/xtask/README.md shows one",
                problem.helper_path(helper).display()
            ),
        }
    }

    /// The problem's solution, or `other` in its place, under the problem's limits and comparison.
    pub fn trial(&self, problem: &Problem, other: Option<Program>) -> Result<Trial> {
        let solution = other.map_or_else(|| self.solution(problem), Ok)?;
        let referee = |helper, protocol| {
            self.helper(problem, helper).map(|program| Referee { program, protocol })
        };
        let standard = match problem.comparison {
            Comparison::Rule(rule) => Standard::Rule(rule),
            Comparison::Checker(protocol) => Standard::Checker(referee(Helper::Checker, protocol)?),
            Comparison::Interactor(protocol) => {
                let checker = problem.referees().get(1).map(|&checker| referee(checker, protocol));
                Standard::Interactor(referee(Helper::Interactor, protocol)?, checker.transpose()?)
            }
        };
        Ok(Trial { solution, limits: problem.limits, standard, backtrace: false, in_full: false })
    }
}
