//! Finds a problem's cases: pairs of files anywhere below its folder.

use anyhow::{bail, Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The files that share a name. [`Case::files`] says whether they make a pair.
pub struct Case {
    /// The path below the problem's folder, with `/` and without the extension.
    pub name: String,
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
}

impl Case {
    /// The input and the answer.
    pub fn files(&self) -> Result<(&Path, &Path)> {
        let (input, answer) = match (self.inputs.first(), self.answers.first()) {
            (Some(input), Some(answer)) => (input, answer),
            (Some(input), None) => bail!("{} has no .out or .ans beside it", input.display()),
            (None, _) => bail!("{} has no .in beside it", self.answers[0].display()),
        };
        for pair in self.inputs.windows(2).chain(self.answers.windows(2)) {
            if fs::read(&pair[0])? != fs::read(&pair[1])? {
                bail!("{} and {} disagree", pair[0].display(), pair[1].display());
            }
        }
        Ok((input, answer))
    }
}

/// The cases below `folder`, in natural order. A folder that does not exist has none.
pub fn find(folder: &Path) -> Result<Vec<Case>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let mut cases = BTreeMap::<PathBuf, Case>::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let entry = entry.context("cannot list the cases")?;
        // Archives made on macOS hold a `._name` of attributes for each file.
        if !entry.file_type().is_file() || entry.file_name().as_encoded_bytes().starts_with(b"._") {
            continue;
        }
        let extension = entry.path().extension().unwrap_or_default().to_ascii_lowercase();
        if !matches!(extension.to_str(), Some("in" | "out" | "ans")) {
            continue;
        }
        let stem = entry.path().strip_prefix(folder)?.with_extension("");
        let name = stem.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        let case = cases.entry(stem).or_insert(Case { name, inputs: vec![], answers: vec![] });
        let files = if extension == "in" { &mut case.inputs } else { &mut case.answers };
        files.push(entry.into_path());
    }
    let mut cases: Vec<Case> = cases.into_values().collect();
    cases.sort_by(|a, b| natord::compare(&a.name, &b.name));
    Ok(cases)
}

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The text of a case file, without its byte-order mark.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    if bytes.starts_with(BYTE_ORDER_MARK) {
        bytes.drain(..BYTE_ORDER_MARK.len());
    }
    Ok(bytes)
}
