//! A problem: its crate, and the settings under `[package.metadata.problem]`.

use super::helpers::{Helper, Source};
use super::names;
use crate::run::Limits;
use crate::verdict::Protocol;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::semver::VersionReq;
use cargo_metadata::{Edition, Package};
use compare::{Rule, Split};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use std::path::PathBuf;
use std::time::Duration;

pub const MAX_TIME_MS: u64 = 3_600_000;
pub const MAX_MEMORY_MB: u64 = 65_536;

/// The editions that a submission can be compiled under.
pub const EDITIONS: [&str; 3] = ["2021", "2024", "2018"];

const KEYS: [&str; 11] = [
    "title",
    "link",
    "time-limit-ms",
    "memory-limit-mb",
    "compare",
    "tolerance",
    "ignore-case",
    "protocol",
    "source-limit-kb",
    "edition",
    "judge-crates",
];

pub struct Problem {
    pub name: String,
    pub package: Package,
    /// The name of the solution's binary target.
    pub binary: String,
    pub cases_dir: PathBuf,
    pub link: Option<String>,
    pub limits: Limits,
    pub comparison: Comparison,
    /// The largest submission, in bytes.
    pub source_limit: u64,
    /// The edition that a submission is compiled under.
    pub edition: String,
    /// The packages that the online judge has, and the versions that may stand for each.
    pub judge_crates: Vec<(String, VersionReq)>,
}

/// What decides whether an output is right.
#[derive(Clone, Copy)]
pub enum Comparison {
    Rule(Rule),
    /// The problem's own checker.
    Checker(Protocol),
    /// The problem's own interactor, in a dialogue with the solution.
    Interactor(Protocol),
}

impl Comparison {
    /// The helper that decides, unless a rule does.
    pub fn helper(self) -> Option<Helper> {
        match self {
            Self::Rule(_) => None,
            Self::Checker(_) => Some(Helper::Checker),
            Self::Interactor(_) => Some(Helper::Interactor),
        }
    }
}

impl Problem {
    pub fn new(package: &Package, cases_dir: PathBuf) -> Result<Self> {
        let settings = Settings::of(package)?;
        settings.get::<String>("title")?;
        Ok(Self {
            name: package.name.to_string(),
            package: package.clone(),
            binary: solution_target(package)?,
            cases_dir,
            link: settings.get("link")?,
            limits: Limits {
                time: Duration::from_millis(settings.amount("time-limit-ms", 2000, MAX_TIME_MS)?),
                memory: settings.amount("memory-limit-mb", 256, MAX_MEMORY_MB)? << 20,
                ..Limits::default()
            },
            comparison: settings.comparison()?,
            source_limit: settings.amount("source-limit-kb", 64, 1 << 20)? << 10,
            edition: settings
                .edition()?
                .unwrap_or_else(|| package.edition.max(Edition::E2021).to_string()),
            judge_crates: settings.judge_crates()?,
        })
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

    pub(super) fn helper_source(&self, helper: Helper) -> Result<Option<Source>> {
        let name = self.helper_name(helper);
        let has_target =
            self.package.targets.iter().any(|target| target.is_example() && target.name == name);
        Source::find(&self.helper_path(helper), has_target)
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

struct Settings(Map<String, Value>);

impl Settings {
    fn of(package: &Package) -> Result<Self> {
        let table = match &package.metadata["problem"] {
            Value::Null => Map::new(),
            Value::Object(table) => table.clone(),
            _ => bail!("`package.metadata.problem` must be a table"),
        };
        match table.keys().find(|key| !KEYS.contains(&key.as_str())) {
            Some(key) => Err(names::unknown("key", key, KEYS)),
            None => Ok(Self(table)),
        }
    }

    fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        self.0.get(key).map(T::deserialize).transpose().with_context(|| format!("bad `{key}`"))
    }

    fn amount(&self, key: &str, default: u64, max: u64) -> Result<u64> {
        let Some(value) = self.0.get(key) else { return Ok(default) };
        let amount = value.as_u64().filter(|amount| (1..=max).contains(amount));
        amount.with_context(|| format!("`{key}` must be an integer from 1 to {max}, not {value}"))
    }

    fn edition(&self) -> Result<Option<String>> {
        let Some(value) = self.0.get("edition") else { return Ok(None) };
        let edition = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        ensure!(
            EDITIONS.contains(&edition.as_str()),
            "`edition` must be 2018, 2021 or 2024, not {value}"
        );
        Ok(Some(edition))
    }

    fn judge_crates(&self) -> Result<Vec<(String, VersionReq)>> {
        let parse = |entry: String| {
            let (name, version) = entry.split_once('@').unwrap_or((&entry, "*"));
            let version = version.parse().with_context(|| {
                format!(
                    "`judge-crates` has {entry:?}, where a name such as \"itertools@0.14\" belongs"
                )
            })?;
            Ok((name.to_owned(), version))
        };
        self.get::<Vec<String>>("judge-crates")?.into_iter().flatten().map(parse).collect()
    }

    fn comparison(&self) -> Result<Comparison> {
        // Cargo hands on TOML's `nan` and `inf` as null, which fails here too.
        let tolerance = self.get::<f64>("tolerance")?;
        if let Some(tolerance) = tolerance {
            ensure!(
                (0.0..1.0).contains(&tolerance),
                "`tolerance` must be at least 0 and below 1, such as 1e-6, not {tolerance}"
            );
        }
        let default = if tolerance.is_some() { "tokens" } else { "lines" };
        let (ignore_case, protocol) = (self.get("ignore-case")?.unwrap_or(false), self.protocol()?);
        let rule = |split| Comparison::Rule(Rule { split, tolerance, ignore_case });
        let comparison = match self.get::<String>("compare")?.as_deref().unwrap_or(default) {
            "lines" | "checker" | "interactor" if tolerance.is_some() => {
                bail!("`tolerance` needs `compare` to be \"tokens\" or \"values\"")
            }
            "checker" => Comparison::Checker(protocol.unwrap_or(Protocol::Testlib)),
            "interactor" => Comparison::Interactor(protocol.unwrap_or(Protocol::Testlib)),
            "lines" => rule(Split::Lines),
            "tokens" => rule(Split::Tokens),
            "values" => rule(Split::Values),
            other => {
                let known = ["lines", "tokens", "values", "checker", "interactor"];
                return Err(names::unknown("`compare` rule", other, known));
            }
        };
        match comparison.helper() {
            None => ensure!(
                protocol.is_none(),
                "`protocol` needs `compare` to be \"checker\" or \"interactor\""
            ),
            Some(helper) => {
                ensure!(!ignore_case, "`ignore-case` has no effect on the {}", helper.role())
            }
        }
        Ok(comparison)
    }

    fn protocol(&self) -> Result<Option<Protocol>> {
        match self.get::<String>("protocol")?.as_deref() {
            None => Ok(None),
            Some("testlib") => Ok(Some(Protocol::Testlib)),
            Some("icpc") => Ok(Some(Protocol::Icpc)),
            Some(other) => Err(names::unknown("`protocol`", other, ["testlib", "icpc"])),
        }
    }
}
