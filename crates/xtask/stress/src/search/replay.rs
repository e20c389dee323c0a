//! Tries other inputs in place of a failure, within a budget.

use super::attempt::{Attempt, Failure};
use super::hunt::Hunt;
use super::planner::Planner;
use anyhow::Result;
use console::interrupt;
use inventor::protocol::{Choice, Plan, Shape};
use std::time::Instant;

/// How many of the tries draw an input anew.
const REDRAWS: u64 = 300;
/// Graphs of this size have room for a few cycles.
const GRAPH_SIZE: u64 = 100;
const FIRST_FACTOR: f64 = 16.0;
const LAST_FACTOR: f64 = 1.1;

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
        let Ok(None) = self.hunt.refusal(&drawing) else { return Ok(None) };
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

    /// Lowers the bound on the lengths of a long input, by ever smaller factors.
    pub fn shorten(&mut self) -> Result<()> {
        let mut factor = FIRST_FACTOR;
        while factor > LAST_FACTOR && !self.is_spent() {
            let Failure { plan, notes, input, .. } = &*self.best;
            let (length, longest) =
                (input.len() as u64, notes.extent.length.min(plan.longest.into()));
            let plan = Plan { longest: ((longest as f64 / factor) as u64).max(1), ..plan.clone() };
            if !matches!(self.attempt(plan, |_, bytes| bytes < length)?, Some((true, _))) {
                factor = factor.sqrt();
            }
        }
        Ok(())
    }

    /// Looks for a shorter failure among fresh inputs of up to its size, or among small graphs of this
    /// `shape`.
    pub fn redraw(&mut self, planner: &Planner, shape: Option<Shape>) -> Result<()> {
        let (first_seed, mut indexes) = (self.best.plan.seed, 1..=REDRAWS);
        while let Some(index) = indexes.next().filter(|_| !self.is_spent()) {
            let size = shape.map_or(1 + index % self.best.plan.size, |_| GRAPH_SIZE);
            let plan = Plan { shape, ..planner.small(first_seed.wrapping_add(index), size) };
            // Among inputs of one length, a smaller size has smaller numbers.
            let length = self.best.input.len() as u64 + u64::from(plan.size < self.best.plan.size);
            self.attempt(plan, |_, bytes| bytes < length)?;
        }
        Ok(())
    }
}
