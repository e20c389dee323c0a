//! Adds cases to a problem's folder, never over a file and never twice.

use anyhow::{Context, Result};
use compare::{loose_digest, Rule, Split, PAGE_SPACES};
use judge::files::{self, read_case};
use judge::workspace::{cases, Comparison, Problem};
use std::collections::HashSet;
use std::fmt;
use std::fs;
use std::io::{self, ErrorKind};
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
    /// Of the input, so that few need to be read twice.
    digest: u64,
    input: PathBuf,
    answer: Option<PathBuf>,
}

pub struct Store {
    folder: PathBuf,
    comparison: Comparison,
    entries: Vec<Entry>,
    /// In lower case, since some file systems ignore it.
    names: HashSet<String>,
}

impl Store {
    pub fn open(problem: &Problem) -> Result<Self> {
        let (mut entries, mut names) = (Vec::new(), HashSet::new());
        for case in cases::find(&problem.cases_dir) {
            names.insert(case.name.to_lowercase());
            if let Ok((input, answer)) = case.files() {
                let (name, digest) = (case.name.clone(), loose_digest(&read_case(input)?));
                entries.push(Entry {
                    name,
                    digest,
                    input: input.into(),
                    answer: answer.map(Into::into),
                });
            }
        }
        Ok(Self {
            folder: problem.cases_dir.clone(),
            comparison: problem.comparison,
            entries,
            names,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Whether this case is there already.
    pub fn holds(&self, input: &[u8], answer: &[u8]) -> bool {
        let entry = self.with_input(input).ok().flatten();
        entry.is_some_and(|at| self.agrees(&self.entries[at], answer).unwrap_or(false))
    }

    /// The position of the case that has this input.
    fn with_input(&self, input: &[u8]) -> Result<Option<usize>> {
        let is_values =
            matches!(self.comparison, Comparison::Rule(Rule { split: Split::Values, .. }));
        let same = Rule::exact(if is_values { Split::Values } else { Split::Lines });
        let digest = loose_digest(input);
        for (at, entry) in self.entries.iter().enumerate() {
            if entry.digest == digest && same.accepts(&read_case(&entry.input)?, input) {
                return Ok(Some(at));
            }
        }
        Ok(None)
    }

    fn agrees(&self, entry: &Entry, answer: &[u8]) -> Result<bool> {
        match (self.comparison, &entry.answer) {
            (Comparison::Rule(rule), Some(stored)) => Ok(rule.accepts(&read_case(stored)?, answer)),
            // Two different answers may both be right.
            _ => Ok(true),
        }
    }

    /// Stores a case as `<stem>-<the first free number>`, whole or not at all. An input that is
    /// there without an answer gains this one.
    pub fn add(&mut self, stem: &str, input: &[u8], answer: Option<&[u8]>) -> Result<Stored> {
        if let Some(at) = self.with_input(input)? {
            let (entry, name) = (&self.entries[at], self.entries[at].name.clone());
            return Ok(match answer {
                Some(answer) if entry.answer.is_none() => {
                    let path = entry.input.with_extension("out");
                    files::create(&path, answer)?;
                    self.entries[at].answer = Some(path);
                    Stored::New(format!("the answer of {name}"))
                }
                Some(answer) if !self.agrees(entry, answer)? => Stored::Conflict(name),
                _ => Stored::Known(name),
            });
        }
        let mut number = 0;
        loop {
            number += 1;
            let name = format!("{stem}-{number}");
            if !self.names.insert(name.clone()) {
                continue;
            }
            let paths =
                ["in", "out"].map(|extension| self.folder.join(format!("{name}.{extension}")));
            match self.write_pair(&paths, input, answer) {
                // Another command has taken that name meanwhile.
                Err(error) if error.kind() == ErrorKind::AlreadyExists && self.folder.is_dir() => {
                    continue
                }
                written => written
                    .with_context(|| format!("cannot store a case in {}", self.folder.display()))?,
            }
            let (digest, [input, output]) = (loose_digest(input), paths);
            let answer = answer.and(Some(output));
            self.entries.push(Entry { name: name.clone(), digest, input, answer });
            return Ok(Stored::New(name));
        }
    }

    /// Neither file gets its name until both are written.
    fn write_pair(
        &self,
        paths: &[PathBuf; 2],
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> io::Result<()> {
        let answer = answer.map(|answer| files::stage(&self.folder, answer)).transpose()?;
        files::stage(&self.folder, input)?.persist_noclobber(&paths[0])?;
        if let Some(Err(failure)) = answer.map(|answer| answer.persist_noclobber(&paths[1])) {
            fs::remove_file(&paths[0])?;
            return Err(failure.error);
        }
        Ok(())
    }
}

/// Text as a case file holds it: no byte-order mark, LF line ends and one at the end, and plain
/// spaces in place of a page's.
pub fn as_file(text: &str) -> Vec<u8> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut text = PAGE_SPACES.iter().fold(text, |text, space| text.replace(space, " "));
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text.into_bytes()
}
