//! Asks the validator about an input.

use super::drawing::{hints, Drawing};
use super::ending::{helper_ending, last_words};
use super::hunt::{Hunt, Source};
use anyhow::Result;
use compare::excerpt::printable;
use inventor::protocol::{Kind, Plan};
use judge::verdict::{failed_assertion, has_crashed};
use std::fs;
use std::path::Path;

/// How many inputs of the same lengths are drawn, to tell whether a crash has cut one short.
const TWINS: u64 = 40;

impl Hunt {
    /// Its reason, if it rules the input out. testlib's accepts by exit status 0, and ICPC's by 42.
    pub fn ask_validator(&mut self, input: &Path) -> Result<Option<String>> {
        let Some(program) = self.programs.validator.clone() else { return Ok(None) };
        let (job, outcome) = self.ask(program, input, self.helper_limits().time)?;
        let said = match failed_assertion(&outcome) {
            _ if matches!(outcome.code, Some(0 | 42)) => return Ok(None),
            Some(assertion) => printable(assertion.as_bytes()),
            None if has_crashed(&outcome) => return helper_ending("validator", &job, &outcome),
            None => last_words(&outcome).unwrap_or(outcome.status.clone()),
        };
        Ok(Some(format!("the validator rejects it: {said}")))
    }

    /// Whether the solution has read all that it would. One that broke down before any `finish`
    /// has, if it reads no more than that when only the values are others.
    pub fn is_whole(
        &mut self,
        Drawing { plan, outcome, notes, input, .. }: &Drawing,
    ) -> Result<bool> {
        if outcome.code == Some(0) || notes.is_finished || self.source != Source::Solution {
            return Ok(true);
        }
        let last = notes.choices.last().map(|choice| choice.label);
        let lengths =
            notes.choices.iter().filter(|it| it.kind == Kind::Length && Some(it.label) != last);
        let (hints, kept) = (hints(lengths), input.with_extension("kept"));
        fs::rename(input, &kept)?;
        let mut is_whole = false;
        for seed in 0..TWINS {
            let twin =
                self.draw(Plan { seed, hints: hints.clone(), tape: None, ..plan.clone() }, None)?;
            is_whole = twin.outcome.code == Some(0) && twin.notes.made() == notes.made();
            if is_whole || twin.outcome.time() > self.limits().time {
                break;
            }
        }
        fs::rename(kept, input)?;
        Ok(is_whole)
    }
}
