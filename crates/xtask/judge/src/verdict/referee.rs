//! A checker or an interactor: how it is called, and what its ending means.

use super::limits::{breakdown, stderr_block};
use crate::run::{Job, Limits, Outcome, Program};
use anyhow::{bail, Context, Result};
use compare::excerpt;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

const SHOWN_LINES: usize = 10;
/// What Python prints when a script ends by an exception, with the status that testlib rejects by.
const PYTHON_FAILURES: [&str; 3] =
    ["Traceback (most recent call last):", "SyntaxError: ", "IndentationError: "];

/// The exit status by which any helper says that the statement rules an input out.
const DECLINED: i32 = 77;

/// The error for that, with the helper's role.
#[derive(Debug)]
pub struct Declined(pub String);

impl fmt::Display for Declined {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the {} calls the input invalid, by exit status {DECLINED}", self.0)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    /// That of Codeforces' `testlib.h`.
    Testlib,
    /// That of ICPC and Kattis problem packages.
    Icpc,
}

#[derive(Clone)]
pub struct Referee {
    pub program: Program,
    pub protocol: Protocol,
}

impl Referee {
    pub(super) fn accepting_code(&self) -> i32 {
        match self.protocol {
            Protocol::Testlib => 0,
            Protocol::Icpc => 42,
        }
    }

    /// The job of judging `output`. An interactor may write to that file instead.
    pub(super) fn job(
        &self,
        scratch: &Path,
        [input, output, answer]: [&Path; 3],
        limits: Limits,
    ) -> Result<Job> {
        let (arguments, stdin): ([PathBuf; 3], _) = match self.protocol {
            Protocol::Testlib => ([input, output, answer].map(Path::to_owned), None),
            Protocol::Icpc => {
                let feedback = feedback_folder(scratch);
                fs::remove_dir_all(&feedback).ok();
                fs::create_dir(&feedback).context("cannot make the feedback folder")?;
                // The format promises a separator at its end.
                ([input.to_owned(), answer.to_owned(), feedback.join("")], Some(output.to_owned()))
            }
        };
        Ok(Job {
            program: self.program.with(arguments),
            stdin,
            stdout: scratch.join("referee.stdout"),
            limits,
            backtrace: false,
        })
    }

    /// Its reason, if it rejected. It is an error if it failed itself.
    pub(super) fn ruling(
        &self,
        role: &str,
        scratch: &Path,
        job: &Job,
        outcome: &Outcome,
    ) -> Result<Option<String>> {
        let has_crashed = outcome
            .stderr
            .lines()
            .any(|line| PYTHON_FAILURES.iter().any(|start| line.starts_with(start)));
        let said = match (self.protocol, outcome.code) {
            (_, Some(code)) if code == self.accepting_code() => return Ok(None),
            (_, Some(DECLINED)) => bail!(Declined(role.to_owned())),
            // 2 is a presentation error: the output does not have the form of an answer.
            (Protocol::Testlib, Some(1 | 2)) if !has_crashed => outcome.stderr.clone().into_bytes(),
            (Protocol::Icpc, Some(43)) => {
                fs::read(feedback_folder(scratch).join("judgemessage.txt")).unwrap_or_else(|_| outcome.stderr.clone().into_bytes())
            }
            _ => match breakdown(job, outcome)? {
                Some((verdict, reason)) => bail!("the {role} failed ({verdict}): {reason}"),
                None => bail!("the {role} failed: it exited with 0, where `protocol = \"icpc\"` takes 42 or 43\n{}", stderr_block(outcome, false)),
            },
        };
        Ok(Some(excerpt::block(
            &format!("the {role} says"),
            excerpt::last_lines(&said, SHOWN_LINES),
            SHOWN_LINES,
        )))
    }
}

fn feedback_folder(scratch: &Path) -> PathBuf {
    scratch.join("feedback")
}
