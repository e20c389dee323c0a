//! `stress`: the solution on drawn inputs, against a brute force if there is one.

mod findings;
mod largest;
mod small;
mod stored;
mod tally;

use super::common::{problem_by_whole_name, start_runner, warn_of_unused_helpers};
use crate::authoring::scaffold;
use crate::report;
use crate::stress::hunt::Hunt;
use crate::stress::protocol::{Mode, SKIPS};
use crate::stress::survey::{survey, Survey};
use anyhow::{anyhow, Error, Result};
use clap::value_parser;
use judge::run::Program;
use judge::verdict::Trial;
use judge::workspace::build::{self, Profile, Wanted};
use judge::workspace::{cases, Helper, Problem, Workspace};
use std::hash::{BuildHasher, RandomState};

const NO_READS: &str = "the solution reads nothing through `shared::run`";

#[derive(clap::Args)]
pub struct Options {
    problem: String,
    /// Time the solution on the largest inputs that its reads allow
    #[arg(long, conflicts_with_all = ["seconds", "cases", "size", "max_size"])]
    largest: bool,
    /// Stop after this long [default: 10, unless --cases is given]
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    seconds: Option<u64>,
    /// Stop after this many inputs
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// The seed of the first input [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// Use this size alone
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    size: Option<u64>,
    /// Let sizes grow up to this
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u64).range(1..), conflicts_with = "size")]
    max_size: u64,
    /// Run with overflow checks and backtraces
    #[arg(long)]
    debug: bool,
}

/// What all parts of the command go by.
struct Setting<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    options: &'a Options,
    seed: u64,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let mut problem = problem_by_whole_name(workspace, &options.problem)?;
    warn_of_unused_helpers(workspace, &problem);
    problem.package.targets.retain(|target| !scaffold::is_template(target.src_path.as_ref()));
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
    let setting = Setting { workspace, problem: &problem, options, seed };

    let has_generator = problem.has_helper(Helper::Generator) && !options.largest;
    if !has_generator && problem.is_interactive() {
        return Err(setting.needs_generator("what an interactive solution reads is no case"));
    }
    if !has_generator && !build::can_invent(&problem) {
        return Err(setting.needs_generator(NO_READS));
    }
    let mut hunt = setting.prepare(has_generator)?;
    let cases = cases::find(&problem.cases_dir);
    let is_brute_proven = !options.largest && stored::run(&setting, &mut hunt, &cases)?;
    let survey = match has_generator {
        true => Survey::default(),
        false => survey(&mut hunt, &cases)?.ok_or_else(|| setting.needs_generator(NO_READS))?,
    };
    if options.largest {
        return largest::run(&setting, &mut hunt, &survey);
    }
    let mode = if has_generator { Mode::Generator } else { Mode::Small };
    small::run(&setting, &mut hunt, mode, survey, is_brute_proven)
}

/// The same program, which now skips an input that breaks a promise.
fn skipping(mut program: Program) -> Program {
    program.variables.push((SKIPS.into(), "1".into()));
    program
}

impl Setting<'_> {
    fn prepare(&self, has_generator: bool) -> Result<Hunt> {
        let Self { workspace, problem, options, .. } = *self;
        let has_brute = problem.has_helper(Helper::Brute) && !problem.is_interactive();
        let only_compares = has_generator && (has_brute || problem.is_interactive());
        let profile = match options {
            Options { debug: true, .. } => Profile::StressDebug,
            _ if only_compares && !options.largest => Profile::Stress,
            _ => Profile::Inventing,
        };
        let has_validator = problem.has_helper(Helper::Validator);
        let helpers = [
            (Helper::Generator, has_generator),
            (Helper::Brute, has_brute),
            (Helper::Validator, has_validator),
        ];
        let helpers: Vec<Helper> =
            helpers.iter().filter(|pair| pair.1).map(|pair| pair.0).collect();
        let runner = start_runner()?;
        let build = |profile, helpers| {
            build::build(workspace, &[problem], &Wanted { profile, solutions: true, helpers })
        };
        let built = build(profile, &helpers)?;
        let mut trial = Trial { backtrace: options.debug, ..built.trial(problem, None)? };
        let source = match profile {
            _ if has_generator => built.helper(problem, Helper::Generator)?,
            Profile::Inventing => trial.solution.clone(),
            _ => build(Profile::Inventing, &[])?.solution(problem)?,
        };
        if options.largest && !options.debug {
            // What is timed is the solution as it is submitted.
            trial.solution = build(Profile::Release, &[])?.solution(problem)?;
        }
        trial.solution = skipping(trial.solution);
        let helper = |helper| {
            helpers
                .contains(&helper)
                .then(|| built.helper(problem, helper).map(skipping))
                .transpose()
        };
        let (brute, validator) = (helper(Helper::Brute)?, helper(Helper::Validator)?);
        Ok(Hunt { runner, trial, source: skipping(source), brute, validator })
    }

    /// The error of a run that could test nothing, or next to nothing.
    fn needs_generator(&self, reason: &str) -> Error {
        if self.options.largest {
            return anyhow!(
                "{reason}, so make a large input yourself, and store it with `just add`"
            );
        }
        match self.offer(Helper::Generator) {
            Ok(path) => anyhow!("{reason}, so it needs a generator: fill in {path}"),
            Err(error) => error,
        }
    }

    fn suggest_brute_force(&self) -> Result<()> {
        let path = self.offer(Helper::Brute)?;
        report::note(&format!("no answer is checked until you fill in {path}, or its .py or .cpp"));
        Ok(())
    }

    /// Creates a helper's template, unless that is there, and gives its path.
    fn offer(&self, helper: Helper) -> Result<String> {
        let path = self.problem.helper_path(helper);
        if !path.exists() {
            scaffold::create_helper(self.problem, helper)?;
            anstream::println!("created {}", self.workspace.shown(&path));
        }
        Ok(self.workspace.shown(&path))
    }
}
