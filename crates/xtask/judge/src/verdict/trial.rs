//! A solution, and all that its runs are judged by.

use super::crash::Panic;
use super::interaction::converse;
use super::limits::{breakdown, ensure_room, stderr_block, Judgement, Verdict};
use super::referee::{Referee, SHOWN_OUTPUT};
use crate::files::{copy_case, create_scratch, read_case};
use crate::run::{Job, Limits, Program, Runner};
use anyhow::{bail, Result};
use compare::{excerpt, Rule};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// An input up to this size is shown beside a failure.
const SHORT_INPUT: u64 = 1000;
/// A checker that asks for more passes of one case is taken to be broken.
const MOST_PASSES: usize = 100;
/// The time that a program gets to print a backtrace.
const BACKTRACE: Duration = Duration::from_secs(2);

/// What a solution is held to.
#[derive(Clone)]
pub enum Standard {
    Rule(Rule),
    Checker(Referee),
    /// With the checker of what it writes down, if there is one.
    Interactor(Referee, Option<Referee>),
}

#[derive(Clone)]
pub struct Trial {
    pub solution: Program,
    pub limits: Limits,
    pub standard: Standard,
    pub backtrace: bool,
    /// Whether all of stderr is shown, each line that differs, and the output whatever the verdict.
    pub in_full: bool,
}

impl Trial {
    /// Where the latest output lies.
    pub fn output(runner: &Runner) -> PathBuf {
        runner.scratch().join("solution.stdout")
    }

