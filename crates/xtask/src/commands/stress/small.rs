//! The hunt among many small inputs.

use super::tally::Tally;
use super::{findings, Setting};
use crate::interrupt;
use crate::report::{self, Status, BAD, GOOD};
use crate::stress::hunt::{Attempt, Failure, Hunt};
use crate::stress::planner::{Planner, Way};
use crate::stress::pool::{Pool, Tried, AHEAD};
use crate::stress::protocol::{Mode, Plan};
use crate::stress::simplify::{redraw, simplify};
use crate::stress::survey::Survey;
use anstream::println;
use anyhow::{bail, Result};
use std::collections::VecDeque;
use std::time::Duration;

const DEFAULT_SECONDS: u64 = 10;
/// Extreme values can be slow, so they get at most one part in so many of the time.
const EXTREME_TIME: u32 = 3;

pub fn run(
    setting: &Setting,
    hunt: &mut Hunt,
    mode: Mode,
    survey: Survey,
    is_brute_proven: bool,
) -> Result<()> {
    let Setting { options, seed, .. } = *setting;
    if hunt.brute.is_none() && !setting.problem.is_interactive() {
        setting.suggest_brute_force()?;
    }
    let base = Plan::new(mode, seed, options.size.unwrap_or(options.max_size));
    let base = Plan { solves: hunt.can_solve_while_drawing(), ..base };
    let mut planner = Planner::new(base, options.size.is_none(), hunt.brute.is_some(), survey);
    let mut tally = Tally::start();
    let found = find(setting, Pool::start(hunt)?, &mut planner, &mut tally)?;
    let finding = if hunt.brute.is_some() { "difference" } else { "failure" };
    let Some((mut failure, way)) = found else { return conclude(setting, mode, &tally, finding) };
    interrupt::defer();
    println!("{}: {BAD}a {finding}{BAD:#} after {}", tally.distinct(), tally.effort());
    let status = Status::while_waiting("shrinking; Ctrl-C keeps the best input so far".to_owned());
    if way == Way::Fresh && options.cases != Some(1) {
        redraw(hunt, &planner, &mut failure)
            .unwrap_or_else(|error| report::warn(&format!("{error:#}")));
    }
    let repeat = repeat_command(setting, &failure.plan, way);
    let is_simplest = simplify(hunt, &mut failure)?;
    drop(status);
    if interrupt::is_pending() {
        report::note("shrinking was interrupted");
    } else if !is_simplest {
        report::note("shrinking reached its limit, so a simpler input may fail too");
    }
    println!("{BAD}{}{BAD:#} on the shortest input found", failure.judgement.verdict);
    let is_silent = failure.answer.as_ref().is_some_and(|answer| answer.trim_ascii().is_empty());
    if is_silent && !is_brute_proven {
        let error = anyhow::anyhow!(
            "the brute force prints nothing, and no stored case shows that it works"
        );
        return Err(findings::helper_failure(setting, &error, Some(&failure.input), mode, &repeat));
    }
    findings::report(setting, &failure, &repeat)
}

/// A derived input follows from all that came before it, so the whole run is repeated.
fn repeat_command(
    Setting { problem, options, seed, .. }: &Setting,
    plan: &Plan,
    way: Way,
) -> String {
    let flags = match (way, options.size) {
        (Way::Fresh, _) => format!("--seed {} --size {} --cases 1", plan.seed, plan.size),
        (_, size) => {
            let size = size.map_or(format!("--max-size {}", options.max_size), |size| {
                format!("--size {size}")
            });
            format!("--seed {seed} {size} --cases {}", plan.seed.wrapping_sub(*seed) + 1)
        }
    };
    format!("just stress {} {flags}{}", problem.name, if options.debug { " --debug" } else { "" })
}

fn find(
    setting: &Setting,
    mut pool: Pool,
    planner: &mut Planner,
    tally: &mut Tally,
) -> Result<Option<(Box<Failure>, Way)>> {
    let options = setting.options;
    let seconds =
        options.seconds.unwrap_or(if options.cases.is_some() { u64::MAX } else { DEFAULT_SECONDS });
    let status = Status::while_waiting("the first input".to_owned());
    let (mut indexes, mut in_extremes) = (0..options.cases.unwrap_or(u64::MAX), Duration::ZERO);
    // `None` is an input that was left out for lack of time. No later plan may depend on that.
    let mut ways: VecDeque<Option<Way>> = VecDeque::new();
    while tally.start.elapsed().as_secs() < seconds {
        for index in indexes.by_ref().take(AHEAD - ways.len()) {
            let (plan, way) = planner.plan(index);
            let has_had_its_time = EXTREME_TIME * in_extremes > tally.start.elapsed();
            let is_left_out =
                plan.mode == Mode::Extreme && has_had_its_time && options.cases.is_none();
            if !is_left_out {
                pool.push(plan);
            }
            ways.push_back((!is_left_out).then_some(way));
        }
        let Some(way) = ways.pop_front() else { break };
        let Some((way, tried)) = way.and_then(|way| Some((way, pool.pop()?))) else { continue };
        let Tried { drawing, input, attempt } = tried?;
        let plan = &drawing.plan;
        let attempt = attempt.map_err(|error| {
            let is_whole = plan.mode != Mode::Generator || drawing.outcome.code == Some(0);
            let repeat = repeat_command(setting, plan, way);
            findings::helper_failure(
                setting,
                &error,
                is_whole.then_some(&input),
                plan.mode,
                &repeat,
            )
        })?;
        let skip = if let Attempt::Skipped(reason) = &attempt { Some(reason) } else { None };
        let is_new = tally.add(plan, &input, skip) && drawing.notes.is_whole();
        planner.learn(plan, way, skip.is_none(), is_new.then_some(&drawing.notes.choices));
        if let Attempt::Failed(failure) = attempt {
            return Ok(Some((failure, way)));
        }
        if plan.mode == Mode::Extreme {
            in_extremes += drawing.outcome.time();
        }
        status.update(format!("{} in {}", tally.distinct(), tally.cases()));
    }
    Ok(None)
}

fn conclude(setting: &Setting, mode: Mode, tally: &Tally, finding: &str) -> Result<()> {
    let (distinct, effort) = (tally.distinct(), tally.effort());
    let Some(reason) = tally.shortfall() else {
        println!("{distinct}: {GOOD}no {finding}{GOOD:#} in {effort}");
        tally.costliest_skip().iter().for_each(|skip| report::note(skip));
        return Ok(());
    };
    println!("{distinct}: {BAD}too few were tried{BAD:#}, in {effort}\nwhy: {reason}");
    match mode {
        _ if !tally.is_vain() => Ok(()),
        Mode::Generator => {
            bail!("nearly all inputs were skipped, so it needs a generator that keeps the promises")
        }
        _ => Err(setting.needs_generator("nearly all inputs were skipped")),
    }
}
