//! `stress`: the solution on drawn inputs, against a brute force if there is one.

mod findings;
mod largest;
mod repeat;
mod small;
mod stored;
mod tally;

use crate::search::hunt::Hunt;
use crate::search::stand_in;
use crate::search::survey::{survey, Survey};
use anyhow::{anyhow, Error, Result};
use authoring::templates;
use clap::value_parser;
use console::choice::problem_by_whole_name;
use console::judging::{start_runner, warn_of_unused_files};
use inventor::protocol::SKIPS;
use judge::run::Program;
use judge::verdict::Trial;
use judge::workspace::build::{self, Profile, Wanted};
use judge::workspace::{cases, Helper, Problem, Workspace};
use repeat::Repeat;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use stored::Stored;

#[derive(clap::Args)]
#[command(after_help = include_str!("../../help.txt"))]
pub struct Options {
    problem: String,
    /// Time the solution on the largest inputs that its reads allow
    #[arg(long, conflicts_with_all = ["seconds", "cases", "size", "max_size"])]
    largest: bool,
    /// Stop after this long [default: 10, unless --cases is given]
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    seconds: Option<u64>,
    /// Stop after this many inputs. Then neither the choice of inputs nor shrinking goes by the clock
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// Shrink a failure for at most this many tries
    #[arg(long, default_value_t = 4000, conflicts_with_all = ["largest", "repeat"])]
    tries: u32,
    /// The seed of the first input [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// Use this size alone, and no longer lengths
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    size: Option<u64>,
    /// Let the size of the small inputs, or of a generator's, grow up to this
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u64).range(1..), conflicts_with = "size")]
    max_size: u64,
    /// Find and shrink one failure again, by the code of its `repeat:` line
    #[arg(long, value_name = "CODE", value_parser = Repeat::parse, conflicts_with_all = ["largest", "seconds", "cases", "seed", "size", "max_size"])]
    repeat: Option<Repeat>,
    /// Run with debug assertions and backtraces
    #[arg(long)]
    debug: bool,
}

impl Options {
    /// How many inputs are tried, if no clock decides that.
    fn count(&self) -> Option<u64> {
        self.cases.or(self.repeat.as_ref().map(|_| 1))
    }
}

/// What all parts of the command go by.
struct Setting<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    options: &'a Options,
    seed: u64,
    has_generator: bool,
}

/// Runs the command. `inventor` is the folder of that crate.
pub fn run(workspace: &Workspace, options: &Options, inventor: &Path) -> Result<()> {
    let mut problem = problem_by_whole_name(workspace, &options.problem)?;
    warn_of_unused_files(workspace, &problem);
    templates::ignore_untouched(workspace, &mut problem)?;
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
    let has_generator = problem.has_helper(Helper::Generator) && !options.largest;
    let setting = Setting { workspace, problem: &problem, options, seed, has_generator };
    if !has_generator && problem.is_interactive() {
        return Err(setting.needs_generator("what an interactive solution reads is no case"));
    }
    let mut hunt = setting.prepare(inventor)?;
    let cases = cases::find(&problem.cases_dir);
    let stored = Stored::start(&setting, &mut hunt, &cases)?;
    let survey = if has_generator { Some(Survey::default()) } else { survey(&mut hunt, &cases)? };
    let Some(survey) = survey else {
        return Err(setting.needs_generator("the solution reads nothing through `shared::run`"));
    };
    if options.largest {
        return largest::run(&setting, &mut hunt, &survey);
    }
    small::run(&setting, &mut hunt, survey, stored)
}

impl Setting<'_> {
    fn prepare(&self, inventor: &Path) -> Result<Hunt> {
        let Self { workspace, problem, options, has_generator, .. } = *self;
        let mut helpers = vec![Helper::Generator, Helper::Brute, Helper::Validator];
        helpers.retain(|&helper| match helper {
            Helper::Generator => has_generator,
            _ => {
                problem.has_helper(helper) && !(helper == Helper::Brute && problem.is_interactive())
            }
        });
        let runner = start_runner()?;
        let manifest = stand_in::write(workspace, &problem.package, inventor)?.join("Cargo.toml");
        let profile = if options.debug { Profile::StressDebug } else { Profile::Stress };
        let wanted =
            Wanted { profile, solutions: true, helpers: &helpers, stand_in: Some(&manifest) };
        let built = build::build(workspace, &[problem], &wanted)?;
        let mut trial = Trial { backtrace: options.debug, ..built.trial(problem, None)? };
        let skipping =
            |program: Program| Program { variables: vec![(SKIPS.into(), "1".into())], ..program };
        let helper = |it| helpers.contains(&it).then(|| built.helper(problem, it).map(skipping));
        trial.solution = skipping(trial.solution);
        let source = helper(Helper::Generator).transpose()?.unwrap_or(trial.solution.clone());
        if options.largest && !options.debug {
            // What is timed is the solution as it is submitted.
            let wanted =
                Wanted { profile: Profile::Release, helpers: &[], stand_in: None, ..wanted };
            trial.solution = build::build(workspace, &[problem], &wanted)?.solution(problem)?;
        }
        let (brute, validator) =
            (helper(Helper::Brute).transpose()?, helper(Helper::Validator).transpose()?);
        let (reach, is_patient) = Default::default();
        Ok(Hunt { runner, trial, source, brute, validator, reach, is_patient })
    }

    /// The error of a run that could test nothing, or next to nothing.
    fn needs_generator(&self, reason: &str) -> Error {
        if self.options.largest {
            return anyhow!("{reason}, so make a large input, and store it by `just add`");
        }
        match templates::offer(self.workspace, self.problem, Helper::Generator) {
            Ok(path) => anyhow!("{reason}, so it needs a generator: fill in {path}"),
            Err(error) => error,
        }
    }
}
