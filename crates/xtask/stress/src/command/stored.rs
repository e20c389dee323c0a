//! The stored cases, with which all programs must agree.

use super::Setting;
use crate::search::hunt::Hunt;
use crate::search::survey::LARGEST_SAMPLE;
use anstream::stdout;
use anyhow::{bail, Result};
use console::report::{self, Status};
use judge::files::copy_case;
use judge::run::Limits;
use judge::verdict::{Judgement, Trial, Verdict};
use judge::workspace::cases::Case;
use std::time::Duration;

/// Once so many cases have been too hard for a glance, the others are put off too.
const MOST_GLANCES: usize = 2;

/// How far the brute force has been checked.
#[derive(Default)]
pub struct Stored<'c> {
    pub has_agreed: bool,
    /// The cases that it only gets when an answer of its own is about to be stored.
    put_off: Vec<&'c Case>,
}

impl<'c> Stored<'c> {
    /// All that comes before any input is drawn. `--largest` needs only the validator to be right.
    pub fn start(setting: &Setting, hunt: &mut Hunt, cases: &'c [Case]) -> Result<Self> {
        let (mut stored, mut glances) = (Self::default(), 0);
        let (status, copy) =
            (Status::while_waiting(String::new()), hunt.runner.scratch().join("stored"));
        for case in cases {
            let Ok((input, answer)) = case.files() else { continue };
            status.update(format!("waiting for the stored case {}", case.name));
            if hunt.programs.validator.is_some() {
                copy_case(input, &copy)?;
                if let Some(reason) = hunt.ask_validator(&copy)? {
                    bail!("the stored case {} or the validator is wrong: {reason}", case.name);
                }
            }
            if setting.options.largest || (answer.is_none() && !setting.problem.is_interactive()) {
                continue;
            }
            let judgement = hunt.programs.trial.judge(&mut hunt.runner, input, answer)?;
            if judgement.verdict != Verdict::Accepted {
                return fail("solution", hunt, case, &judgement);
            }
            let is_due = glances < MOST_GLANCES && input.metadata()?.len() <= LARGEST_SAMPLE;
            if !is_due || !stored.ask_brute(hunt, case, hunt.glance())? {
                glances += usize::from(is_due);
                stored.put_off.push(case);
            }
        }
        Ok(stored)
    }

    /// Fails unless the brute force agrees with each case that it finishes within the time limit.
    pub fn finish(mut self, hunt: &mut Hunt) -> Result<()> {
        let status = Status::while_waiting(String::new());
        for case in std::mem::take(&mut self.put_off) {
            status.update(format!("checking the brute force on the stored case {}", case.name));
            self.ask_brute(hunt, case, hunt.limits().time)?;
        }
        Ok(())
    }

    /// Returns whether `time` was enough. To break down on a case, or to skip it, is no answer.
    fn ask_brute(&mut self, hunt: &mut Hunt, case: &Case, time: Duration) -> Result<bool> {
        let Some(solution) = hunt.programs.brute.clone() else { return Ok(true) };
        let limits = Limits { time, ..hunt.helper_limits() };
        let trial = Trial { solution, limits, ..hunt.programs.trial.clone() };
        let (input, answer) = case.files()?;
        let judgement = trial.judge(&mut hunt.runner, input, answer)?;
        self.has_agreed |= judgement.verdict == Verdict::Accepted;
        match judgement.verdict {
            Verdict::WrongAnswer | Verdict::Points => fail("brute force", hunt, case, &judgement),
            verdict => Ok(verdict != Verdict::TimeLimit),
        }
    }
}

fn fail<T>(role: &str, hunt: &Hunt, case: &Case, judgement: &Judgement) -> Result<T> {
    let details = hunt.programs.trial.details(&hunt.runner, judgement, case.files()?.0)?;
    report::verdict_row(&mut stdout(), &case.name, judgement, &details)?;
    bail!("the {role} fails the stored case {}", case.name)
}
