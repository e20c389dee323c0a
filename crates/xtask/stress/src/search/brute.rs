//! Asks the brute force for the answer to an input, and whether that keeps its promises.

use super::drawing::Drawing;
use super::ending::{helper_ending, is_over_a_limit};
use super::hunt::{is_harmless, Asking, Hunt};
use super::promises::Promises;
use anyhow::{bail, Result};
use judge::run::{Job, Outcome, Program};
use judge::verdict::{Declined, Standard};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// To get to a promise, it has this many times the time limit.
const SECOND_CHANCE: u32 = 2;
/// On a long input it keeps up if it takes at most this many times as long as the drawing.
const PACE: u32 = 4;

/// What came of the brute force.
pub enum Answer {
    File(PathBuf),
    Unasked,
    Late,
    /// With the error.
    Broke(String),
    Skipped(String),
    /// It gave no answer, and may not have got to a promise that rules the input out.
    Unsure,
}

impl Hunt {
    /// If the solution `has_failed`, it is always asked.
    pub fn ask_brute(&mut self, drawing: &Drawing, has_failed: bool) -> Result<Answer> {
        let Drawing { plan, notes, outcome, .. } = drawing;
        let Some(brute) = self.programs.brute.clone() else { return Ok(Answer::Unasked) };
        let (of_solution, limit) = (Promises::take(&self.runner.folder()), self.limits().time);
        let is_spared = match self.asking {
            _ if has_failed => false,
            Asking::OnFailure => true,
            Asking::Briefly => !self.experience().reach.is_worth_asking(notes.extent),
            Asking::Fairly | Asking::Patiently => false,
        };
        let time = match self.asking {
            _ if is_spared => return Ok(Answer::Unasked),
            _ if self.is_first(drawing) => self.helper_limits().time,
            Asking::Patiently => self.helper_limits().time,
            Asking::Fairly => limit,
            _ if plan.is_long => (PACE * outcome.time()).clamp(self.glance(), limit),
            _ => self.glance(),
        };
        let (mut answer, mut checked) = self.run_brute(&brute, drawing, time)?;
        let is_open = |hunt: &Self, answer: &Answer, checked: &Promises| {
            let is_missing = has_failed && matches!(answer, Answer::Late | Answer::Broke(_));
            is_missing && hunt.experience().promises.are_open(&of_solution, checked)
        };
        let has_chance = matches!(answer, Answer::Late) && time < SECOND_CHANCE * limit;
        if is_open(self, &answer, &checked) && has_chance {
            if !self.experience().reach.is_hopeless(notes.extent) {
                (answer, checked) = self.run_brute(&brute, drawing, SECOND_CHANCE * limit)?;
            }
            if matches!(answer, Answer::Late) {
                self.experience().reach.give_up(notes.extent);
            }
        }
        Ok(if is_open(self, &answer, &checked) { Answer::Unsure } else { answer })
    }

    /// Until it has answered once, nothing shows that an input is to blame.
    fn is_first(&self, drawing: &Drawing) -> bool {
        drawing.plan.is_small && !self.experience().reach.has_answered
    }

    /// Also gives the promises that it has checked.
    fn run_brute(
        &mut self,
        brute: &Program,
        drawing: &Drawing,
        time: Duration,
    ) -> Result<(Answer, Promises)> {
        let (Drawing { plan, notes, input, .. }, is_first) = (drawing, self.is_first(drawing));
        let (job, outcome) = self.ask(brute.clone(), input, time)?;
        let checked = Promises::take(&self.runner.folder());
        let answer = match self.answer_of(input, &job, &outcome) {
            Ok(answer) => answer,
            Err(error) if is_first || error.is::<Declined>() => return Err(error),
            Err(_) if is_over_a_limit(&job, &outcome)? => Answer::Late,
            Err(error) if is_harmless(plan) => return Err(error),
            Err(error) => Answer::Broke(format!("{error:#}").trim_end().to_owned()),
        };
        let mut experience = self.experience();
        match answer {
            Answer::File(_) => experience.reach.answer(notes.extent),
            Answer::Late | Answer::Broke(_) => experience.reach.strike(notes.extent),
            _ => {}
        }
        let skip = if let Answer::Skipped(reason) = &answer { Some(&reason[..]) } else { None };
        experience.promises.learn(&checked, skip);
        Ok((answer, checked))
    }

    fn answer_of(&mut self, input: &Path, job: &Job, outcome: &Outcome) -> Result<Answer> {
        if let Some(reason) = helper_ending("brute force", job, outcome)? {
            return Ok(Answer::Skipped(reason));
        }
        let (trial, runner, answer) = (&self.programs.trial, &mut self.runner, &job.stdout);
        let has_checker = matches!(trial.standard, Standard::Checker(_));
        match has_checker.then(|| trial.objection(runner, input, answer, answer)).transpose()? {
            Some(Some((_, reason))) => bail!("the checker rejects the brute force: {reason}"),
            _ => Ok(Answer::File(answer.clone())),
        }
    }
}
