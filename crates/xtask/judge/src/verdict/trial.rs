//! A solution, and all that its runs are judged by.

use super::limits::{breakdown, ensure_room, stderr_block, Verdict};
use super::referee::{Declined, Referee};
use crate::files::{copy_case, read_case};
use crate::run::{Conversation, Dialogue, Job, Limits, Outcome, Program, Runner, Side};
use anyhow::{anyhow, bail, Result};
use compare::{excerpt, Rule};
use std::fs;
use std::path::{Path, PathBuf};

/// An input up to this size is shown beside a failure.
const SHORT_INPUT: u64 = 1000;
/// How many lines of an output are shown.
const SHOWN_LINES: usize = 30;
const FLUSH_HINT: &str = "note: both sides may be waiting for each other; flush after each line, as `shared::interact` does\n";

/// What a solution is held to.
#[derive(Clone)]
pub enum Standard {
    Rule(Rule),
    Checker(Referee),
    Interactor(Referee),
}

pub struct Judgement {
    pub verdict: Verdict,
    pub outcome: Outcome,
    /// Lines that explain a failure, or the end of an accepted dialogue.
    pub reason: String,
}

#[derive(Clone)]
pub struct Trial {
    pub solution: Program,
    pub limits: Limits,
    pub standard: Standard,
    pub backtrace: bool,
}

impl Trial {
    /// Where the latest output lies.
    pub fn output(runner: &Runner) -> PathBuf {
        runner.scratch().join("solution.stdout")
    }

    /// Judges a stored case. An error here is no fault of the solution's: a file is missing, or a
    /// helper broke.
    pub fn judge(
        &self,
        runner: &mut Runner,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Judgement> {
        let copies = ["case.in", "case.ans"].map(|name| runner.scratch().join(name));
        copy_case(input, &copies[0])?;
        let answer = match (answer, &self.standard) {
            (Some(answer), Standard::Checker(_) | Standard::Interactor(_)) => {
                copy_case(answer, &copies[1])?;
                Some(copies[1].as_path())
            }
            _ => answer,
        };
        let ran = self.run(runner, &copies[0], answer)?;
        match answer {
            _ if matches!(self.standard, Standard::Interactor(_)) => Ok(ran),
            Some(answer) => self.compare(runner, ran, &copies[0], answer),
            None => {
                let ending = match ran.verdict {
                    Verdict::Accepted => stderr_block(&ran.outcome, self.backtrace),
                    verdict => format!("{verdict}: {}", ran.reason),
                };
                let output = output_block(runner)?;
                bail!("{} has no .out or .ans beside it\n{output}{ending}", input.display())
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
        let expected =
            answer.map_or(Ok(0), |answer| fs::metadata(answer).map(|file| file.len()))?;
        let job = Job {
            program: self.solution.clone(),
            stdin: Some(input.to_owned()),
            stdout: Self::output(runner),
            limits: Limits { output: self.limits.output.max(2 * expected), ..self.limits },
            backtrace: self.backtrace,
        };
        if let Standard::Interactor(interactor) = &self.standard {
            return converse(runner, job, interactor, input, answer);
        }
        let outcome = runner.run(&job)?;
        let (verdict, reason) =
            breakdown(&job, &outcome)?.unwrap_or((Verdict::Accepted, String::new()));
        Ok(Judgement { verdict, outcome, reason })
    }

    /// Holds the output of the latest [`run`](Self::run) to `answer`, if that `ran` well.
    pub fn compare(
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
        let Some(reason) = self.objection(runner, input, &output, answer)? else { return Ok(ran) };
        ensure_room(&output)?;
        let reason = reason + &stderr_block(&ran.outcome, self.backtrace);
        Ok(Judgement { verdict: Verdict::WrongAnswer, reason, ..ran })
    }

    /// What is wrong with `output`, or `None` if it is right or only a dialogue could tell.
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
                return Ok(rule.objection(&read_case(answer)?, &fs::read(output)?))
            }
            Standard::Interactor(_) => return Ok(None),
        };
        let job = checker.job(runner.scratch(), [input, output, answer], Limits::default())?;
        let outcome = runner.run(&job)?;
        let Some(said) = checker.ruling("checker", runner.scratch(), &job, &outcome)? else {
            return Ok(None);
        };
        Ok(Some(said + &excerpt::block("output", &fs::read(output)?, SHOWN_LINES)))
    }

    /// What to show of the latest run: why it failed, after the input if that is short. `in_full`
    /// shows what it printed whatever the verdict.
    pub fn details(
        &self,
        runner: &Runner,
        judgement: &Judgement,
        input: &Path,
        in_full: bool,
    ) -> Result<String> {
        let is_accepted = judgement.verdict == Verdict::Accepted;
        let mut text = String::new();
        if !is_accepted && fs::metadata(input)?.len() <= SHORT_INPUT {
            text += &excerpt::block("input", &read_case(input)?, SHOWN_LINES);
        }
        let reason_has_output = judgement.verdict == Verdict::WrongAnswer
            || matches!(self.standard, Standard::Interactor(_));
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
    Ok(excerpt::block("output", &fs::read(Trial::output(runner))?, SHOWN_LINES))
}

fn converse(
    runner: &mut Runner,
    solution: Job,
    interactor: &Referee,
    input: &Path,
    answer: Option<&Path>,
) -> Result<Judgement> {
    let (scratch, roomy) = (runner.scratch().to_owned(), Limits::default());
    let no_answer = scratch.join("no.ans");
    if answer.is_none() {
        fs::write(&no_answer, "")?;
    }
    let files = [input, &solution.stdout, answer.unwrap_or(&no_answer)];
    let limits = Limits { time: solution.limits.time + roomy.time, ..roomy };
    let dialogue = Dialogue {
        interactor: interactor.job(&scratch, files, limits)?,
        accepting_code: interactor.accepting_code(),
        solution,
    };
    let Conversation { solution: outcome, interactor: ended, stopped, ending } =
        runner.converse(&dialogue)?;

    let said = |(side, line): &(Side, String)| {
        let side = if *side == Side::Solution { "  solution" } else { "interactor" };
        format!("  {side} | {}\n", excerpt::printable(line.trim_end().as_bytes()))
    };
    let ending = match ending.iter().map(said).collect::<String>() {
        lines if lines.is_empty() => "neither side said anything\n".to_owned(),
        lines => format!("end of the dialogue:\n{lines}"),
    };
    let rejection = match stopped {
        Some(Side::Interactor) => None,
        _ => (interactor.ruling("interactor", &scratch, &dialogue.interactor, &ended)).map_err(
            |error| if error.is::<Declined>() { error } else { anyhow!("{error:#}{ending}") },
        )?,
    };
    let failure = breakdown(&dialogue.solution, &outcome)?;
    let (verdict, reason) = match (rejection, failure) {
        // A rejection that came with no word of the crash is its cause.
        (Some(said), None | Some((Verdict::RuntimeError, _))) => {
            (Verdict::WrongAnswer, said + &stderr_block(&outcome, false))
        }
        (_, Some((Verdict::TimeLimit, reason))) if outcome.was_mostly_idle() => {
            (Verdict::TimeLimit, reason + FLUSH_HINT)
        }
        (_, Some(failure)) => failure,
        (None, None) => (Verdict::Accepted, String::new()),
    };
    Ok(Judgement { verdict, outcome, reason: ending + &reason })
}
