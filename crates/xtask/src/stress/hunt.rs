//! Tries the solution on one drawn input.

use super::drawing::{self, Drawing, Notes};
use super::protocol::{Mode, Plan, LAYOUT, SKIPPED};
use anyhow::{bail, Result};
use judge::run::{Job, Limits, Outcome, Program, Runner};
use judge::verdict::{breakdown, Declined, Judgement, Standard, Trial, Verdict};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How long the brute force gets on an input that was not made for it.
pub const GLANCE: Duration = Duration::from_millis(500);
/// Drawing is faster than this many bytes a second, even on a busy machine.
const SLOWEST_DRAWING: u64 = 4 << 20;
/// It holds at most this many bytes for each one that it draws.
const DRAWING_MEMORY: u64 = 16;

pub struct Hunt {
    pub runner: Runner,
    pub trial: Trial,
    /// The generator, or else the build of the solution that invents its input.
    pub source: Program,
    pub brute: Option<Program>,
    pub validator: Option<Program>,
}

pub enum Attempt {
    Passed(Outcome),
    /// The input is none that the statement allows, for this reason.
    Skipped(String),
    Failed(Box<Failure>),
}

pub struct Failure {
    pub plan: Plan,
    pub notes: Notes,
    pub input: Vec<u8>,
    /// The brute force's, if it gave one.
    pub answer: Option<Vec<u8>>,
    pub output: Vec<u8>,
    pub judgement: Judgement,
}

/// What came of asking the brute force.
enum Answer {
    File(PathBuf),
    Missing,
    /// A glance was not enough.
    Late,
    Skipped(String),
}

impl Hunt {
    /// Another that can run beside this one.
    pub fn twin(&self) -> Result<Self> {
        let (runner, layout) = (Runner::start()?, self.runner.scratch().join(LAYOUT));
        if layout.exists() {
            fs::copy(layout, runner.scratch().join(LAYOUT))?;
        }
        Ok(Self {
            runner,
            trial: self.trial.clone(),
            source: self.source.clone(),
            brute: self.brute.clone(),
            validator: self.validator.clone(),
        })
    }

    pub fn draw(&mut self, plan: Plan, sample: Option<&Path>) -> Result<Drawing> {
        let mut limits = self.helper_limits();
        if plan.mode != Mode::Generator {
            // It runs the solution too, with overflow checks.
            let own = self.trial.limits;
            limits.time = 2 * own.time + Duration::from_secs(plan.expected / SLOWEST_DRAWING);
            limits.memory =
                2 * own.memory + DRAWING_MEMORY * plan.expected.max(drawing::SMALL_ROOM);
            limits.output += plan.room;
        }
        drawing::draw(&mut self.runner, &self.source, plan, limits, sample)
    }

    /// Whether the run that draws an input can stand for the solution's run on it. That saves a
    /// start of a program, which is most of the work on a small input.
    pub fn can_solve_while_drawing(&self) -> bool {
        self.source.path == self.trial.solution.path
    }

    /// An error is a failure of anything but the solution.
    pub fn attempt(&mut self, drawing: &Drawing) -> Result<Attempt> {
        if let Some(reason) = refusal(drawing)? {
            return Ok(Attempt::Skipped(reason));
        }
        if let Some(reason) = self.ask_validator(&drawing.input)? {
            // A solution that breaks down while it reads leaves a text that ends there.
            let doubt = if drawing.outcome.code == Some(0) {
                ""
            } else {
                "; the solution failed on it, maybe before its end"
            };
            return Ok(Attempt::Skipped(reason + doubt));
        }
        match self.judge(drawing) {
            Err(error) if error.is::<Declined>() => Ok(Attempt::Skipped(error.to_string())),
            judged => judged,
        }
    }

    fn judge(&mut self, drawing: &Drawing) -> Result<Attempt> {
        let Drawing { plan, input, .. } = drawing;
        let mut judgement = self.run_solution(drawing)?;
        if let Some(reason) = skip_reason("solution", &judgement.outcome) {
            return Ok(Attempt::Skipped(reason));
        }
        // Where drawing was cut off, it is the early end of the text that the solution refuses.
        if judgement.verdict == Verdict::RuntimeError
            && is_over_a_limit(&drawing.job, &drawing.outcome)?
        {
            return Ok(Attempt::Skipped("it takes too much time or memory to draw".into()));
        }
        let has_failed = judgement.verdict != Verdict::Accepted;
        let is_for_brute = matches!(plan.mode, Mode::Generator | Mode::Small);
        let is_hurried = !is_for_brute || plan.is_oversized;
        let asked = if is_for_brute || has_failed {
            self.ask_brute(input, is_hurried)
        } else {
            Ok(Answer::Missing)
        };
        let answer = match asked {
            // It may know of a promise that excuses a failure.
            Ok(Answer::Skipped(reason)) => return Ok(Attempt::Skipped(reason)),
            // Its answer to extreme values may have overflowed.
            Ok(Answer::File(answer)) if is_for_brute => Some(answer),
            Ok(Answer::Late) if !has_failed => {
                return Ok(Attempt::Skipped("it is too large for the brute force".into()))
            }
            Err(error) if !has_failed => return Err(error),
            _ => None,
        };
        if let Some(answer) = &answer {
            judgement = self.trial.compare(&mut self.runner, judgement, input, answer)?;
        }
        if judgement.verdict == Verdict::Accepted {
            return Ok(Attempt::Passed(judgement.outcome));
        }
        Ok(Attempt::Failed(Box::new(Failure {
            plan: plan.clone(),
            notes: drawing.notes.clone(),
            input: fs::read(input)?,
            answer: answer.map(fs::read).transpose()?,
            output: fs::read(Trial::output(&self.runner)).unwrap_or_default(),
            judgement,
        })))
    }

