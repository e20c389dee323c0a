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
    answer: PathBuf,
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
            if let Ok((input, Some(answer))) = case.files() {
                let (name, digest) = (case.name.clone(), loose_digest(&read_case(input)?));
                entries.push(Entry { name, digest, input: input.into(), answer: answer.into() });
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
        matches!(self.look_up(input, answer), Ok(Some(Stored::Known(_))))
    }

    fn look_up(&self, input: &[u8], answer: &[u8]) -> Result<Option<Stored>> {
        let is_values =
            matches!(self.comparison, Comparison::Rule(Rule { split: Split::Values, .. }));
        let (same_input, digest) = (
            Rule::exact(if is_values { Split::Values } else { Split::Lines }),
            loose_digest(input),
        );
        for entry in self.entries.iter().filter(|entry| entry.digest == digest) {
            if same_input.accepts(&read_case(&entry.input)?, input) {
                let agrees = match self.comparison {
                    Comparison::Rule(rule) => rule.accepts(&read_case(&entry.answer)?, answer),
                    // Two different answers may both be right.
                    _ => true,
                };
                let name = entry.name.clone();
                return Ok(Some(if agrees { Stored::Known(name) } else { Stored::Conflict(name) }));
            }
        }
        Ok(None)
    }

    /// Stores a case as `<stem>-<the first free number>`, whole or not at all.
    pub fn add(&mut self, stem: &str, input: &[u8], answer: &[u8]) -> Result<Stored> {
        if let Some(stored) = self.look_up(input, answer)? {
            return Ok(stored);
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
            let (digest, [input, answer]) = (loose_digest(input), paths);
            self.entries.push(Entry { name: name.clone(), digest, input, answer });
            return Ok(Stored::New(name));
        }
    }

    /// Neither file gets its name until both are written.
    fn write_pair(&self, paths: &[PathBuf; 2], input: &[u8], answer: &[u8]) -> io::Result<()> {
        let (input, answer) =
            (files::stage(&self.folder, input)?, files::stage(&self.folder, answer)?);
        input.persist_noclobber(&paths[0])?;
        if let Err(failure) = answer.persist_noclobber(&paths[1]) {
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
