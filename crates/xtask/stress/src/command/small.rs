//! The hunt among many inputs, of which the small ones come first.

use super::findings::{self, Doubts};
use super::repeat::Repeat;
use super::stored::Stored;
use super::tally::Tally;
use super::{setup, Setting};
use crate::search::attempt::{Attempt, Failure};
use crate::search::hunt::{Asking, Hunt};
use crate::search::long::{self, Steps};
use crate::search::planner::Planner;
use crate::search::pool::{self, Tried, AHEAD};
use crate::search::replay::Replay;
use crate::search::{drawing, shrink::shrink, survey::Survey};
use anstream::println;
use anyhow::{anyhow, bail, Result};
use authoring::templates;
use console::interrupt;
use console::report::{self, Status, BAD, GOOD};
use inventor::protocol::{Mode, Plan};
use judge::verdict::Verdict;
use judge::workspace::{Comparison, Helper};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

const DEFAULT_SECONDS: u64 = 10;
/// How long shrinking may take, unless a count bounds the run.
const SHRINK_TIME: Duration = Duration::from_secs(3);

pub fn run(setting: &Setting, hunt: &mut Hunt, survey: Survey, stored: Stored) -> Result<()> {
    let Setting { options, seed, has_generator, .. } = *setting;
    let mut tally = Tally::default();
    tally.has_brute = hunt.programs.brute.is_some();
    tally.has_checker = matches!(setting.problem.comparison, Comparison::Checker(_));
    if !tally.has_brute && !tally.has_checker && !setting.problem.is_interactive() {
        let path = templates::offer(setting.workspace, setting.problem, Helper::Brute)?;
        report::note(&format!("no answer is checked until you fill in {path}"));
    }
    let mode = if has_generator { Mode::Generator } else { Mode::Small };
    let base = drawing::plan(mode, seed, options.size.unwrap_or(options.max_size));
    let base = Plan { solves: !has_generator, ..base };
    let is_growing = options.size.is_none();
    let gets_long =
        is_growing && !has_generator && options.count().is_none_or(|it| it > long::FIRST);
    let steps = if gets_long { Steps::measure(hunt, &survey, seed)? } else { Steps::default() };
    let mut planner = Planner::new(base, is_growing, tally.has_brute, survey, steps);
    hunt.asking = if options.repeat.is_some() { Asking::Patiently } else { Asking::Briefly };
    let finding = if tally.has_brute { "difference" } else { "failure" };
    let mut doubts = Doubts::default();
    let Some(mut best) = find(setting, hunt, &mut planner, &mut tally, &mut doubts)? else {
        let conclusion = conclude(setting, &tally, finding);
        doubts.conclude();
        return conclusion;
    };
    interrupt::defer();
    println!("{}", tally.summary(&format!("{BAD}a {finding}{BAD:#} after")));

    let status = Status::while_waiting("shrinking; Ctrl-C keeps the best input so far".to_owned());
    let (first, tries) =
        (best.plan.clone(), options.repeat.as_ref().map_or(options.tries, |it| it.tries));
    let deadline = options.count().is_none().then(|| Instant::now() + SHRINK_TIME);
    let mut replay = Replay { hunt, best: &mut best, tries_left: tries, deadline };
    let is_simplest = shrink(&mut replay, &planner)?;
    let unused = if is_simplest { 0 } else { replay.tries_left };
    let repeat = Repeat::command(setting, &first, tries - unused);
    drop(status);
    if !is_simplest {
        report::note("shrinking was cut short, so a simpler input may fail too");
    }

    println!("{BAD}{}{BAD:#} on the shortest input found", best.judgement.verdict);
    if !stored.has_agreed && best.answer.as_ref().is_some_and(|it| it.trim_ascii().is_empty()) {
        let error = anyhow!("the brute force prints nothing, and no stored case shows it to work");
        return Err(findings::helper_failure(setting, &error, Some(&best.input), &repeat));
    }
    findings::report(setting, &best, &repeat, || stored.finish(hunt))
}

