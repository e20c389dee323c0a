//! Builds the programs of a hunt, and finds the one whose reads can invent the input.

use crate::search::hunt::{Hunt, Programs, Source};
use crate::search::survey::{self, Survey};
use anyhow::Result;
use authoring::stand_in::{self, Engine};
use console::judging::start_runner;
use console::report;
use inventor::protocol::SKIPS;
use judge::run::Program;
use judge::verdict::Trial;
use judge::workspace::build::{self, Profile, Wanted};
use judge::workspace::cases::Case;
use judge::workspace::{Helper, Problem, Workspace};
use std::path::Path;

pub const NO_READS: &str = "neither the solution nor a brute force reads through `shared::run`";

/// `inventor` is the folder of that crate.
pub fn hunt(
    workspace: &Workspace,
    problem: &Problem,
    inventor: &Path,
    wanted: Wanted,
    has_generator: bool,
) -> Result<Hunt> {
    let mut helpers = vec![Helper::Generator, Helper::Brute, Helper::Validator];
    helpers.retain(|&helper| match helper {
        Helper::Generator => has_generator,
        _ => problem.has_helper(helper) && !(helper == Helper::Brute && problem.is_interactive()),
    });
    let runner = start_runner()?;
    let engine = Engine { name: "xtask-inventor", folder: inventor.to_owned(), feature: "engine" };
    let manifest = stand_in::write(workspace, &problem.package, &engine)?.join("Cargo.toml");
    let wanted = Wanted { helpers: &helpers, stand_in: Some(&manifest), ..wanted };
    let built = build::build(workspace, &[problem], &wanted)?;
    let skipping =
        |program: Program| Program { variables: vec![(SKIPS.into(), "1".into())], ..program };
    let helper =
        |it| helpers.contains(&it).then(|| built.helper(problem, it).map(skipping)).transpose();
    let trial = built.trial(problem, Some(skipping(built.solution(problem)?)))?;
    let programs = Programs {
        trial: Trial { backtrace: wanted.profile == Profile::StressDebug, ..trial },
        timed: None,
        generator: helper(Helper::Generator)?,
        brute: helper(Helper::Brute)?,
        validator: helper(Helper::Validator)?,
    };
    Ok(Hunt::new(runner, programs))
}

/// The solution with no overflow checks, and no inventor.
pub fn as_submitted(workspace: &Workspace, problem: &Problem) -> Result<Program> {
    let wanted = Wanted { is_quiet: true, ..Wanted::solutions(Profile::Release) };
    build::build(workspace, &[problem], &wanted)?.solution(problem)
}

/// `None` if there is no generator, and no program reads anything that can be invented.
pub fn survey(hunt: &mut Hunt, cases: &[Case]) -> Result<Option<Survey>> {
    if hunt.source == Source::Generator {
        return Ok(Some(Survey::default()));
    }
    let mut found = survey::survey(hunt, cases)?;
    if found.is_none() && hunt.programs.brute.is_some() {
        hunt.source = Source::Brute;
        found = survey::survey(hunt, cases)?;
    }
    for name in found.iter().flat_map(Survey::unread_in_sums) {
        report::warn(&format!(
            "`input.tests` bounds the sum of {name:?}, but no read had that name"
        ));
    }
    Ok(found)
}
