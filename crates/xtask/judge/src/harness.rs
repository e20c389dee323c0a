//! The judge as a test, for `cargo test -p <problem>`.

use crate::build::{build, Profile, Wanted};
use crate::cases;
use crate::process::Limits;
use crate::supervisor::Runner;
use crate::verdict::{Trial, Verdict};
use crate::workspace::Workspace;
use anyhow::{ensure, Context, Result};
use std::path::Path;

/// A test build is less optimised and shares the machine, so its time limit only stops hangs.
const TIME_FACTOR: u32 = 10;

/// Runs `binary` on every case of the problem whose crate is in `crate_dir`.
///
/// # Panics
/// If a case fails, or if there is none.
#[track_caller]
pub fn assert_cases(crate_dir: &str, binary: &str) {
    if let Err(error) = check(Path::new(crate_dir), Path::new(binary)) {
        panic!("{error:#}");
    }
}

fn check(crate_dir: &Path, solution: &Path) -> Result<()> {
    let workspace = Workspace::around(crate_dir)?;
    let manifest = crate_dir.join("Cargo.toml");
    let package = workspace.problem_packages().find(|package| package.manifest_path == manifest);
    let problem = workspace.problem(&package.context("this crate is not a problem")?.name)?;
    let cases = cases::find(&problem.cases_dir)?;
    ensure!(!cases.is_empty(), "there are no cases in {}", workspace.shown(&problem.cases_dir));

    let checker = Wanted { profile: Profile::Debug, solutions: false, helpers: &[] };
    let trial = Trial {
        solution,
        limits: Limits { time: problem.limits.time * TIME_FACTOR, ..problem.limits },
        standard: build(&workspace, &[&problem], &checker)?.standard(&problem)?,
        backtrace: false,
    };
    let mut runner = Runner::direct()?;
    let mut failures = String::new();
    for case in cases {
        let judged = case.files().and_then(|(input, answer)| {
            let judgement = trial.judge(&mut runner, input, answer)?;
            let verdict = judgement.verdict;
            ensure!(verdict == Verdict::Accepted, "{verdict}\n{}", judgement.explained(input)?);
            Ok(())
        });
        if let Err(error) = judged {
            failures += &format!("\n{}: {error:#}", case.name);
        }
    }
    ensure!(failures.is_empty(), "cases of {} failed:{failures}", problem.name);
    Ok(())
}
