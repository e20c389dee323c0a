//! Finds a problem's cases: pairs of files anywhere below its folder.

use super::archives;
use crate::files::read_case;
use anyhow::{bail, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// How the names of files start that are no cases: the attributes in an archive from macOS, and
/// an editor's lock.
const LITTER: [&str; 2] = ["._", ".#"];
/// The folders with which an ICPC package tests itself.
const SELF_TESTS: [&str; 4] = ["invalid_input", "invalid_answer", "invalid_output", "valid_output"];

/// The files that share a name. [`Case::files`] says whether they make a case.
#[derive(Default)]
pub struct Case {
    /// The path below the problem's folder, with `/` and without `.in`.
    pub name: String,
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
    /// Why a file or a folder of this name cannot be read.
    fault: Option<String>,
}

impl Case {
    /// The input, and the answer if there is one. That is the `.ans` where there is an `.out` too,
    /// which in an ICPC package is only what the statement shows.
    pub fn files(&self) -> Result<(&Path, Option<&Path>)> {
        if let Some(fault) = &self.fault {
            bail!("{fault}");
        }
        let answers = if self.answers.is_empty() { &self.outputs } else { &self.answers };
        let Some(input) = self.inputs.first() else {
            bail!("{} has no .in beside it", answers[0].display())
        };
        // These differ only in how they spell their role, as `.in` and `.IN` do.
        for pair in self.inputs.windows(2).chain(answers.windows(2)) {
            if read_case(&pair[0])? != read_case(&pair[1])? {
                bail!("{} and {} disagree", pair[0].display(), pair[1].display());
            }
        }
        Ok((input, answers.first().map(PathBuf::as_path)))
    }

    fn is_whole(&self) -> bool {
        !self.inputs.is_empty() && self.answers.len() + self.outputs.len() > 0
    }

    fn with(mut self, other: Self) -> Self {
        self.inputs.extend(other.inputs);
        self.answers.extend(other.answers);
        self.outputs.extend(other.outputs);
        Self { fault: self.fault.or(other.fault), ..self }
    }
}

/// The cases below `folder`, in natural order. A folder that does not exist has none.
pub fn find(folder: &Path) -> Vec<Case> {
    list(folder).0
}

/// The files below `folder` that look like parts of cases, and belong to none.
pub fn strays(folder: &Path) -> Vec<PathBuf> {
    list(folder).1
}

fn list(folder: &Path) -> (Vec<Case>, Vec<PathBuf>) {
    let (mut cases, mut others) = (BTreeMap::<PathBuf, Case>::new(), Vec::new());
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !holds_no_cases(entry.path())) {
        let (path, fault) = match entry {
            Ok(entry) if entry.file_type().is_file() => (entry.into_path(), None),
            Err(_) if folder.symlink_metadata().is_err() => break,
            Err(error) if error.loop_ancestor().is_none() => {
                (error.path().unwrap_or(folder).to_owned(), Some(error.to_string()))
            }
            _ => continue,
        };
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        // A folder that cannot be listed may hold cases, but a dangling link of another name is none.
        let may_be_case = matches!(extension.to_str(), Some("in" | "out" | "ans")) || path.is_dir();
        if LITTER.iter().any(|start| file.starts_with(start)) {
            continue;
        } else if !may_be_case {
            others.push(path);
            continue;
        }
        let stem = path.strip_prefix(folder).unwrap_or(&path).with_extension("");
        let name = with_slashes(&stem);
        let case = cases.entry(stem).or_insert(Case { name, ..Case::default() });
        case.fault = fault.or(case.fault.take());
        match extension.to_str() {
            Some("in") => case.inputs.push(path),
            Some("ans") => case.answers.push(path),
            _ => case.outputs.push(path),
        }
    }
    let (mut cases, halves): (Vec<Case>, Vec<Case>) = cases.into_values().partition(Case::is_whole);
    let halves = halves.into_iter().map(Half::of_case);
    let (paired, single) =
        pair_up(halves.chain(others.iter().map(|path| Half::of_file(folder, path))));
    // Under the usual names, a half is a case too: one with no answer, or one that is an error.
    let (usual, strays): (Vec<Half>, Vec<Half>) = single.into_iter().partition(|it| it.is_usual);
    cases.extend(paired.into_iter().chain(usual.into_iter().map(|half| half.case)));
    cases.sort_by(|a, b| natord::compare(&a.name, &b.name));
    let strays =
        strays.into_iter().map(|half| half.case).filter(|it| archives::looks_like_a_case(&it.name));
    let mut strays: Vec<PathBuf> = strays.flat_map(|it| [it.inputs, it.answers].concat()).collect();
    strays.sort();
    (cases, strays)
}

/// In an ICPC package, `x.files` has further files for the solution to find when it gets `x.in`.
fn holds_no_cases(folder: &Path) -> bool {
    SELF_TESTS.iter().any(|name| folder.ends_with(name))
        || (folder.extension() == Some("files".as_ref()) && folder.with_extension("in").is_file())
}

/// An input or an answer with no partner of its own name. An archive may have one under another.
struct Half {
    case: Case,
    /// What it would have in common with that partner.
    key: Option<String>,
    /// Whether it ends in `.in`, `.out` or `.ans`.
    is_usual: bool,
}

impl Half {
    /// Library Checker keeps the halves apart, as `in/x.in` and `out/x.out`.
    fn of_case(case: Case) -> Self {
        let role = archives::role(&format!("{}.txt", case.name));
        let key = role.filter(|(_, is_input)| *is_input != case.inputs.is_empty());
        Self { case, key: key.map(|(key, _)| key), is_usual: true }
    }

    fn of_file(folder: &Path, path: &Path) -> Self {
        let name = with_slashes(path.strip_prefix(folder).unwrap_or(path));
        let (key, is_input) = archives::role(&name).unzip();
        let mut case = Case { name, ..Case::default() };
        let side = if is_input == Some(true) { &mut case.inputs } else { &mut case.answers };
        side.push(path.to_owned());
        Self { case, key, is_usual: false }
    }
}

/// The cases that the halves make, each under the name of its input, and the halves that stay single.
fn pair_up(halves: impl Iterator<Item = Half>) -> (Vec<Case>, Vec<Half>) {
    let mut groups = BTreeMap::<(Option<String>, bool), Vec<Half>>::new();
    halves.for_each(|half| groups.entry((half.key.clone(), half.is_usual)).or_default().push(half));
    let (mut paired, mut single) = (Vec::new(), Vec::new());
    for ((key, is_usual), group) in groups {
        let (mut inputs, mut answers): (Vec<Half>, Vec<Half>) =
            group.into_iter().partition(|half| !half.case.inputs.is_empty());
        while key.is_some() && !inputs.is_empty() && !answers.is_empty() {
            // Usual names each stand for a case. Others with one key are copies, which must agree.
            let (some, others) = if is_usual { (1, 1) } else { (inputs.len(), answers.len()) };
            let halves = inputs.drain(..some).chain(answers.drain(..others));
            paired.extend(halves.map(|half| half.case).reduce(Case::with));
        }
        single.extend(inputs.into_iter().chain(answers));
    }
    (paired, single)
}

fn with_slashes(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