    fn run_solution(&mut self, drawing: &Drawing) -> Result<Judgement> {
        let Drawing { plan, job, outcome, input, .. } = drawing;
        if let Mode::Largest(_) = plan.mode {
            return match breakdown(job, outcome)? {
                Some((verdict @ Verdict::RuntimeError, reason)) => {
                    Ok(Judgement { verdict, outcome: outcome.clone(), reason })
                }
                _ => self.trial.run(&mut self.runner, input, None),
            };
        }
        let strict = Job { limits: self.trial.limits, ..job.clone() };
        if !plan.solves || breakdown(&strict, outcome)?.is_some() {
            return self.trial.run(&mut self.runner, input, None);
        }
        let output = Trial::output(&self.runner);
        fs::remove_file(&output).ok();
        fs::rename(&job.stdout, output)?;
        Ok(Judgement {
            verdict: Verdict::Accepted,
            outcome: outcome.clone(),
            reason: String::new(),
        })
    }

    fn ask_brute(&mut self, input: &Path, is_hurried: bool) -> Result<Answer> {
        let Some(program) = self.brute.clone() else { return Ok(Answer::Missing) };
        let time = if is_hurried { GLANCE } else { self.helper_limits().time };
        let (job, outcome) = self.ask(program, input, time)?;
        if is_hurried && is_over_a_limit(&job, &outcome)? {
            return Ok(Answer::Late);
        }
        if let Some(reason) = helper_ending("brute force", &job, &outcome)? {
            return Ok(Answer::Skipped(reason));
        }
        if let Standard::Checker(_) = self.trial.standard {
            let answer = &job.stdout;
            if let Some((_, reason)) =
                self.trial.objection(&mut self.runner, input, answer, answer)?
            {
                bail!("the checker rejects the brute force: {reason}");
            }
        }
        Ok(Answer::File(job.stdout))
    }

    /// Its reason, if it rules the input out. testlib's accepts by exit status 0, and ICPC's by 42.
    fn ask_validator(&mut self, input: &Path) -> Result<Option<String>> {
        let Some(program) = self.validator.clone() else { return Ok(None) };
        let (job, outcome) = self.ask(program, input, self.helper_limits().time)?;
        match outcome.code {
            Some(0 | 42) => Ok(None),
            Some(_) => Ok(Some(format!(
                "the validator rejects it: {}",
                last_words(&outcome).unwrap_or(outcome.status)
            ))),
            None => helper_ending("validator", &job, &outcome),
        }
    }

    fn ask(&mut self, program: Program, input: &Path, time: Duration) -> Result<(Job, Outcome)> {
        let (stdin, stdout) = (Some(input.to_owned()), self.runner.scratch().join("helper.stdout"));
        let job = Job {
            program,
            stdin,
            stdout,
            limits: Limits { time, ..self.helper_limits() },
            backtrace: false,
        };
        self.runner.run(&job).map(|outcome| (job, outcome))
    }

    pub fn helper_limits(&self) -> Limits {
        let (roomy, own) = (Limits::default(), self.trial.limits);
        Limits { time: own.time * 5, memory: roomy.memory.max(own.memory), ..roomy }
    }
}

/// Why a drawing gave no input, if it did not.
pub fn refusal(Drawing { plan, job, outcome, .. }: &Drawing) -> Result<Option<String>> {
    match plan.mode {
        Mode::Generator => helper_ending("generator", job, outcome),
        _ => Ok(skip_reason("solution", outcome)),
    }
}

fn is_over_a_limit(job: &Job, outcome: &Outcome) -> Result<bool> {
    Ok(breakdown(job, outcome)?.is_some_and(|(verdict, _)| verdict != Verdict::RuntimeError))
}

/// The helper's reason, if it skips the input. It is an error if it failed.
fn helper_ending(role: &str, job: &Job, outcome: &Outcome) -> Result<Option<String>> {
    if let Some(reason) = skip_reason(role, outcome) {
        return Ok(Some(reason));
    }
    let Some((verdict, reason)) = breakdown(job, outcome)? else { return Ok(None) };
    bail!("the {role} failed ({verdict}): {reason}")
}

/// The exit status decides. Stderr is only quoted.
fn skip_reason(role: &str, outcome: &Outcome) -> Option<String> {
    let reason = || last_words(outcome).unwrap_or_else(|| Declined(role.to_owned()).to_string());
    (outcome.code == Some(SKIPPED)).then(reason)
}

fn last_words(outcome: &Outcome) -> Option<String> {
    Some(compare::excerpt::printable(outcome.stderr.lines().next_back()?.as_bytes()))
}
