//! One crate of a program.

use crate::syntax::CrateId;
use cargo_metadata::{Package, Target};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

pub const SOLUTION: CrateId = 0;

pub struct Crate {
    pub id: CrateId,
    pub package: Package,
    pub target: Target,
    pub features: BTreeSet<String>,
    /// The conditions that its build script sets, such as `has_i128` or `feature="wide"`.
    pub script_conditions: BTreeSet<String>,
    /// The libraries that this crate names, by the name that it uses.
    pub dependencies: BTreeMap<String, CrateId>,
    /// Whether it comes from outside the workspace.
    pub third_party: bool,
    /// All of its source, with its modules inline.
    pub text: String,
    /// The files that went into `text`.
    pub files: Vec<Source>,
}

impl Crate {
    pub fn name(&self) -> String {
        self.target.name.replace('-', "_")
    }

    /// Whether it comes from a folder, and not from a registry or a repository.
    pub fn is_local(&self) -> bool {
        self.package.source.is_none()
    }

    pub fn has_build_script(&self) -> bool {
        self.package.targets.iter().any(Target::is_custom_build)
    }
}

/// A file, and the digest of what was read from it.
pub type Source = (PathBuf, Option<u64>);

pub fn source_at(path: PathBuf) -> Source {
    let digest = compare::file_digest(&path);
    (path, digest)
}
