//! Tries other inputs in place of a failure, within a budget.

use super::hunt::{refusal, Attempt, Failure, Hunt};
use super::planner::Planner;
use anyhow::Result;
use console::interrupt;
use inventor::protocol::{Choice, Plan};
use std::time::Instant;

/// How many of the tries draw an input anew.
const REDRAWS: u64 = 300;

/// The same number of tries always leads to the same input, whatever has ended them.
pub struct Replay<'a> {
    pub hunt: &'a mut Hunt,
    pub best: &'a mut Failure,
    pub tries_left: u32,
    pub deadline: Option<Instant>,
}

impl Replay<'_> {
    pub fn is_spent(&self) -> bool {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        self.tries_left == 0 || is_late || interrupt::is_pending()
    }

    /// Draws an input, which is the best if it `is_simpler` by its choices and bytes, and fails in
    /// the same way. Returns whether it is, and its choices, unless that gives no input. One on which
    /// a helper fails is merely of no use.
    pub fn attempt(
        &mut self,
        plan: Plan,
        is_simpler: impl Fn(&[Choice], u64) -> bool,
    ) -> Result<Option<(bool, Vec<Choice>)>> {
        self.tries_left -= 1;
        let drawing = self.hunt.draw(plan, None)?;
        let Ok(None) = refusal(&drawing) else { return Ok(None) };
        let is_simpler = is_simpler(&drawing.notes.choices, drawing.input.metadata()?.len());
        match is_simpler.then(|| self.hunt.attempt(&drawing)) {
            Some(Ok(Attempt::Failed(it)))
                if it.judgement.verdict == self.best.judgement.verdict =>
            {
                *self.best = *it
            }
            _ => return Ok(Some((false, drawing.notes.choices))),
        }
        Ok(Some((true, drawing.notes.choices)))
    }

    /// Looks for a shorter failure among fresh inputs of up to its size.
    pub fn redraw(&mut self, planner: &Planner) -> Result<()> {
        let (first_seed, mut indexes) = (self.best.plan.seed, 1..=REDRAWS);
        while let Some(index) = indexes.next().filter(|_| !self.is_spent()) {
            let plan =
                planner.small(first_seed.wrapping_add(index), 1 + index % self.best.plan.size);
            // Among inputs of one length, a smaller size has smaller numbers.
            let length = self.best.input.len() as u64 + u64::from(plan.size < self.best.plan.size);
            self.attempt(plan, |_, bytes| bytes < length)?;
        }
        Ok(())
    }
}
