//! `--largest`: time and memory on the largest inputs.

use super::{findings, Setting};
use crate::search::attempt::Attempt;
use crate::search::brute::Answer;
use crate::search::hunt::{Asking, Hunt};
use crate::search::survey::Survey;
use crate::search::sweep::{Event, Seen, Sweep};
use anstream::{println, stdout};
use anyhow::Result;
use console::report::{self, count, GOOD};
use std::io::Write;

/// The most bytes of an input.
const ROOM: u64 = 256 << 20;

pub fn run(setting: &Setting, hunt: &mut Hunt, survey: &Survey) -> Result<()> {
    println!("drawing inputs of up to {} MB", ROOM >> 20);
    let (has_brute, mut doubts) = (hunt.programs.brute.is_some(), findings::Doubts::default());
    let tell = &mut |event: Event| match event {
        Event::Round(heading) => Ok(writeln!(stdout(), "{heading}")?),
        Event::Tried(name, Attempt::Passed(pass)) => {
            let is_compared = matches!(pass.answer, Answer::File(_));
            report::passed_row(&mut stdout(), name, &pass.outcome, is_compared)
        }
        Event::Tried(name, Attempt::Failed(failure)) => {
            report::verdict_row(&mut stdout(), name, &failure.judgement, "")
        }
        Event::Tried(_, Attempt::Unconfirmed(failure)) => doubts.add(setting, failure),
        Event::Tried(_, Attempt::Skipped(_)) => Ok(()),
    };
    hunt.asking = Asking::Fairly;
    let (seed, seen, is_fatal) = (setting.seed, Seen::default(), |_: &_| true);
    let seen = Sweep { hunt, survey, seed, room: ROOM, time: None, is_fatal, tell, seen }.run()?;

    for (reason, &times) in &seen.skips {
        println!("  skipped {}: {reason}", count(times, "input"));
    }
    limits(&seen, ROOM).iter().for_each(|it| report::note(it));
    if seen.cut_at.is_some() {
        report::note("if the statement bounds their product, say so with `input.promise`");
    }
    findings::warn_of_unbounded(&seen.unbounded);
    if let Some((_, failure)) = &seen.failure {
        let repeat = format!("just stress {} --largest --seed {seed}", setting.problem.name);
        return findings::report(setting, failure, &repeat, || Ok(()));
    }
    if seen.passed == 0 {
        doubts.conclude();
        return Err(setting.needs_generator("no input is known to keep the promises"));
    }
    let (Seen { passed, compared, .. }, worst) = (&seen, seen.worst(setting.problem.limits));
    let skipped: usize = seen.skips.values().sum();
    println!("{GOOD}{passed} passed{GOOD:#}, {skipped} skipped; {worst}");
    if has_brute && compared < passed {
        report::note(&format!("the brute force kept up with {compared}, so the others only ran"));
    }
    if seen.lacks_answer {
        findings::warn_of_lacking_answer(setting)?;
    }
    doubts.conclude();
    Ok(())
}

/// A line for each way in which the inputs were smaller than the reads allow.
pub fn limits(seen: &Seen, room: u64) -> Vec<String> {
    let assumed = seen.assumed.iter().map(|(name, sum)| {
        format!(
            "the sum of {name} was taken to be at most {sum}; `input.tests` states the true one"
        )
    });
    let cut =
        seen.cut_at.map(|it| format!("lengths were cut at {it}, to fit in {} MB", room >> 20));
    assumed.chain(cut).collect()
}
