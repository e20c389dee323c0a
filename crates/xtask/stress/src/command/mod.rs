//! `stress`: the solution on drawn inputs, against a brute force if there is one.

mod findings;
mod largest;
mod repeat;
mod setup;
mod small;
mod stored;
mod tally;
pub mod trial;

use crate::search::hunt::Source;
use anyhow::{anyhow, Error, Result};
use authoring::templates;
use clap::value_parser;
use console::choice::{or_current, problem_by_whole_name};
use console::judging::warn_of_unused_files;
use console::report;
use judge::workspace::build::{Profile, Wanted};
use judge::workspace::{cases, Helper, Problem, Workspace};
use repeat::Repeat;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use stored::Stored;

#[derive(clap::Args)]
#[command(after_help = include_str!("../../help.txt"))]
pub struct Options {
    problem: Option<String>,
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
    let mut problem =
        problem_by_whole_name(workspace, or_current(workspace, options.problem.as_deref())?)?;
    warn_of_unused_files(workspace, &problem);
    templates::ignore_untouched(workspace, &mut problem)?;
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
    let has_generator = problem.has_helper(Helper::Generator) && !options.largest;
    let setting = Setting { workspace, problem: &problem, options, seed, has_generator };
    if !has_generator && problem.is_interactive() {
        return Err(setting.needs_generator("what an interactive solution reads is no case"));
    }
    let profile = if options.debug { Profile::StressDebug } else { Profile::Stress };
    let mut hunt =
        setup::hunt(workspace, &problem, inventor, Wanted::solutions(profile), has_generator)?;
    if options.largest {
        let own = hunt.programs.trial.solution.clone();
        let timed = if options.debug { own } else { setup::as_submitted(workspace, &problem)? };
        hunt.programs.timed = Some(timed);
    }
    let cases = cases::find(&problem.cases_dir);
    let stored = Stored::start(&setting, &mut hunt, &cases)?;
    let Some(survey) = setup::survey(&mut hunt, &cases)? else {
        return Err(setting.needs_generator(setup::NO_READS));
    };
    if hunt.source == Source::Brute {
        report::note(
            "the solution reads by other means, so the brute force's reads invent the input",
        );
    }
    if options.largest {
        return largest::run(&setting, &mut hunt, &survey);
    }
    small::run(&setting, &mut hunt, survey, stored)
}

impl Setting<'_> {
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
