//! A problem: its crate, its limits and its helpers.

use super::helpers::{Helper, Source, EXTENSIONS};
use super::judges::{Judge, Judges};
use super::settings::{Comparison, Settings, EDITIONS};
use super::terms::Terms;
use crate::run::{Files, Limits, Program};
use crate::verdict::Protocol;
use anyhow::{bail, Context, Result};
use cargo_metadata::{Edition, Package, Target};
use std::path::{Path, PathBuf};

const HEADERS: [&str; 4] = ["h", "hh", "hpp", "hxx"];

pub struct Problem {
    pub name: String,
    pub package: Package,
    /// The name of the solution's binary target.
    pub binary: String,
    pub cases_dir: PathBuf,
    pub link: Option<String>,
    pub limits: Limits,
    pub files: Files,
    pub comparison: Comparison,
    /// Whether a submission is tried on the largest inputs.
    pub tries_largest: bool,
    pub terms: Terms,
    /// The files of helpers that count as missing.
    pub ignored: Vec<PathBuf>,
}

impl Problem {
    pub(super) fn new(package: &Package, cases_dir: PathBuf, judges: &Judges) -> Result<Self> {
        let table: Option<_> = serde_json::from_value(package.metadata["problem"].clone())
            .context("`package.metadata.problem` must be a table")?;
        let (table, unknown) = (table.unwrap_or_default(), Judge::default());
        let own = Settings::read(&table)?;
        let (name, judge) = own.link.as_deref().and_then(|link| judges.at(link)).unzip();
        let judge = judge.unwrap_or(&unknown);
        let profile = Settings::read(&judge.settings)?;
        let merged = Settings::read(&judge.settings.clone().into_iter().chain(table).collect())?;

        let editions = match &judge.editions[..] {
            [] => EDITIONS.map(str::to_owned).into(),
            editions => editions.to_vec(),
        };
        let written_in = package.edition.max(Edition::E2021).to_string();
        let usual = editions.iter().find(|it| **it == written_in).unwrap_or(&editions[0]).clone();
        Ok(Self {
            name: package.name.to_string(),
            package: package.clone(),
            binary: solution_target(package)?,
            cases_dir,
            limits: merged.limits()?,
            files: merged.files()?,
            tries_largest: merged.try_largest.unwrap_or(true),
            comparison: own.comparison(&profile)?,
            link: own.link,
            terms: Terms {
                judge: name.cloned(),
                rust_release: merged.rust_release()?,
                edition: merged.edition()?.unwrap_or(usual),
                editions,
                is_edition_known: !judge.editions.is_empty() || merged.edition()?.is_some(),
                source_limit: merged.source_limit()?,
                cfg: merged.cfg,
                crates: profile.judge_crates.into_iter().chain(own.judge_crates).collect(),
            },
            ignored: Vec::new(),
        })
    }

    /// A build of the solution that lies at `path`.
    pub fn program(&self, path: impl Into<PathBuf>) -> Program {
        Program { files: self.files.clone(), ..Program::new(path) }
    }

    pub fn is_interactive(&self) -> bool {
        matches!(self.comparison, Comparison::Interactor(_))
    }

    /// The name of a helper's target. All of a workspace's examples are built into one folder,
    /// so it starts with the problem's name.
    pub fn helper_name(&self, helper: Helper) -> String {
        format!("{}-{}", self.name, helper.role())
    }

    /// Where cargo finds a helper without being told.
    pub fn helper_path(&self, helper: Helper) -> PathBuf {
        let examples = self.package.manifest_path.with_file_name("examples");
        examples.join(self.helper_name(helper) + ".rs").into()
    }

    /// Whether it has that helper, in any language and in however many.
    pub fn has_helper(&self, helper: Helper) -> bool {
        !matches!(self.helper_source(helper), Ok(None))
    }

    /// The helpers that its verdicts come from.
    pub fn referees(&self) -> &'static [Helper] {
        match self.comparison {
            Comparison::Rule(_) => &[],
            Comparison::Checker(_) => &[Helper::Checker],
            Comparison::Interactor(Protocol::Testlib) if self.has_helper(Helper::Checker) => {
                &[Helper::Interactor, Helper::Checker]
            }
            Comparison::Interactor(_) => &[Helper::Interactor],
        }
    }

    /// The files in `examples/` that look like helpers and that nothing runs, each with the reason.
    pub fn unused_helpers(&self) -> Vec<(PathBuf, String)> {
        let examples = self.package.manifest_path.with_file_name("examples");
        let paths = examples.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut unused: Vec<_> =
            paths.filter_map(|path| Some((path.clone(), self.why_unused(&path)?))).collect();
        unused.sort();
        unused
    }

    fn why_unused(&self, path: &Path) -> Option<String> {
        let (stem, extension) =
            (path.file_stem()?.to_str()?, path.extension().unwrap_or_default().to_str()?);
        let is_source = !HEADERS.contains(&extension)
            && !stem.starts_with('.')
            && (path.is_dir() || !extension.is_empty());
        let helper = Helper::suggested_by(stem.strip_prefix(&self.name).unwrap_or(stem))
            .filter(|_| is_source)?;
        let name = self.helper_name(helper);
        let is_target = |target: &Target| {
            target.name == name && target.src_path.starts_with(path.to_string_lossy().as_ref())
        };
        let is_rust = self.package.targets.iter().any(is_target);
        Some(match helper {
            _ if !is_rust && stem != name => format!("a {} must be named {name}", helper.role()),
            _ if !is_rust && !EXTENSIONS.contains(&extension) => {
                format!(
                    "a helper is a Rust example, or a file that ends in .{}",
                    EXTENSIONS.join(", .")
                )
            }
            Helper::Brute if self.is_interactive() => {
                "an interactor needs no brute force".to_owned()
            }
            Helper::Generator | Helper::Brute | Helper::Validator => return None,
            _ if self.referees().contains(&helper) => return None,
            _ if self.is_interactive() => {
                "under the ICPC protocol the interactor alone decides".to_owned()
            }
            _ => format!("`compare` is not {:?}", helper.role()),
        })
    }

    pub(super) fn helper_source(&self, helper: Helper) -> Result<Option<Source>> {
        let name = self.helper_name(helper);
        let has_target =
            self.package.targets.iter().any(|target| target.is_example() && target.name == name);
        Source::find(&self.helper_path(helper), has_target, &self.ignored)
    }
}

fn solution_target(package: &Package) -> Result<String> {
    let binaries: Vec<&str> =
        package.targets.iter().filter(|t| t.is_bin()).map(|t| t.name.as_str()).collect();
    let wanted = package.default_run.as_deref().unwrap_or(&package.name);
    match binaries[..] {
        [only] => Ok(only.to_owned()),
        _ if binaries.contains(&wanted) => Ok(wanted.to_owned()),
        _ => bail!("there are several binaries; name the solution with `default-run`"),
    }
}
