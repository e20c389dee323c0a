//! The stored cases, which both programs must pass before any input is drawn.

use super::Setting;
use crate::report;
use crate::stress::hunt::{Hunt, GLANCE};
use crate::stress::protocol::SKIPPED;
use crate::stress::survey::LARGEST_SAMPLE;
use anstream::stdout;
use anyhow::{bail, Result};
use judge::run::Limits;
use judge::verdict::{Trial, Verdict};
use judge::workspace::cases::Case;
use std::fs;

/// After so many cases that were too hard for it, the brute force is asked no more.
const MOST_TIMEOUTS: usize = 2;

/// Returns whether the brute force has passed a case.
pub fn run(setting: &Setting, hunt: &mut Hunt, cases: &[Case]) -> Result<bool> {
    let limits = Limits { time: GLANCE, ..hunt.helper_limits() };
    let brute = hunt.brute.clone().map(|solution| Trial { solution, limits, ..hunt.trial.clone() });
    let (mut is_proven, mut timeouts) = (false, 0);
    for case in cases {
        let Ok((input, answer)) = case.files() else { continue };
        if answer.is_none() && !setting.problem.is_interactive() {
            continue;
        }
        let is_for_brute = timeouts < MOST_TIMEOUTS && fs::metadata(input)?.len() <= LARGEST_SAMPLE;
        let brute = brute.iter().filter(|_| is_for_brute).map(|trial| (trial, true));
        for (trial, is_brute) in [(&hunt.trial, false)].into_iter().chain(brute) {
            let judgement = trial.judge(&mut hunt.runner, input, answer)?;
            match judgement.verdict {
                Verdict::Accepted => is_proven |= is_brute,
                Verdict::TimeLimit | Verdict::MemoryLimit if is_brute => timeouts += 1,
                _ if is_brute && judgement.outcome.code == Some(SKIPPED) => {}
                _ => {
                    let details = trial.details(&hunt.runner, &judgement, input, false)?;
                    report::verdict_row(&mut stdout(), &case.name, &judgement, &details)?;
                    if !is_brute {
                        bail!("the solution fails the stored case {}", case.name);
                    }
                    report::note("a brute force passes over what is too large for it by `input.promise`, or by exit status 77");
                    bail!("the brute force fails the stored case {}", case.name);
                }
            }
        }
    }
    Ok(is_proven)
}
