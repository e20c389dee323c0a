//! The settings under `[package.metadata.problem]`, which a judge's profile has too.

use crate::run::{Files, Limits};
use crate::verdict::Protocol;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::semver::{Version, VersionReq};
use compare::{Rule, Split};
use serde::Deserialize;
use serde_json::{Map, Value};
use std::time::Duration;

/// The editions that a submission can be compiled under.
pub const EDITIONS: [&str; 3] = ["2021", "2024", "2018"];
/// The key of each limit, its default and its greatest value.
pub const TIME_LIMIT: (&str, u64, u64) = ("time-limit-ms", 2000, 3_600_000);
pub const MEMORY_LIMIT: (&str, u64, u64) = ("memory-limit-mb", 256, 65_536);
pub const INPUT_FILE: &str = "input-file";
pub const OUTPUT_FILE: &str = "output-file";
const STACK: (&str, u64, u64) = ("stack-mb", MEMORY_LIMIT.2, MEMORY_LIMIT.2);
const SOURCE_LIMIT: (&str, u64, u64) = ("source-limit-kb", 64, 1 << 20);

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Settings {
    pub title: Option<String>,
    pub link: Option<String>,
    time_limit_ms: Option<u64>,
    memory_limit_mb: Option<u64>,
    stack_mb: Option<u64>,
    source_limit_kb: Option<u64>,
    compare: Option<Compare>,
    tolerance: Option<f64>,
    ignore_case: Option<bool>,
    protocol: Option<Protocol>,
    /// A string or a number.
    edition: Option<Value>,
    rust_version: Option<String>,
    input_file: Option<String>,
    output_file: Option<String>,
    pub try_largest: Option<bool>,
    pub cfg: Vec<String>,
    pub judge_crates: Vec<JudgeCrate>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Compare {
    Lines,
    Tokens,
    Values,
    Checker,
    Interactor,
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

/// A crate that an online judge has: `itertools`, `itertools@0.14`, or exactly `itertools@0.14.0`.
/// Features follow a slash each, as in `proconio@0.5.0/derive`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct JudgeCrate {
    pub name: String,
    pub versions: VersionReq,
    pub features: Vec<String>,
}

impl TryFrom<String> for JudgeCrate {
    type Error = String;

    fn try_from(entry: String) -> Result<Self, String> {
        let mut parts = entry.split('/');
        let (package, features) =
            (parts.next().unwrap_or_default(), parts.map(Into::into).collect());
        let (name, version) = package.split_once('@').unwrap_or((package, "*"));
        let exactly = if Version::parse(version).is_ok() { "=" } else { "" };
        match format!("{exactly}{version}").parse() {
            Ok(versions) => Ok(Self { name: name.to_owned(), versions, features }),
            Err(_) => Err(format!("{entry:?} is not like \"itertools@0.14\"")),
        }
    }
}

impl Settings {
    pub fn read(table: &Map<String, Value>) -> Result<Self> {
        // Cargo hands on TOML's `nan` and `inf` as null, which would pass for a missing key.
        if let Some((key, _)) = table.iter().find(|(_, value)| value.is_null()) {
            bail!("{key}: that is no finite number");
        }
        Ok(serde_path_to_error::deserialize(table)?)
    }

    pub fn limits(&self) -> Result<Limits> {
        Ok(Limits {
            time: Duration::from_millis(amount(self.time_limit_ms, TIME_LIMIT)?),
            memory: amount(self.memory_limit_mb, MEMORY_LIMIT)? << 20,
            stack: amount(self.stack_mb, STACK)? << 20,
            ..Limits::default()
        })
    }

    pub fn files(&self) -> Result<Files> {
        let (input, output) = (self.input_file.clone(), self.output_file.clone());
        for (key, name) in [(INPUT_FILE, &input), (OUTPUT_FILE, &output)] {
            let Some(name) = name else { continue };
            ensure!(
                is_file_name(name),
                "`{key}` must be a name such as \"data.txt\", not {name:?}"
            );
            let is_interactive = matches!(self.compare, Some(Compare::Interactor));
            ensure!(!is_interactive, "`{key}` has no effect on an interactive problem");
        }
        ensure!(input.is_none() || input != output, "the input and the output need a file each");
        Ok(Files { input, output, are_optional: false })
    }

    /// In bytes.
    pub fn source_limit(&self) -> Result<u64> {
        Ok(amount(self.source_limit_kb, SOURCE_LIMIT)? << 10)
    }

    pub fn edition(&self) -> Result<Option<String>> {
        let Some(value) = &self.edition else { return Ok(None) };
        let edition = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        ensure!(EDITIONS.contains(&&*edition), "`edition` must be 2018, 2021 or 2024, not {value}");
        Ok(Some(edition))
    }

    /// The 75 of Rust 1.75.
    pub fn rust_release(&self) -> Result<Option<u32>> {
        let release = |text: &String| {
            let release = text.strip_prefix("1.").and_then(|it| it.split('.').next()?.parse().ok());
            release.with_context(|| format!("`rust-version` must be like \"1.75\", not {text:?}"))
        };
        self.rust_version.as_ref().map(release).transpose()
    }

    /// `judge` fills in what these settings leave open, as far as that applies.
    pub fn comparison(&self, judge: &Self) -> Result<Comparison> {
        let tolerance = self.tolerance.or(judge.tolerance);
        if let Some(tolerance) = tolerance.filter(|it| !(0.0..1.0).contains(it)) {
            bail!("`tolerance` must be at least 0 and below 1, such as 1e-6, not {tolerance}");
        }
        let ignore_case = self.ignore_case.or(judge.ignore_case).unwrap_or(false);
        let protocol = self.protocol.or(judge.protocol).unwrap_or(Protocol::Testlib);
        let rule = |split| Comparison::Rule(Rule { split, tolerance, ignore_case });
        let default = if tolerance.is_some() { Compare::Tokens } else { Compare::Lines };
        let comparison = match self.compare.or(judge.compare).unwrap_or(default) {
            Compare::Tokens => rule(Split::Tokens),
            Compare::Values => rule(Split::Values),
            _ if self.tolerance.is_some() => {
                bail!("`tolerance` needs `compare` to be \"tokens\" or \"values\"")
            }
            Compare::Lines => rule(Split::Lines),
            Compare::Checker => Comparison::Checker(protocol),
            Compare::Interactor => Comparison::Interactor(protocol),
        };
        match (comparison, self.protocol, self.ignore_case) {
            (Comparison::Rule(_), Some(_), _) => {
                bail!("`protocol` needs `compare` to be \"checker\" or \"interactor\"")
            }
            (Comparison::Rule(_), ..) | (.., None | Some(false)) => Ok(comparison),
            _ => bail!("`ignore-case` has no effect on a checker or an interactor"),
        }
    }
}

/// Whether this names a file in the folder where a program runs, on any system.
pub fn is_file_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || "._- ".contains(c);
    (1..=100).contains(&name.len()) && name.chars().all(is_plain) && !name.starts_with('.')
}

fn amount(value: Option<u64>, (key, default, most): (&str, u64, u64)) -> Result<u64> {
    let amount = value.unwrap_or(default);
    ensure!((1..=most).contains(&amount), "`{key}` must be from 1 to {most}, not {amount}");
    Ok(amount)
}
