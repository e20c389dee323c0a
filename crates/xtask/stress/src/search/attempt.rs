//! Tries the solution on one drawn input.

use super::brute::Answer;
use super::drawing::Drawing;
use super::ending::{is_over_a_limit, skip_reason};
use super::hunt::Hunt;
use anyhow::Result;
use inventor::protocol::{Notes, Plan};
use judge::run::{Job, Limits, Outcome, Program};
use judge::verdict::{breakdown, Declined, Judgement, Trial, Verdict};
use std::fs;
use std::path::Path;

const LONG_WORD: &str = "the solution fails on a long word; state its length with `input.string`";

pub enum Attempt {
    Passed(Pass),
    /// The input is none that the statement allows, for this reason.
    Skipped(String),
    /// The solution fails, but the brute force cannot tell whether the input keeps its promises.
    Unconfirmed(Box<Failure>),
    Failed(Box<Failure>),
}

pub struct Pass {
    pub outcome: Outcome,
    pub answer: Answer,
    /// Whether the checker needed an answer, and had only the output for that.
    pub lacks_answer: bool,
}

pub struct Failure {
    pub plan: Plan,
    pub notes: Notes,
    pub input: Vec<u8>,
    /// The brute force's, if it gave one.
    pub answer: Option<Vec<u8>>,
    pub output: Vec<u8>,
    pub judgement: Judgement,
}

impl Hunt {
    /// An error is a failure of anything but the solution.
    pub fn attempt(&mut self, drawing: &Drawing) -> Result<Attempt> {
        if let Some(reason) = self.refusal(drawing)? {
            return Ok(Attempt::Skipped(reason));
        }
        if self.programs.validator.is_some() && self.is_whole(drawing)? {
            if let Some(reason) = self.ask_validator(&drawing.input)? {
                return Ok(Attempt::Skipped(reason));
            }
        }
        match self.judge(drawing) {
            Err(error) if error.is::<Declined>() => Ok(Attempt::Skipped(error.to_string())),
            judged => judged,
        }
    }

    fn judge(&mut self, drawing: &Drawing) -> Result<Attempt> {
        let Drawing { plan, input, notes, .. } = drawing;
        let judgement = self.run_solution(drawing)?;
        let has_failed = judgement.verdict != Verdict::Accepted;
        // Where drawing was cut off, it is the early end of the text that the solution refuses.
        let is_cut_off = judgement.verdict == Verdict::RuntimeError
            && is_over_a_limit(&drawing.job, &drawing.outcome)?;
        let excuse = match skip_reason("solution", &judgement.outcome) {
            None if is_cut_off => Some("it takes too much time or memory to draw".into()),
            None if has_failed && notes.has_guess => Some(LONG_WORD.into()),
            reason => reason,
        };
        if let Some(reason) = excuse {
            return Ok(Attempt::Skipped(reason));
        }
        // The brute force may know of a promise that excuses a failure.
        let answer = match self.ask_brute(drawing, has_failed) {
            Ok(Answer::Skipped(reason)) => return Ok(Attempt::Skipped(reason)),
            Err(_) if has_failed => Answer::Unasked,
            answer => answer?,
        };
        let (trial, runner) = (&self.programs.trial, &mut self.runner);
        let file = if let Answer::File(file) = &answer { Some(file) } else { None };
        let (judgement, lacks_answer) = match file {
            Some(file) => (trial.compare(runner, judgement, input, file)?, false),
            None => trial.check_alone(runner, judgement, input)?,
        };
        if judgement.verdict == Verdict::Accepted {
            return Ok(Attempt::Passed(Pass { outcome: judgement.outcome, answer, lacks_answer }));
        }
        let failure = Box::new(Failure {
            plan: plan.clone(),
            notes: notes.clone(),
            input: fs::read(input)?,
            answer: file.map(fs::read).transpose()?,
            output: fs::read(Trial::output(runner)).unwrap_or_default(),
            judgement,
        });
        Ok(if let Answer::Unsure = answer {
            Attempt::Unconfirmed(failure)
        } else {
            Attempt::Failed(failure)
        })
    }

    fn run_solution(&mut self, drawing: &Drawing) -> Result<Judgement> {
        let Drawing { plan, job, outcome, input, .. } = drawing;
        let Some(timed) = self.programs.timed.clone() else {
            // The run that drew the input stands for the solution's where it can. That saves the start
            // of a program, which is most of the work on a small input.
            let limits = self.limits();
            if !plan.solves || breakdown(&Job { limits, ..job.clone() }, outcome)?.is_some() {
                return self.programs.trial.run(&mut self.runner, input, None);
            }
            let output = Trial::output(&self.runner);
            fs::remove_file(&output).ok();
            fs::rename(&job.stdout, output)?;
            let (verdict, reason) = (Verdict::Accepted, String::new());
            return Ok(Judgement { verdict, outcome: outcome.clone(), reason });
        };
        // The build with overflow checks is slower, so only its crashes count.
        let checked = if plan.solves {
            let (verdict, reason) =
                breakdown(job, outcome)?.unwrap_or((Verdict::Accepted, String::new()));
            Judgement { verdict, outcome: outcome.clone(), reason }
        } else {
            let limits = Limits { time: 2 * self.limits().time, ..self.limits() };
            Trial { limits, ..self.programs.trial.clone() }.run(&mut self.runner, input, None)?
        };
        match checked.verdict {
            Verdict::RuntimeError => Ok(checked),
            _ => self.run_in_place(timed, input),
        }
    }

    /// Runs another build of the solution.
    pub fn run_in_place(&mut self, solution: Program, input: &Path) -> Result<Judgement> {
        Trial { solution, ..self.programs.trial.clone() }.run(&mut self.runner, input, None)
    }
}
