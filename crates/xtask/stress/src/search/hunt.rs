//! The programs of a hunt, and the drawing of an input by one of them.

use super::drawing::{self, Drawing};
use super::ending::{helper_ending, is_over_a_limit, skip_reason};
use super::promises::Promises;
use super::reach::Reach;
use anyhow::Result;
use inventor::protocol::{Plan, LAYOUT};
use judge::run::{Job, Limits, Outcome, Program, Runner};
use judge::verdict::Trial;
use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// On most inputs the brute force gets one part in so many of the time limit.
const GLANCE: u32 = 8;
/// It must not break down on a small input of up to this size.
const HARMLESS_SIZE: u64 = 10;
/// Drawing is faster than this many bytes a second, even on a busy machine.
const SLOWEST_DRAWING: u64 = 4 << 20;
/// It holds at most this many bytes for each one that it draws.
const DRAWING_MEMORY: u64 = 32;
/// How often one input may be drawn again, to fit a structure or its room.
const MOST_RETRIES: usize = 16;
const SLOW_READER: &str =
    "the brute force is too slow to invent it; call `input.finish()` after its last read";

/// The program that makes the inputs. All but a generator invent what they read.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Generator,
    Solution,
    Brute,
}

#[derive(Clone)]
pub struct Programs {
    /// Its solution has overflow checks.
    pub trial: Trial,
    /// The solution as it is submitted, if that is the one to be timed.
    pub timed: Option<Program>,
    pub generator: Option<Program>,
    pub brute: Option<Program>,
    pub validator: Option<Program>,
}

/// What all workers have found out about the brute force.
#[derive(Default)]
pub struct Experience {
    pub reach: Reach,
    pub promises: Promises,
}

/// Which inputs the brute force is asked to answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Asking {
    /// Only those on which the solution fails, since it may know of a promise that rules them out.
    OnFailure,
    /// Those within its reach, for a short time.
    Briefly,
    /// All, with the time that the solution has.
    Fairly,
    /// All, with the time that a helper has.
    Patiently,
}

pub struct Hunt {
    pub runner: Runner,
    pub programs: Programs,
    pub source: Source,
    pub asking: Asking,
    experience: Arc<Mutex<Experience>>,
}

impl Hunt {
    pub fn new(runner: Runner, programs: Programs) -> Self {
        let source =
            if programs.generator.is_some() { Source::Generator } else { Source::Solution };
        Self { runner, programs, source, asking: Asking::Briefly, experience: Arc::default() }
    }

    /// Another that can run beside this one.
    pub fn twin(&self) -> Result<Self> {
        let (runner, layout) = (Runner::start()?, self.runner.scratch().join(LAYOUT));
        if layout.exists() {
            fs::copy(layout, runner.scratch().join(LAYOUT))?;
        }
        let (programs, experience) = (self.programs.clone(), self.experience.clone());
        Ok(Self { runner, programs, experience, ..*self })
    }

    pub fn draw(&mut self, mut plan: Plan, sample: Option<&Path>) -> Result<Drawing> {
        let (Programs { trial, generator, brute, .. }, mut limits) =
            (&self.programs, self.helper_limits());
        let drawing = Duration::from_secs(plan.expected / SLOWEST_DRAWING);
        let program = match (self.source, generator, brute) {
            (Source::Generator, Some(generator), _) => generator,
            (Source::Brute, _, Some(brute)) => {
                // One that is killed is not run a second time, for what it has not yet written.
                (plan.solves, plan.is_careful) = (false, true);
                limits.time = 2 * self.glance() + drawing;
                brute
            }
            _ => {
                limits.time = 2 * trial.limits.time + drawing;
                limits.memory =
                    2 * trial.limits.memory + DRAWING_MEMORY * plan.expected.max(4 << 20);
                &trial.solution
            }
        };
        limits.output += plan.room;
        let job = self.job(program.clone(), sample, "drawing.stdout", limits);
        let mut drawing = drawing::draw(&mut self.runner, job.clone(), plan)?;
        for _ in 0..MOST_RETRIES {
            let Some(plan) = drawing::retry(&drawing) else { break };
            drawing = drawing::draw(&mut self.runner, job.clone(), plan)?;
        }
        Ok(drawing)
    }

    /// Why a drawing gave no input, if it did not.
    pub fn refusal(&self, Drawing { plan, job, outcome, .. }: &Drawing) -> Result<Option<String>> {
        match self.source {
            Source::Generator => helper_ending("generator", job, outcome),
            Source::Solution => Ok(skip_reason("solution", outcome)),
            Source::Brute if is_over_a_limit(job, outcome)? => Ok(Some(SLOW_READER.into())),
            Source::Brute => match helper_ending("brute force", job, outcome) {
                Err(_) if !is_harmless(plan) => {
                    Ok(Some("the brute force breaks down on it".into()))
                }
                ending => ending,
            },
        }
    }

    /// Runs a helper on `input`.
    pub fn ask(
        &mut self,
        program: Program,
        input: &Path,
        time: Duration,
    ) -> Result<(Job, Outcome)> {
        let limits = Limits { time, ..self.helper_limits() };
        let job = self.job(program, Some(input), "helper.stdout", limits);
        self.runner.run(&job).map(|outcome| (job, outcome))
    }

    fn job(&self, program: Program, stdin: Option<&Path>, stdout: &str, limits: Limits) -> Job {
        let (stdin, stdout) = (stdin.map(Path::to_owned), self.runner.scratch().join(stdout));
        Job { program, stdin, stdout, limits, backtrace: false }
    }

    /// The problem's.
    pub fn limits(&self) -> Limits {
        self.programs.trial.limits
    }

    pub fn helper_limits(&self) -> Limits {
        let (roomy, own) = (Limits::default(), self.limits());
        Limits { time: own.time * 5, memory: roomy.memory.max(own.memory), ..roomy }
    }

    pub fn glance(&self) -> Duration {
        self.limits().time / GLANCE
    }

    pub fn experience(&self) -> MutexGuard<'_, Experience> {
        self.experience.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether a brute force that breaks down on this input is itself at fault.
pub fn is_harmless(plan: &Plan) -> bool {
    plan.is_small && plan.size <= HARMLESS_SIZE
}
