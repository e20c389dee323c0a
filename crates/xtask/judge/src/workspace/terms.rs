//! The terms on which an online judge takes a problem's submission.

use super::settings::JudgeCrate;
use cargo_metadata::semver::{Op, Version, VersionReq};
use cargo_metadata::{Dependency, DependencyKind, Package};

pub struct Terms {
    /// The judge's name, if the problem's link leads to a known one.
    pub judge: Option<String>,
    /// The 75 of Rust 1.75.
    pub rust_release: Option<u32>,
    pub edition: String,
    /// The editions that the judge offers.
    pub editions: Vec<String>,
    /// Whether the judge's profile or the problem says which edition is taken.
    pub is_edition_known: bool,
    pub cfg: Vec<String>,
    /// In bytes.
    pub source_limit: u64,
    /// The profile's first, and then the problem's own.
    pub(super) crates: Vec<JudgeCrate>,
}

/// A dependency of the solution that has the name of a crate of the judge.
pub struct Namesake<'a> {
    pub ours: &'a Dependency,
    /// The versions that the judge may have.
    pub theirs: &'a VersionReq,
    /// Those of our features that the judge may have.
    pub features: Vec<&'a String>,
}

impl Terms {
    pub fn namesakes<'a>(&'a self, package: &'a Package) -> Vec<Namesake<'a>> {
        let is_plain = |it: &&Dependency| {
            it.kind == DependencyKind::Normal && it.rename.is_none() && it.path.is_none()
        };
        let with_versions = |dependency: &'a Dependency| {
            let entries = self.crates.iter().filter(|entry| entry.name == dependency.name);
            // A later entry that allows the earlier one's version only says the same less exactly.
            let versions = (entries.clone().map(|entry| &entry.versions)).reduce(|old, new| {
                if new.matches(&least(old)) {
                    old
                } else {
                    new
                }
            })?;
            // An entry that has the exact version also has all features but the default ones.
            let is_exact = versions.comparators.iter().any(|bound| bound.op == Op::Exact);
            let is_there = |it: &&String| {
                !is_exact || entries.clone().any(|entry| entry.features.contains(it))
            };
            Some(Namesake {
                ours: dependency,
                theirs: if versions.comparators.is_empty() { &dependency.req } else { versions },
                features: dependency.features.iter().filter(is_there).collect(),
            })
        };
        package.dependencies.iter().filter(is_plain).filter_map(with_versions).collect()
    }
}

/// Whether the judge's version can stand in for the solution's. An older one of the same series
/// can: if it lacks something, the submission does not compile.
pub fn is_compatible(ours: &VersionReq, theirs: &VersionReq) -> bool {
    let series = VersionReq::parse(&least(theirs).to_string());
    ours.matches(&least(theirs)) || series.is_ok_and(|series| series.matches(&least(ours)))
}

fn least(versions: &VersionReq) -> Version {
    versions.comparators.first().map_or(Version::new(0, 0, 0), |bound| {
        Version::new(bound.major, bound.minor.unwrap_or(0), bound.patch.unwrap_or(0))
    })
}
