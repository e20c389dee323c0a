//! The row that each case gets.

use super::style::{indented, BAD, BOLD, GOOD};
use anyhow::Result;
use compare::excerpt::printable;
use judge::run::Outcome;
use judge::verdict::{Judgement, Verdict};
use std::io::Write;
use std::time::Duration;

/// A row for a failure that is no verdict on a run.
pub fn failure_row(out: &mut impl Write, error: &anyhow::Error) -> Result<()> {
    let text = format!("{error:#}");
    let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
    Ok(write!(out, "  {BAD}ERR{BAD:#}  {first}\n{}", indented(rest))?)
}

/// A row for a verdict, with `details` below it.
pub fn verdict_row(
    out: &mut impl Write,
    case: &str,
    judgement: &Judgement,
    details: &str,
) -> Result<()> {
    let Judgement { verdict, outcome, .. } = judgement;
    let style = match verdict {
        Verdict::Accepted => GOOD,
        Verdict::Unjudged => BOLD,
        _ => BAD,
    };
    let row = match outcome.processor_time.filter(|_| *verdict == Verdict::TimeLimit) {
        Some(busy) => {
            let figures = figures(outcome.wall_time, outcome, case);
            format!("{figures}  (processor {} ms)", busy.as_millis())
        }
        None => figures(outcome.time(), outcome, case),
    };
    Ok(write!(out, "  {style}{verdict:<3}{style:#} {row}\n{}", indented(details))?)
}

/// A row for a run within the limits, whose output may have been compared with no answer.
pub fn passed_row(
    out: &mut impl Write,
    case: &str,
    outcome: &Outcome,
    is_compared: bool,
) -> Result<()> {
    let word = if is_compared { "AC" } else { "ok" };
    Ok(writeln!(out, "  {GOOD}{word}{GOOD:#}  {}", figures(outcome.time(), outcome, case))?)
}

fn figures(time: Duration, outcome: &Outcome, case: &str) -> String {
    let (time, memory) = (time.as_millis(), megabytes(outcome.memory));
    format!("{time:>5} ms {memory:>6} MB  {}", printable(case.as_bytes()))
}

/// A figure that could not be measured is a question mark.
pub fn megabytes(bytes: Option<u64>) -> String {
    bytes.map_or("?".to_owned(), |bytes| format!("{:.1}", bytes as f64 / f64::from(1 << 20)))
}

/// A size in the unit that suits it.
pub fn size(bytes: u64) -> String {
    match bytes {
        ..1024 => format!("{bytes} B"),
        1024..1_048_576 => format!("{:.1} KB", bytes as f64 / 1024.0),
        _ => format!("{} MB", megabytes(Some(bytes))),
    }
}
