//! Tries the solution on one drawn input.

use super::drawing::{self, hints, Drawing};
use super::reach::Reach;
use anyhow::{bail, Result};
use inventor::protocol::{Kind, Mode, Notes, Plan, LAYOUT, SKIPPED};
use judge::run::{Job, Limits, Outcome, Program, Runner};
use judge::verdict::{breakdown, has_crashed, Declined, Judgement, Standard, Trial, Verdict};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// On most inputs the brute force gets one part in so many of the time limit.
const GLANCE: u32 = 8;
/// It must not break down on a small input of up to this size.
const HARMLESS_SIZE: u64 = 10;
/// Drawing is faster than this many bytes a second, even on a busy machine.
const SLOWEST_DRAWING: u64 = 4 << 20;
/// It holds at most this many bytes for each one that it draws.
const DRAWING_MEMORY: u64 = 16;
/// How often one input may be drawn again, to fit a structure or its room.
const MOST_RETRIES: usize = 16;
/// How many inputs of the same lengths are drawn, to tell whether a crash has cut one short.
const TWINS: u64 = 40;
const LONG_WORD: &str = "the solution fails on a long word; state its length with `input.string`";

pub struct Hunt {
    pub runner: Runner,
    pub trial: Trial,
    /// The generator, or else the build of the solution that invents its input.
    pub source: Program,
    pub brute: Option<Program>,
    pub validator: Option<Program>,
    pub reach: Arc<Mutex<Reach>>,
    /// Whether the brute force is asked about every input, with all the time that a helper has.
    pub is_patient: bool,
}

pub enum Attempt {
    Passed(Outcome, Answer),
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

/// What came of the brute force.
pub enum Answer {
    File(PathBuf),
    Unasked,
    Late,
    /// With the error.
    Broke(String),
    Skipped(String),
}

impl Hunt {
    /// Another that can run beside this one.
    pub fn twin(&self) -> Result<Self> {
        let (runner, layout) = (Runner::start()?, self.runner.scratch().join(LAYOUT));
        if layout.exists() {
            fs::copy(layout, runner.scratch().join(LAYOUT))?;
        }
        let (trial, source, reach) = (self.trial.clone(), self.source.clone(), self.reach.clone());
        let (brute, validator) = (self.brute.clone(), self.validator.clone());
        Ok(Self { runner, trial, source, brute, validator, reach, is_patient: self.is_patient })
    }

    pub fn draw(&mut self, plan: Plan, sample: Option<&Path>) -> Result<Drawing> {
        let mut limits = self.helper_limits();
        if plan.mode != Mode::Generator {
            // It runs the solution too, with overflow checks.
            let own = self.trial.limits;
            limits.time = 2 * own.time + Duration::from_secs(plan.expected / SLOWEST_DRAWING);
            limits.memory = 2 * own.memory + DRAWING_MEMORY * plan.expected.max(8 << 20);
            limits.output += plan.room;
        }
        let job = self.job(self.source.clone(), sample, "drawing.stdout", limits);
        let mut drawing = drawing::draw(&mut self.runner, job.clone(), plan)?;
        for _ in 0..MOST_RETRIES {
            let Some(plan) = drawing::retry(&drawing) else { break };
            drawing = drawing::draw(&mut self.runner, job.clone(), plan)?;
        }
        Ok(drawing)
    }

    /// An error is a failure of anything but the solution.
    pub fn attempt(&mut self, drawing: &Drawing) -> Result<Attempt> {
        if let Some(reason) = refusal(drawing)? {
            return Ok(Attempt::Skipped(reason));
        }
        if self.validator.is_some() && self.is_whole(drawing)? {
            if let Some(reason) = self.ask_validator(&drawing.input)? {
                return Ok(Attempt::Skipped(reason));
            }
        }
        match self.judge(drawing) {
            Err(error) if error.is::<Declined>() => Ok(Attempt::Skipped(error.to_string())),
            judged => judged,
        }
    }

    /// Whether the solution has read all that it would. One that broke down before any `finish`
    /// has, if it reads no more than that when only the values are others.
    fn is_whole(&mut self, Drawing { plan, outcome, notes, input, .. }: &Drawing) -> Result<bool> {
        if outcome.code == Some(0) || notes.is_finished || plan.mode == Mode::Generator {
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
            if is_whole || twin.outcome.time() > self.trial.limits.time {
                break;
            }
        }
        fs::rename(kept, input)?;
        Ok(is_whole)
    }

    fn judge(&mut self, drawing: &Drawing) -> Result<Attempt> {
        let Drawing { plan, input, notes, .. } = drawing;
        let mut judgement = self.run_solution(drawing)?;
        let has_failed = judgement.verdict != Verdict::Accepted;
        // Where drawing was cut off, it is the early end of the text that the solution refuses.
        let is_cut_off = judgement.verdict == Verdict::RuntimeError
            && is_over_a_limit(&drawing.job, &drawing.outcome)?;
        let excuse = match skip_reason("solution", &judgement.outcome) {
            None if is_cut_off => Some("it takes too much time or memory to draw".into()),
            None if has_failed && notes.has_guess => Some(LONG_WORD.into()),
            reason => reason,
        };
        if let Some(reason) = excuse {
            return Ok(Attempt::Skipped(reason));
        }
        // The brute force may know of a promise that excuses a failure.
        let answer = match self.ask_brute(drawing, has_failed) {
            Ok(Answer::Skipped(reason)) => return Ok(Attempt::Skipped(reason)),
            Err(_) if has_failed => Answer::Unasked,
            answer => answer?,
        };
        let file = if let Answer::File(file) = &answer { Some(file) } else { None };
        if let Some(file) = file {
            judgement = self.trial.compare(&mut self.runner, judgement, input, file)?;
        }
        if judgement.verdict == Verdict::Accepted {
            return Ok(Attempt::Passed(judgement.outcome, answer));
        }
        Ok(Attempt::Failed(Box::new(Failure {
            plan: plan.clone(),
            notes: notes.clone(),
            input: fs::read(input)?,
            answer: file.map(fs::read).transpose()?,
            output: fs::read(Trial::output(&self.runner)).unwrap_or_default(),
            judgement,
        })))
    }

