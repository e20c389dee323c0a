//! `accept`: stores an output as the answer of a case that has none.

use anstream::{println, stdout};
use anyhow::{bail, ensure, Result};
use authoring::templates;
use console::choice::{or_current, problem_and_case, problem_by_whole_name, select_cases};
use console::judging::start_runner;
use console::report;
use judge::files;
use judge::run::Limits;
use judge::verdict::{Panic, Trial, Verdict};
use judge::workspace::build::{self, Profile, Wanted};
use judge::workspace::cases::{self, Case};
use judge::workspace::{Helper, Workspace};
use std::fs;
use std::time::Duration;

/// How long the brute force may take for one answer.
const PATIENCE: Duration = Duration::from_secs(60);
const WRAPPING: &str = "; if that overflow is meant, write it with a method such as `wrapping_mul`";

#[derive(clap::Args)]
pub struct Options {
    problem: Option<String>,
    /// One case, or a folder of cases [default: all that have no answer]
    case: Option<String>,
    /// Take the output of the brute force, which gets a minute, rather than of the solution
    #[arg(long)]
    brute: bool,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let (typed, case) =
        problem_and_case(workspace, options.problem.as_deref(), options.case.as_deref());
    let mut problem = problem_by_whole_name(workspace, or_current(workspace, typed)?)?;
    ensure!(!problem.is_interactive(), "the interactor judges these cases, so they need no answer");
    let is_open = |case: &Case| matches!(case.files(), Ok((_, None)));
    let mut open = select_cases(workspace, &problem, case)?;
    open.retain(is_open);
    ensure!(
        !open.is_empty(),
        "the answer is stored already; to replace one, delete its file first"
    );

    templates::ignore_untouched(workspace, &mut problem)?;
    if options.brute && !problem.has_helper(Helper::Brute) {
        bail!(
            "first write the brute force: {}",
            templates::offer(workspace, &problem, Helper::Brute)?
        );
    }
    let helpers: &[Helper] = if options.brute { &[Helper::Brute] } else { &[] };
    // A run that overflows must not give an answer.
    let wanted =
        Wanted { solutions: !options.brute, helpers, ..Wanted::solutions(Profile::Checked) };
    let (mut runner, built) = (start_runner()?, build::build(workspace, &[&problem], &wanted)?);
    let brute = options.brute.then(|| built.helper(&problem, Helper::Brute)).transpose()?;
    let mut trial = built.trial(&problem, brute.clone())?;
    if brute.is_some() {
        trial.limits = Limits { time: problem.limits.time, ..Limits::default() };
        for case in cases::find(&problem.cases_dir) {
            let Ok((input, answer @ Some(_))) = case.files() else { continue };
            let verdict = trial.judge(&mut runner, input, answer)?.verdict;
            let is_wrong = matches!(verdict, Verdict::WrongAnswer | Verdict::Points);
            ensure!(!is_wrong, "the brute force fails the stored case {}", case.name);
        }
        trial.limits.time = PATIENCE;
    }

    for case in &open {
        let input = case.files()?.0;
        let judgement = trial.judge(&mut runner, input, None)?;
        let details = trial.details(&runner, &judgement, input)?;
        report::verdict_row(&mut stdout(), &case.name, &judgement, &details)?;
        let is_overflow = Panic::of(&judgement.outcome).is_some_and(|it| it.is_overflow());
        let advice = if is_overflow { WRAPPING } else { "" };
        ensure!(judgement.verdict == Verdict::Unjudged, "a run that fails gives no answer{advice}");
        let answer = input.with_extension("out");
        files::create(&answer, fs::read(Trial::output(&runner))?)?;
        println!("stored as {}", workspace.shown(&answer));
    }
    Ok(())
}
