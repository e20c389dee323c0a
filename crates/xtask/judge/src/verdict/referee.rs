//! A checker or an interactor: how it is called, and what its ending means.

use super::crash::has_crashed;
use super::limits::{breakdown, stderr_block, Verdict};
use crate::run::{Job, Limits, Outcome, Program, Runner};
use anyhow::{bail, ensure, Context, Result};
use compare::excerpt;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

/// How many lines of a reason are shown, and of an output.
const SHOWN_LINES: usize = 10;
pub(super) const SHOWN_OUTPUT: usize = 30;
/// testlib exits with a partial score itself, so only these words tell that from any other ruling.
const PARTIAL: &str = "partially correct (";
/// Its exit status for points, and the word that goes with that.
const POINTS: (i32, &str) = (7, "points");

/// How testlib says that the answer is wrong, or the checker itself.
const FAIL: (i32, &str) = (3, "FAIL");
/// What `shared::check` adds where it rejects the answer as well as the output.
const ANSWER_NOTE: &str = "note: it rejects the stored answer too";
/// The file by which an ICPC checker or interactor has the solution run again.
const NEXT_PASS: &str = "nextpass.in";

/// The exit status by which any helper says that the statement rules an input out.
const DECLINED: i32 = 77;

/// The error for an input that a helper rules out, with its reason.
#[derive(Debug)]
pub struct Declined(pub String);

impl Declined {
    pub fn by_status(role: &str) -> Self {
        Self(format!("the {role} calls the input invalid, by exit status {DECLINED}"))
    }
}

impl fmt::Display for Declined {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Copy, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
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
        // A ruling is read from both of these, and must not come from an earlier run.
        let (stdout, feedback) = (scratch.join("referee.stdout"), feedback_folder(scratch));
        fs::remove_file(&stdout).ok();
        // The passes of one case share the folder.
        if input != scratch.join(NEXT_PASS) {
            fs::remove_dir_all(&feedback).ok();
        }
        let (arguments, stdin): ([PathBuf; 3], _) = match self.protocol {
            Protocol::Testlib => ([input, output, answer].map(Path::to_owned), None),
            Protocol::Icpc => {
                fs::create_dir_all(&feedback).context("cannot make the feedback folder")?;
                // The format promises a separator at its end.
                ([input.to_owned(), answer.to_owned(), feedback.join("")], Some(output.to_owned()))
            }
        };
        Ok(Job { program: self.program.with(arguments), stdin, stdout, limits, backtrace: false })
    }

    /// Its verdict and its reason, unless it accepted. It is an error if it failed itself.
    pub(super) fn ruling(
        &self,
        role: &str,
        scratch: &Path,
        job: &Job,
        outcome: &Outcome,
    ) -> Result<Option<(Verdict, String)>> {
        let lines = || outcome.stderr.lines();
        let is_partial = lines().any(|line| line.contains(PARTIAL) && !line.starts_with("ok "));
        let read = |file: &Path| fs::read(file).unwrap_or_default();
        let feedback = |name| read(&feedback_folder(scratch).join(name));
        // An ICPC checker accepts, and writes a score or the share of one beside that.
        let (score, share) = (feedback("score.txt"), feedback("score_multiplier.txt"));
        let is_whole =
            share.is_empty() || String::from_utf8_lossy(&share).trim().parse() == Ok(1.0);
        let verdict = match (self.protocol, outcome.code) {
            (_, Some(code)) if is_partial || (code == POINTS.0 && outcome.stderr.contains(POINTS.1)) => Verdict::Points,
            (Protocol::Icpc, Some(42)) if !score.is_empty() || !is_whole => Verdict::Points,
            (_, Some(code)) if code == self.accepting_code() => return Ok(None),
            (_, Some(DECLINED)) => bail!(Declined::by_status(role)),
            // 2 is a presentation error: the output does not have the form of an answer.
            (Protocol::Testlib, Some(1 | 2)) if !has_crashed(outcome) => Verdict::WrongAnswer,
            (Protocol::Icpc, Some(43)) => Verdict::WrongAnswer,
            _ => match breakdown(job, outcome)? {
                Some((verdict, reason)) => bail!("the {role} failed ({verdict}): {reason}"),
                None => bail!("the {role} failed: it exited with 0, where `protocol = \"icpc\"` takes 42 or 43\n{}", stderr_block(outcome, false)),
            },
        };
        let sources = [
            feedback("judgemessage.txt"),
            feedback("teammessage.txt"),
            outcome.stderr.clone().into_bytes(),
            read(&job.stdout),
        ];
        let said =
            sources.into_iter().find(|said| !said.trim_ascii().is_empty()).unwrap_or_default();
        let parts = [score, share, said].into_iter().filter(|part| !part.is_empty());
        let said = parts.collect::<Vec<_>>().join(&b' ');
        let said = excerpt::last_lines(&said, SHOWN_LINES);
        Ok(Some((verdict, excerpt::block(&format!("the {role} says"), said, SHOWN_LINES))))
    }

    /// The input of another pass, if its latest ruling asks for one.
    pub(super) fn next_pass(&self, scratch: &Path) -> Result<Option<PathBuf>> {
        let (asked, input) = (feedback_folder(scratch).join(NEXT_PASS), scratch.join(NEXT_PASS));
        if self.protocol != Protocol::Icpc || !asked.exists() {
            return Ok(None);
        }
        fs::rename(asked, &input).context("cannot take the input of the next pass")?;
        Ok(Some(input))
    }

    /// Fails if it is the input that a checker has rejected an output for, with this `reason`: if one of
    /// its reads fails just as it does with an `empty` output.
    pub(super) fn ensure_reads(
        &self,
        runner: &mut Runner,
        [input, empty]: [&Path; 2],
        reason: &str,
    ) -> Result<()> {
        let words = |reason: &str| reason.lines().nth(1).unwrap_or_default().trim().to_owned();
        let said = words(reason);
        if said.starts_with(FAIL.1) || said.starts_with("line ") {
            if let Ok(Some((_, other))) = self.check(runner, [input, empty, empty]) {
                ensure!(
                    words(&other) != said,
                    Declined(format!("the checker cannot read it: {said}"))
                );
            }
        }
        Ok(())
    }

    /// What a checker holds against the output among these `files`.
    pub(super) fn check(
        &self,
        runner: &mut Runner,
        files: [&Path; 3],
    ) -> Result<Option<(Verdict, String)>> {
        let job = self.job(runner.scratch(), files, Limits::default())?;
        let mut outcome = runner.run(&job)?;
        // Where the output stands in for the answer, what is said of the answer is said of the output.
        let is_alone = files[1] == files[2];
        if is_alone && outcome.code == Some(FAIL.0) && outcome.stderr.starts_with(FAIL.1) {
            outcome.code = Some(1);
        }
        let Some((verdict, said)) = self.ruling("checker", runner.scratch(), &job, &outcome)?
        else {
            return Ok(None);
        };
        let is_said = |line: &&str| !is_alone || !line.contains(ANSWER_NOTE);
        let said: String = said.split_inclusive('\n').filter(is_said).collect();
        Ok(Some((verdict, said + &excerpt::block("output", &fs::read(files[1])?, SHOWN_OUTPUT))))
    }
}

fn feedback_folder(scratch: &Path) -> PathBuf {
    scratch.join("feedback")
}
