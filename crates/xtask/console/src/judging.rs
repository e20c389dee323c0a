//! Judges cases while the user watches.

use crate::interrupt;
use crate::report::{self, BAD, BOLD, GOOD};
use anyhow::Result;
use compare::excerpt::printable;
use judge::run::Runner;
use judge::verdict::{Trial, Verdict};
use judge::workspace::cases::{self, Case};
use judge::workspace::{Problem, Workspace};
use std::fmt;
use std::io::Write;

/// A runner. From here on, Ctrl-C waits for its programs to be gone.
pub fn start_runner() -> Result<Runner> {
    interrupt::handle()?;
    Runner::start()
}

/// Names the files that look like helpers or cases, and are neither.
pub fn warn_of_unused_files(workspace: &Workspace, problem: &Problem) {
    for (path, reason) in problem.unused_helpers() {
        report::warn(&format!("{} is not used: {reason}", workspace.shown(&path)));
    }
    for path in cases::strays(&problem.cases_dir) {
        let path = printable(workspace.shown(&path).as_bytes());
        report::warn(&format!("{path} is not judged: name its case <name>.in and <name>.out"));
    }
}

/// How cases have fared.
#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    /// Those that ran, and have no answer.
    pub unjudged: Vec<String>,
    pub failed: Vec<String>,
    /// Those of them that are WA.
    pub wrong: Vec<String>,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (style, open) = match self.unjudged.len() {
            0 => (GOOD, String::new()),
            count => (BOLD, format!(", {count} with no answer")),
        };
        let style = if self.failed.is_empty() { style } else { BAD };
        write!(f, "{style}{} passed, {} failed{open}{style:#}", self.passed, self.failed.len())
    }
}

/// Judges each case, and writes its row as it finishes.
pub fn judge_cases(
    out: &mut impl Write,
    runner: &mut Runner,
    trial: &Trial,
    cases: &[Case],
) -> Result<Tally> {
    let mut tally = Tally::default();
    for case in cases {
        let judged = case.files().and_then(|(input, answer)| {
            let judgement = trial.judge(runner, input, answer)?;
            Ok((trial.details(runner, &judgement, input)?, judgement))
        });
        match judged.as_ref().map(|(_, judgement)| judgement.verdict) {
            Ok(Verdict::Accepted) => tally.passed += 1,
            Ok(Verdict::Unjudged) => tally.unjudged.push(case.name.clone()),
            _ => tally.failed.push(case.name.clone()),
        }
        let is_wrong = matches!(&judged, Ok((_, it)) if it.verdict == Verdict::WrongAnswer);
        tally.wrong.extend(is_wrong.then(|| case.name.clone()));
        match judged {
            Ok((details, judgement)) => report::verdict_row(out, &case.name, &judgement, &details)?,
            Err(error) => {
                report::failure_row(out, &error.context(printable(case.name.as_bytes())))?
            }
        }
    }
    Ok(tally)
}
