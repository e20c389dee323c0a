//! What the way in which a program ends says of its input.

use anyhow::{bail, Result};
use inventor::protocol::SKIPPED;
use judge::run::{Job, Outcome};
use judge::verdict::{breakdown, Declined, Verdict};

pub fn is_over_a_limit(job: &Job, outcome: &Outcome) -> Result<bool> {
    Ok(breakdown(job, outcome)?.is_some_and(|(verdict, _)| verdict != Verdict::RuntimeError))
}

/// The helper's reason, if it skips the input. It is an error if it failed.
pub fn helper_ending(role: &str, job: &Job, outcome: &Outcome) -> Result<Option<String>> {
    if let Some(reason) = skip_reason(role, outcome) {
        return Ok(Some(reason));
    }
    let Some((verdict, reason)) = breakdown(job, outcome)? else { return Ok(None) };
    bail!("the {role} failed ({verdict}): {reason}")
}

/// The exit status decides. Stderr is only quoted.
pub fn skip_reason(role: &str, outcome: &Outcome) -> Option<String> {
    let reason = || last_words(outcome).unwrap_or_else(|| Declined::by_status(role).to_string());
    (outcome.code == Some(SKIPPED)).then(reason)
}

pub fn last_words(outcome: &Outcome) -> Option<String> {
    Some(compare::excerpt::printable(outcome.stderr.lines().next_back()?.as_bytes()))
}
