//! Tells whether what cargo calls up to date was built from the sources as they are now.
//!
//! Cargo goes by the times of files, so it misses a source that was replaced by an older file, or
//! that belongs to another checkout. So each product has a record of its sources' contents.

use crate::files;
use anyhow::Result;
use cargo_metadata::Artifact;
use std::collections::HashMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

pub struct Records<'a> {
    /// What the paths of sources are relative to.
    root: &'a Path,
    /// The digest of each source that was read, since all problems share most.
    digests: HashMap<PathBuf, Option<u64>>,
}

impl<'a> Records<'a> {
    pub fn new(root: &'a Path) -> Self {
        Self { root, digests: HashMap::new() }
    }

    /// Records a product that was just built, and checks one that was not.
    pub fn is_current(&mut self, artifact: &Artifact) -> Result<bool> {
        let Some(product) = artifact.executable.as_ref().or(artifact.filenames.first()) else {
            return Ok(true);
        };
        let mut hasher = DefaultHasher::new();
        for source in sources(artifact, product.as_ref()) {
            let digest = self.digests.entry(self.root.join(source));
            digest.or_insert_with_key(|path| compare::file_digest(path)).hash(&mut hasher);
        }
        let (record, present) =
            (PathBuf::from(format!("{product}.sources")), hasher.finish().to_string());
        if artifact.fresh {
            return Ok(fs::read_to_string(record).is_ok_and(|recorded| recorded == present));
        }
        files::replace(&record, present).map(|()| true)
    }
}

/// The files that the dep-info beside `product` lists, or else the root of its crate.
fn sources(artifact: &Artifact, product: &Path) -> Vec<PathBuf> {
    let stem = product.file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.strip_prefix("lib").filter(|_| artifact.executable.is_none()).unwrap_or(&stem);
    let listed = listed(&product.with_file_name(format!("{stem}.d")));
    listed.into_iter().chain([artifact.target.src_path.clone().into()]).collect()
}

/// What the first rule of make in `file` depends on. A space inside a path follows a backslash.
pub fn listed(file: &Path) -> Vec<PathBuf> {
    let listing =
        fs::read_to_string(file).unwrap_or_default().replace("\r\n", "\n").replace("\\\n", "");
    let rule = listing.lines().next().unwrap_or_default().replace("\\ ", "\0");
    let paths = rule.split(' ').filter(|path| !path.is_empty()).skip(1);
    paths.map(|path| PathBuf::from(path.replace('\0', " "))).collect()
}