    /// The run that drew the input stands for the solution's where it can. That saves the start of
    /// a program, which is most of the work on a small input.
    fn run_solution(&mut self, drawing: &Drawing) -> Result<Judgement> {
        let Drawing { plan, job, outcome, input, .. } = drawing;
        let is_largest = matches!(plan.mode, Mode::Largest(_));
        let limits = if is_largest { job.limits } else { self.trial.limits };
        let (verdict, reason) = match breakdown(&Job { limits, ..job.clone() }, outcome)? {
            Some(crash @ (Verdict::RuntimeError, _)) if is_largest => crash,
            None if plan.solves && !is_largest => {
                let output = Trial::output(&self.runner);
                fs::remove_file(&output).ok();
                fs::rename(&job.stdout, output)?;
                (Verdict::Accepted, String::new())
            }
            _ => return self.trial.run(&mut self.runner, input, None),
        };
        Ok(Judgement { verdict, outcome: outcome.clone(), reason })
    }

    fn ask_brute(&mut self, drawing: &Drawing, must: bool) -> Result<Answer> {
        let Drawing { plan, notes, input, .. } = drawing;
        let is_largest = matches!(plan.mode, Mode::Largest(_));
        let is_asked =
            must || self.is_patient || (!is_largest && self.reach().is_worth_asking(notes.extent));
        let Some(program) = self.brute.clone().filter(|_| is_asked) else {
            return Ok(Answer::Unasked);
        };
        // Until it has answered once, nothing shows that the input is to blame.
        let is_first = plan.is_small && !self.reach().has_answered;
        let time =
            if is_first || self.is_patient { self.helper_limits().time } else { self.glance() };
        let (job, outcome) = self.ask(program, input, time)?;
        let answer = match self.answer_of(input, &job, &outcome) {
            Ok(answer) => answer,
            Err(error) if is_first || error.is::<Declined>() => return Err(error),
            Err(_) if is_over_a_limit(&job, &outcome)? => Answer::Late,
            Err(error) if plan.is_small && plan.size <= HARMLESS_SIZE => return Err(error),
            Err(error) => Answer::Broke(format!("{error:#}").trim_end().to_owned()),
        };
        match answer {
            Answer::File(_) => self.reach().answer(notes.extent),
            Answer::Late | Answer::Broke(_) => self.reach().strike(notes.extent),
            _ => {}
        }
        Ok(answer)
    }

    fn answer_of(&mut self, input: &Path, job: &Job, outcome: &Outcome) -> Result<Answer> {
        if let Some(reason) = helper_ending("brute force", job, outcome)? {
            return Ok(Answer::Skipped(reason));
        }
        let (Self { trial, runner, .. }, answer) = (self, &job.stdout);
        let has_checker = matches!(trial.standard, Standard::Checker(_));
        match has_checker.then(|| trial.objection(runner, input, answer, answer)).transpose()? {
            Some(Some((_, reason))) => bail!("the checker rejects the brute force: {reason}"),
            _ => Ok(Answer::File(answer.clone())),
        }
    }

    /// Its reason, if it rules the input out. testlib's accepts by exit status 0, and ICPC's by 42.
    pub fn ask_validator(&mut self, input: &Path) -> Result<Option<String>> {
        let Some(program) = self.validator.clone() else { return Ok(None) };
        let (job, outcome) = self.ask(program, input, self.helper_limits().time)?;
        let said = last_words(&outcome).unwrap_or(outcome.status.clone());
        match outcome.code {
            Some(0 | 42) => Ok(None),
            _ if has_crashed(&outcome) => helper_ending("validator", &job, &outcome),
            _ => Ok(Some(format!("the validator rejects it: {said}"))),
        }
    }

    fn ask(&mut self, program: Program, input: &Path, time: Duration) -> Result<(Job, Outcome)> {
        let limits = Limits { time, ..self.helper_limits() };
        let job = self.job(program, Some(input), "helper.stdout", limits);
        self.runner.run(&job).map(|outcome| (job, outcome))
    }

    fn job(&self, program: Program, stdin: Option<&Path>, stdout: &str, limits: Limits) -> Job {
        let (stdin, stdout) = (stdin.map(Path::to_owned), self.runner.scratch().join(stdout));
        Job { program, stdin, stdout, limits, backtrace: false }
    }

    pub fn helper_limits(&self) -> Limits {
        let (roomy, own) = (Limits::default(), self.trial.limits);
        Limits { time: own.time * 5, memory: roomy.memory.max(own.memory), ..roomy }
    }

    pub fn glance(&self) -> Duration {
        self.trial.limits.time / GLANCE
    }

    fn reach(&self) -> MutexGuard<'_, Reach> {
        self.reach.lock().unwrap_or_else(PoisonError::into_inner)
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