fn find(
    it: &Setting,
    hunt: &mut Hunt,
    planner: &mut Planner,
    tally: &mut Tally,
    doubts: &mut Doubts,
) -> Result<Option<Failure>> {
    let (cases, start, hand_out) = (it.options.count(), Instant::now(), pool::start(hunt)?);
    let seconds = it.options.seconds.unwrap_or(cases.map_or(DEFAULT_SECONDS, |_| u64::MAX));
    let status = Status::while_waiting("waiting for the first input".to_owned());
    let (mut indexes, mut ahead) = (0..cases.unwrap_or(u64::MAX), VecDeque::new());
    while start.elapsed().as_secs() < seconds {
        for index in indexes.by_ref().take(AHEAD - ahead.len()) {
            let (mut plan, way) = planner.plan(index);
            it.options.repeat.iter().try_for_each(|repeat| repeat.restore(&mut plan))?;
            // One that is left out for lack of time keeps its place, so no later plan depends on that.
            let is_tried = cases.is_some() || planner.has_time_for(way);
            ahead.push_back(is_tried.then(|| (way, hand_out(plan))));
        }
        let Some(next) = ahead.pop_front() else { break };
        let Some((way, result)) = next else { continue };
        let Tried { drawing, input, attempt, time } = result.recv()??;
        let attempt = attempt.map_err(|error| {
            let input =
                (!it.has_generator || drawing.outcome.code == Some(0)).then_some(&input[..]);
            let repeat = Repeat::command(it, &drawing.plan, it.options.tries);
            findings::helper_failure(it, &error, input, &repeat)
        })?;
        let attempt = match attempt {
            Attempt::Failed(failure) if is_only_slow_with_checks(it, hunt, &failure)? => {
                Attempt::Skipped("only the build with overflow checks is too slow for them".into())
            }
            attempt => attempt,
        };
        let is_valid = !matches!(attempt, Attempt::Skipped(_) | Attempt::Unconfirmed(_));
        let digest = compare::digest(&input);
        planner.learn(way, time, &drawing.notes, is_valid.then_some(digest));
        tally.add(&drawing, digest, &attempt);
        tally.time = start.elapsed();
        match attempt {
            Attempt::Failed(failure) => return Ok(Some(*failure)),
            Attempt::Unconfirmed(failure) => doubts.add(it, &failure)?,
            _ => {}
        }
        status.update(tally.summary("nothing yet in"));
    }
    Ok(None)
}

/// The solution as it is submitted is only built for this, since most hunts never need it.
fn is_only_slow_with_checks(it: &Setting, hunt: &mut Hunt, failure: &Failure) -> Result<bool> {
    if failure.judgement.verdict != Verdict::TimeLimit || !failure.plan.is_long {
        return Ok(false);
    }
    let input = hunt.runner.scratch().join("slow");
    std::fs::write(&input, &failure.input)?;
    let ran = hunt.run_in_place(setup::as_submitted(it.workspace, it.problem)?, &input)?;
    Ok(ran.verdict == Verdict::Accepted)
}

fn conclude(setting: &Setting, tally: &Tally, finding: &str) -> Result<()> {
    let shortfall = tally.shortfall().filter(|_| setting.options.repeat.is_none());
    if let Some(why) = &shortfall {
        println!("{}\nwhy: {why}", tally.summary(&format!("{BAD}too few were tried{BAD:#}, in")));
    } else {
        println!("{}", tally.summary(&format!("{GOOD}no {finding}{GOOD:#} in")));
    }
    tally
        .costliest_skip()
        .filter(|it| Some(it) != shortfall.as_ref())
        .inspect(|it| report::note(it));
    tally.show_coverage();
    if tally.lacks_answer {
        findings::warn_of_lacking_answer(setting)?;
    } else if tally.has_checker && !tally.has_brute {
        report::note(
            "the checker got no answer; if an output must be the best one, add a brute force",
        );
    }
    match setting.has_generator {
        _ if shortfall.is_none() || !tally.is_vain() => Ok(()),
        true => {
            bail!("nearly all inputs were skipped, so it needs a generator that keeps promises")
        }
        false => Err(setting.needs_generator("nearly all inputs were skipped")),
    }
}