    /// Judges a stored case. An error here is no fault of the solution's: a file cannot be read, or
    /// a helper broke.
    pub fn judge(
        &self,
        runner: &mut Runner,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Judgement> {
        let copies = ["case.in", "case.ans"].map(|name| runner.scratch().join(name));
        copy_case(input, &copies[0])?;
        let answer = match (answer, &self.standard) {
            (Some(answer), Standard::Checker(_) | Standard::Interactor(..)) => {
                copy_case(answer, &copies[1])?;
                Some(copies[1].as_path())
            }
            _ => answer,
        };
        let ran = self.run(runner, &copies[0], answer)?;
        match answer {
            _ if matches!(self.standard, Standard::Interactor(..)) => Ok(ran),
            Some(answer) => self.compare(runner, ran, &copies[0], answer),
            None if ran.verdict != Verdict::Accepted => Ok(ran),
            // A checker may take a missing answer for 0, so only its rejection counts.
            None => match self.check_alone(runner, ran.clone(), &copies[0]) {
                Ok((checked, _)) if checked.verdict == Verdict::WrongAnswer => Ok(checked),
                _ => {
                    let reason =
                        output_block(runner)? + &stderr_block(&ran.outcome, self.backtrace);
                    Ok(Judgement { verdict: Verdict::Unjudged, reason, ..ran })
                }
            },
        }
    }

    /// Where the solution, which has overflow checks, trips one on a case. `root` is the workspace's.
    pub fn overflow(
        &self,
        runner: &mut Runner,
        (input, answer): (&Path, Option<&Path>),
        root: &Path,
    ) -> Result<Option<String>> {
        let limits = Limits { time: 2 * self.limits.time + BACKTRACE, ..self.limits };
        let traced = Self { limits, backtrace: true, ..self.clone() };
        let outcome = traced.judge(runner, input, answer)?.outcome;
        Ok(Panic::of(&outcome).filter(Panic::is_overflow).map(|it| it.blame(&outcome, root)))
    }

    /// Has the checker, if there is one, judge the latest [`run`](Self::run) with no answer. One that
    /// needs an answer gets the output for that. Also returns whether it did.
    pub fn check_alone(
        &self,
        runner: &mut Runner,
        ran: Judgement,
        input: &Path,
    ) -> Result<(Judgement, bool)> {
        let (Standard::Checker(checker), Verdict::Accepted) = (&self.standard, ran.verdict) else {
            return Ok((ran, false));
        };
        let (output, empty) = (Self::output(runner), runner.scratch().join("no.ans"));
        create_scratch(&empty)?;
        match checker.check(runner, [input, &output, &empty]) {
            Ok(None) => Ok((self.later_passes(runner, checker, ran, Some(&empty))?, false)),
            _ => {
                let judged = self.compare(runner, ran, input, &output)?;
                if judged.verdict == Verdict::WrongAnswer
                    && !fs::read(output)?.trim_ascii().is_empty()
                {
                    checker.ensure_reads(runner, [input, &empty], &judged.reason)?;
                }
                Ok((judged, true))
            }
        }
    }

    /// Runs the solution, and accepts it unless it breaks down or loses its dialogue.
    pub fn run(
        &self,
        runner: &mut Runner,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Judgement> {
        let ran = self.run_once(runner, input, answer)?;
        match &self.standard {
            Standard::Interactor(interactor, _) => {
                self.later_passes(runner, interactor, ran, answer)
            }
            _ => Ok(ran),
        }
    }

    /// Holds the output of the latest [`run`](Self::run) to `answer`, if that `ran` well.
    pub fn compare(
        &self,
        runner: &mut Runner,
        ran: Judgement,
        input: &Path,
        answer: &Path,
    ) -> Result<Judgement> {
        let compared = self.compare_once(runner, ran, input, answer)?;
        match &self.standard {
            Standard::Checker(checker) => {
                self.later_passes(runner, checker, compared, Some(answer))
            }
            _ => Ok(compared),
        }
    }

    /// Runs the solution anew for as long as `referee` asks for that. Each pass has the whole limits,
    /// and a case that is accepted shows the slowest.
    fn later_passes(
        &self,
        runner: &mut Runner,
        referee: &Referee,
        mut latest: Judgement,
        answer: Option<&Path>,
    ) -> Result<Judgement> {
        for pass in 2..=MOST_PASSES + 1 {
            if latest.verdict != Verdict::Accepted {
                return Ok(latest);
            }
            let Some(input) = referee.next_pass(runner.scratch())? else { return Ok(latest) };
            let mut next = self.run_once(runner, &input, answer)?;
            if let Some(answer) = answer {
                next = self.compare_once(runner, next, &input, answer)?;
            }
            if next.verdict != Verdict::Accepted {
                next.reason.insert_str(0, &format!("in pass {pass}: "));
            } else if next.outcome.time() < latest.outcome.time() {
                next.outcome = latest.outcome;
            }
            latest = next;
        }
        bail!("the case has not ended after {MOST_PASSES} passes")
    }

    fn run_once(
        &self,
        runner: &mut Runner,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Judgement> {
        let expected =
            answer.map_or(Ok(0), |answer| fs::metadata(answer).map(|file| file.len()))?;
        let job = Job {
            program: self.solution.clone(),
            stdin: Some(input.to_owned()),
            stdout: Self::output(runner),
            limits: Limits {
                output: self.limits.output.max(2 * expected),
                keeps_stderr: self.in_full,
                ..self.limits
            },
            backtrace: self.backtrace,
        };
        if let Standard::Interactor(interactor, checker) = &self.standard {
            return converse(runner, job, interactor, checker.as_ref(), input, answer);
        }
        let outcome = runner.run(&job)?;
        let (verdict, reason) =
            breakdown(&job, &outcome)?.unwrap_or((Verdict::Accepted, String::new()));
        Ok(Judgement { verdict, outcome, reason })
    }

    fn compare_once(
        &self,
        runner: &mut Runner,
        ran: Judgement,
        input: &Path,
        answer: &Path,
    ) -> Result<Judgement> {
        if ran.verdict != Verdict::Accepted {
            return Ok(ran);
        }
        let output = Self::output(runner);
        let Some((verdict, reason)) = self.objection(runner, input, &output, answer)? else {
            return Ok(ran);
        };
        ensure_room(&output)?;
        let reason = reason + &stderr_block(&ran.outcome, self.backtrace);
        Ok(Judgement { verdict, reason, ..ran })
    }

    /// What is wrong with `output`, or `None` if it is right or only a dialogue could tell.
    pub fn objection(
        &self,
        runner: &mut Runner,
        input: &Path,
        output: &Path,
        answer: &Path,
    ) -> Result<Option<(Verdict, String)>> {
        match &self.standard {
            Standard::Checker(checker) => checker.check(runner, [input, output, answer]),
            Standard::Rule(rule) => {
                let (answer, output) = (read_case(answer)?, fs::read(output)?);
                let objection = match self.in_full {
                    true => rule.objection_in_full(&answer, &output),
                    false => rule.objection(&answer, &output),
                };
                Ok(objection.map(|reason| (Verdict::WrongAnswer, reason)))
            }
            Standard::Interactor(..) => Ok(None),
        }
    }

    /// What to show of the latest run: why it failed, after the input if that is short.
    pub fn details(&self, runner: &Runner, judgement: &Judgement, input: &Path) -> Result<String> {
        let (is_accepted, in_full) = (judgement.verdict == Verdict::Accepted, self.in_full);
        let mut text = String::new();
        if !is_accepted && fs::metadata(input)?.len() <= SHORT_INPUT {
            text += &excerpt::block("input", &read_case(input)?, SHOWN_OUTPUT);
        }
        let reason_has_output =
            matches!(judgement.verdict, Verdict::WrongAnswer | Verdict::Points | Verdict::Unjudged)
                || matches!(self.standard, Standard::Interactor(..));
        if in_full && !reason_has_output {
            text += &output_block(runner)?;
        }
        if in_full || !is_accepted {
            text += &judgement.reason;
        }
        if in_full && is_accepted {
            text += &stderr_block(&judgement.outcome, false);
        }
        Ok(text)
    }
}

fn output_block(runner: &Runner) -> Result<String> {
    Ok(excerpt::block("output", &fs::read(Trial::output(runner))?, SHOWN_OUTPUT))
}
