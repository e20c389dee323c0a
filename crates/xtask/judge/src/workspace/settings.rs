//! The settings under `[package.metadata.problem]`.

use super::names;
use crate::verdict::Protocol;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::semver::VersionReq;
use cargo_metadata::Package;
use compare::{Rule, Split};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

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

/// What decides whether an output is right.
#[derive(Clone, Copy)]
pub enum Comparison {
    Rule(Rule),
    /// The problem's own checker.
    Checker(Protocol),
    /// The problem's own interactor, in a dialogue with the solution.
    Interactor(Protocol),
}

pub struct Settings(Map<String, Value>);

impl Settings {
    pub fn of(package: &Package) -> Result<Self> {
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

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        self.0.get(key).map(T::deserialize).transpose().with_context(|| format!("bad `{key}`"))
    }

    pub fn amount(&self, key: &str, default: u64, max: u64) -> Result<u64> {
        let Some(value) = self.0.get(key) else { return Ok(default) };
        let amount = value.as_u64().filter(|amount| (1..=max).contains(amount));
        amount.with_context(|| format!("`{key}` must be an integer from 1 to {max}, not {value}"))
    }

    pub fn edition(&self) -> Result<Option<String>> {
        let Some(value) = self.0.get("edition") else { return Ok(None) };
        let edition = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        ensure!(
            EDITIONS.contains(&edition.as_str()),
            "`edition` must be 2018, 2021 or 2024, not {value}"
        );
        Ok(Some(edition))
    }

    pub fn judge_crates(&self) -> Result<Vec<(String, VersionReq)>> {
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

    pub fn comparison(&self) -> Result<Comparison> {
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
        match comparison {
            Comparison::Rule(_) => ensure!(
                protocol.is_none(),
                "`protocol` needs `compare` to be \"checker\" or \"interactor\""
            ),
            Comparison::Checker(_) => {
                ensure!(!ignore_case, "`ignore-case` has no effect on the checker")
            }
            Comparison::Interactor(_) => {
                ensure!(!ignore_case, "`ignore-case` has no effect on the interactor")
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
