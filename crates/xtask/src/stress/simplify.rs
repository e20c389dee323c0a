//! The search for the simplest form of a failure.

use super::drawing::Drawing;
use super::hunt::{refusal, Attempt, Failure, Hunt};
use super::planner::Planner;
use super::protocol::{Choice, Mode, Plan};
use super::shrink::{shrink, Subject};
use crate::interrupt;
use anyhow::Result;
use std::fs;
use std::time::{Duration, Instant};

const FEW_CHOICES: usize = 3;
/// The budget of drawing again, for a shorter failure.
const REDRAWS: u64 = 600;
const REDRAW_TIME: Duration = Duration::from_secs(2);
/// A generator's input of more bytes has too many choices to record and shrink.
const LARGEST_RECORDED: usize = 100 << 10;
/// Shrinking is bounded by a count, so that a busy machine reaches the same input as an idle one.
const SHRINK_EDITS: u32 = 4000;
/// The clock only stops slow programs: they get this much, and `EDIT_TIME` for each edit tried.
const SHRINK_TIME: Duration = Duration::from_secs(10);
const EDIT_TIME: Duration = Duration::from_millis(15);

/// Replaces `best` by the shortest failure among further draws of up to its size. That is all that
/// can be done for a generator whose choices are not recorded. It also helps an input of a few
/// numbers, which often fails only with all of them as they are.
pub fn redraw(hunt: &mut Hunt, planner: &Planner, best: &mut Box<Failure>) -> Result<()> {
    if best.notes.choices.len() > FEW_CHOICES {
        return Ok(());
    }
    let (start, first_seed) = (Instant::now(), best.plan.seed);
    for index in
        (1..=REDRAWS).take_while(|_| start.elapsed() < REDRAW_TIME && !interrupt::is_pending())
    {
        let plan = planner.fresh(first_seed.wrapping_add(index), 1 + index % best.plan.size);
        if plan.mode != best.plan.mode {
            continue;
        }
        // Among inputs of one length, a smaller size has smaller numbers.
        let length = best.input.len() + usize::from(plan.size < best.plan.size);
        let drawing = hunt.draw(plan, None)?;
        if fs::metadata(&drawing.input)?.len() < length as u64 {
            if let Attempt::Failed(failure) = hunt.attempt(&drawing)? {
                *best = failure;
            }
        }
    }
    Ok(())
}

/// Shrinks the choices of `best`. Returns whether the budget was enough.
pub fn simplify(hunt: &mut Hunt, best: &mut Box<Failure>) -> Result<bool> {
    if best.plan.mode == Mode::Generator && best.input.len() > LARGEST_RECORDED {
        return Ok(true);
    }
    let mut choices = best.notes.choices.clone();
    let is_recorded = choices.len() < best.plan.records as usize;
    best.plan = Plan { records: u64::MAX, solves: false, ..best.plan.clone() };
    if !is_recorded {
        choices = hunt.draw(best.plan.clone(), None)?.notes.choices;
    }
    shrink(&mut Replay { hunt, best, latest: None, edits: 0, start: Instant::now() }, choices)
}

struct Replay<'a> {
    hunt: &'a mut Hunt,
    best: &'a mut Box<Failure>,
    latest: Option<Drawing>,
    edits: u32,
    start: Instant,
}

/// An edit on which a helper fails is merely of no use.
impl Subject for Replay<'_> {
    fn draw(&mut self, tape: &[i128]) -> Result<Option<Vec<Choice>>> {
        self.edits += 1;
        let drawing =
            self.hunt.draw(Plan { tape: Some(tape.to_vec()), ..self.best.plan.clone() }, None)?;
        let choices = matches!(refusal(&drawing), Ok(None)).then(|| drawing.notes.choices.clone());
        self.latest = Some(drawing);
        Ok(choices)
    }

    fn fails(&mut self) -> Result<bool> {
        let Some(drawing) = self.latest.take() else { return Ok(false) };
        let Ok(Attempt::Failed(failure)) = self.hunt.attempt(&drawing) else { return Ok(false) };
        let is_same = failure.judgement.verdict == self.best.judgement.verdict
            && (failure.answer.is_some() || self.best.answer.is_none());
        if is_same {
            *self.best = failure;
        }
        Ok(is_same)
    }

    fn is_spent(&self) -> bool {
        self.edits >= SHRINK_EDITS
            || self.start.elapsed() > SHRINK_TIME + EDIT_TIME * self.edits
            || interrupt::is_pending()
    }
}
