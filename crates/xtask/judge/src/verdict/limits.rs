//! The verdicts, and those of them that need no look at the output.

use crate::run::{Job, Limits, Outcome};
use anyhow::{Context, Result};
use compare::excerpt;
use std::fmt;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    /// It ran within the limits, on a case with no answer.
    Unjudged,
    WrongAnswer,
    /// A partial score, or points of which the most is unknown.
    Points,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::Unjudged => "RAN",
            Self::WrongAnswer => "WA",
            Self::Points => "PTS",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
        })
    }
}

#[derive(Clone)]
pub struct Judgement {
    pub verdict: Verdict,
    pub outcome: Outcome,
    /// Lines that explain a failure, or the end of an accepted dialogue.
    pub reason: String,
}

/// The verdict and its reason, if the program broke a limit or crashed. It is an error if that may
/// be the fault of a full disk.
pub fn breakdown(job: &Job, outcome: &Outcome) -> Result<Option<(Verdict, String)>> {
    let Limits { time, memory, output, .. } = job.limits;
    // Rust aborts with this message when the system refuses one huge allocation outright.
    let refused = outcome.code != Some(0)
        && outcome.stderr.lines().rev().take(200).any(|line| {
            line.starts_with("memory allocation of ") && line.ends_with(" bytes failed")
        });
    let (verdict, reason) = if outcome.memory > Some(memory) || refused {
        (Verdict::MemoryLimit, format!("over the memory limit of {} MB", memory >> 20))
    } else if outcome.output > output {
        (Verdict::OutputLimit, format!("over the output limit of {} MB", output >> 20))
    } else if outcome.time() > time {
        let clue = if outcome.was_mostly_idle() {
            "\nnote: much of that was waiting, for something or for a busy machine"
        } else {
            ""
        };
        (Verdict::TimeLimit, format!("over the time limit of {} ms{clue}", time.as_millis()))
    } else if outcome.code != Some(0) {
        (Verdict::RuntimeError, outcome.status.clone())
    } else if let Some(name) = &outcome.missing_file {
        let cure = "the judge reads that and not stdout, so call `shared::run_on_files`";
        (Verdict::RuntimeError, format!("it wrote no file {name}: {cure}"))
    } else {
        return Ok(None);
    };
    ensure_room(&job.stdout)?;
    Ok(Some((verdict, format!("{reason}\n{}", stderr_block(outcome, job.backtrace)))))
}

/// The end of stderr, or all that was asked for, under a heading, if there is any.
pub fn stderr_block(outcome: &Outcome, has_backtrace: bool) -> String {
    let count = if has_backtrace { 60 } else { 10 };
    match excerpt::last_lines(outcome.stderr.as_bytes(), count) {
        [] => String::new(),
        _ if outcome.has_all_stderr => {
            let lines = outcome.stderr.lines().map(|line| excerpt::printable(line.as_bytes()));
            lines.fold("stderr:\n".to_owned(), |text, line| text + "  " + &line + "\n")
        }
        tail => excerpt::block("end of stderr", tail, count),
    }
}

/// Fails if nothing more can be written beside `file`, which may then have been cut short.
pub fn ensure_room(file: &Path) -> Result<()> {
    const PROBE: usize = 128 << 10;
    let folder = file.parent().unwrap_or(file);
    let probe = crate::files::stage(folder, &vec![1; PROBE]);
    probe.map(drop).with_context(|| {
        format!("the temporary folder {} has no room for the output", folder.display())
    })
}
