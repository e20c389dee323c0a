//! Judges one run of a solution.

use crate::compare::Rule;
use crate::process::{Job, Limits, Outcome};
use crate::supervisor::Runner;
use crate::{cases, excerpt};
use anyhow::{bail, Context, Result};
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// An input up to this size is shown beside a failure.
const SHORT_INPUT: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
        })
    }
}

/// What an output is held to.
pub enum Standard {
    Rule(Rule),
    /// A program that gets the paths of the input, the output and the answer, and exits with 0
    /// to accept or 1 to reject.
    Checker(PathBuf),
}

pub struct Judgement {
    pub verdict: Verdict,
    pub time: Duration,
    pub memory: u64,
    /// Lines that explain a failure.
    pub reason: String,
}

/// A solution, and all that its runs are judged by.
pub struct Trial<'a> {
    pub solution: &'a Path,
    pub limits: Limits,
    pub standard: Standard,
    pub backtrace: bool,
}

impl Trial<'_> {
    /// Where the latest output lies.
    pub fn output(runner: &Runner) -> PathBuf {
        runner.scratch().join("solution.stdout")
    }

    /// An error here is no fault of the solution's: a file is unreadable, or the checker broke.
    pub fn judge(&self, runner: &mut Runner, input: &Path, answer: &Path) -> Result<Judgement> {
        let output = self.limits.output.max(2 * fs::metadata(answer)?.len());
        let job = Job {
            program: self.solution.to_owned(),
            arguments: Vec::new(),
            stdin: Some(input.to_owned()),
            stdout: Self::output(runner),
            limits: Limits { output, ..self.limits },
            backtrace: self.backtrace,
        };
        let outcome = runner.run(&job)?;
        let (verdict, reason) = match breakdown(&job, &outcome)? {
            Some(failure) => failure,
            None => match self.objection(runner, input, &job.stdout, answer)? {
                Some(reason) => (Verdict::WrongAnswer, reason),
                None => (Verdict::Accepted, String::new()),
            },
        };
        Ok(Judgement { verdict, time: outcome.time, memory: outcome.memory, reason })
    }

    /// What is wrong with `output`, or `None` if it is right.
    pub fn objection(
        &self,
        runner: &mut Runner,
        input: &Path,
        output: &Path,
        answer: &Path,
    ) -> Result<Option<String>> {
        let checker = match &self.standard {
            Standard::Checker(checker) => checker,
            Standard::Rule(rule) => {
                return Ok(rule.objection(&cases::read(answer)?, &fs::read(output)?));
            }
        };
        let paths = [input, output, answer].map(|path| path.to_str().map(str::to_owned));
        let job = Job {
            program: checker.clone(),
            arguments: paths.into_iter().collect::<Option<_>>().context("a path is not UTF-8")?,
            stdin: None,
            stdout: runner.scratch().join("checker.stdout"),
            limits: Limits::default(),
            backtrace: false,
        };
        let outcome = runner.run(&job)?;
        if outcome.code == Some(1) {
            let said = excerpt::last_lines(outcome.stderr.as_bytes(), 10);
            let output = excerpt::block("output", &fs::read(output)?, 10);
            return Ok(Some(excerpt::block("the checker says", said, 10) + &output));
        }
        match breakdown(&job, &outcome)? {
            Some((verdict, reason)) => bail!("the checker failed ({verdict}): {reason}"),
            None => Ok(None),
        }
    }
}

impl Judgement {
    /// The reason for a failure, after the input if that is short.
    pub fn explained(&self, input: &Path) -> Result<String> {
        if self.verdict == Verdict::Accepted || fs::metadata(input)?.len() > SHORT_INPUT {
            return Ok(self.reason.clone());
        }
        Ok(excerpt::block("input", &cases::read(input)?, 20) + &self.reason)
    }
}

/// The verdict and its reason, if the program broke a limit or crashed.
pub fn breakdown(job: &Job, outcome: &Outcome) -> Result<Option<(Verdict, String)>> {
    let Limits { time, memory, output } = job.limits;
    // Rust aborts with this message when the system refuses one huge allocation outright.
    let refused = outcome.code.is_none()
        && outcome.stderr.lines().rev().take(200).any(|line| {
            line.starts_with("memory allocation of ") && line.ends_with(" bytes failed")
        });
    let count = if job.backtrace { 60 } else { 10 };
    let stderr = match excerpt::last_lines(outcome.stderr.as_bytes(), count) {
        [] => String::new(),
        tail => excerpt::block("end of stderr", tail, count),
    };
    Ok(Some(if outcome.memory > memory || refused {
        (Verdict::MemoryLimit, format!("over the memory limit of {} MB\n{stderr}", memory >> 20))
    } else if fs::metadata(&job.stdout)?.len() > output {
        (Verdict::OutputLimit, format!("over the output limit of {} MB\n", output >> 20))
    } else if outcome.time > time {
        (Verdict::TimeLimit, format!("over the time limit of {} ms\n", time.as_millis()))
    } else if outcome.code != Some(0) {
        (Verdict::RuntimeError, format!("{}\n{stderr}", outcome.status))
    } else {
        return Ok(None);
    }))
}
