//! Adds cases to a problem's folder, never over a file and never twice.

use crate::scaffold::write_new;
use anyhow::Result;
use judge::cases;
use judge::compare::{Rule, Split};
use judge::problem::Problem;
use std::collections::HashSet;
use std::fmt;
use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::PathBuf;

/// What became of a case, with the name that it has or that stood in its way.
pub enum Stored {
    New(String),
    Known(String),
    /// The input is there already, with another answer.
    Conflict(String),
}

impl fmt::Display for Stored {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::New(name) => write!(f, "added {name}"),
            Self::Known(name) => write!(f, "skipped: already there as {name}"),
            Self::Conflict(name) => {
                write!(f, "not added: {name} has the same input and another answer")
            }
        }
    }
}

struct Entry {
    name: String,
    digest: u64,
    input: PathBuf,
    answer: PathBuf,
}

pub struct Store {
    folder: PathBuf,
    rule: Option<Rule>,
    entries: Vec<Entry>,
    /// In lower case, since some file systems ignore it.
    names: HashSet<String>,
}

/// The same for inputs that differ only in white space, so few need to be read twice.
fn digest(input: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.iter().filter(|byte| !byte.is_ascii_whitespace()).for_each(|&byte| hasher.write_u8(byte));
    hasher.finish()
}

impl Store {
    pub fn open(problem: &Problem) -> Result<Self> {
        let (mut entries, mut names) = (Vec::new(), HashSet::new());
        for case in cases::find(&problem.cases_dir)? {
            names.insert(case.name.to_lowercase());
            if let Ok((input, answer)) = case.files() {
                let (name, digest) = (case.name.clone(), digest(&cases::read(input)?));
                entries.push(Entry { name, digest, input: input.into(), answer: answer.into() });
            }
        }
        Ok(Self { folder: problem.cases_dir.clone(), rule: problem.rule, entries, names })
    }

    /// Stores a case as `<stem>-<the first free number>`.
    pub fn add(&mut self, stem: &str, input: &[u8], answer: &[u8]) -> Result<Stored> {
        let digest = digest(input);
        let values = self.rule.is_some_and(|rule| rule.split == Split::Values);
        let same_input = Rule::exact(if values { Split::Values } else { Split::Lines });
        for entry in self.entries.iter().filter(|entry| entry.digest == digest) {
            if same_input.accepts(&cases::read(&entry.input)?, input) {
                let stored = cases::read(&entry.answer)?;
                // Under a checker, two different answers may both be right.
                let agrees = self.rule.is_none_or(|rule| rule.accepts(&stored, answer));
                return Ok(if agrees { Stored::Known } else { Stored::Conflict }(
                    entry.name.clone(),
                ));
            }
        }
        let mut number = 1;
        while !self.names.insert(format!("{stem}-{number}")) {
            number += 1;
        }
        let name = format!("{stem}-{number}");
        let [input_path, answer_path] =
            ["in", "out"].map(|extension| self.folder.join(format!("{name}.{extension}")));
        write_new(&input_path, input)?;
        if let Err(error) = write_new(&answer_path, answer) {
            fs::remove_file(&input_path)?;
            return Err(error);
        }
        self.entries.push(Entry {
            name: name.clone(),
            digest,
            input: input_path,
            answer: answer_path,
        });
        Ok(Stored::New(name))
    }
}

/// Pasted text as a case file holds it: no byte-order mark, LF line ends, and one at the end.
pub fn as_file(text: &str) -> Vec<u8> {
    let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text.into_bytes()
}
