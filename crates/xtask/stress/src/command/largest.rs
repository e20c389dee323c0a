//! `--largest`: time and memory on the largest inputs.

use super::{findings, Setting};
use crate::search::hunt::{Attempt, Hunt};
use crate::search::largest::{self, ROOM, TREES, VALUES};
use crate::search::survey::Survey;
use anstream::{println, stdout};
use anyhow::Result;
use console::report::{self, Status, GOOD};
use inventor::protocol::{Label, Mode, Notes, Pattern, Plan};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

/// How many of the first lengths may be held at their least.
const MOST_HELD: usize = 4;

/// What the inputs so far have shown.
#[derive(Default)]
struct Tally {
    passed: usize,
    skipped: usize,
    time: Duration,
    memory: Option<u64>,
    /// Those of the latest input.
    notes: Notes,
    unbounded: BTreeSet<String>,
    /// The lowest bound at which lengths were cut.
    cut_at: Option<u64>,
}

pub fn run(setting: &Setting, hunt: &mut Hunt, survey: &Survey) -> Result<()> {
    println!("drawing inputs of up to {} MB", ROOM >> 20);
    let mut tally = Tally::default();
    let ended = rounds(setting, hunt, survey, &mut tally);
    if let Some(longest) = tally.cut_at {
        report::note(&format!("lengths were cut at {longest}, to fit in {} MB", ROOM >> 20));
        report::note("if the statement bounds their sum or product, say so with `input.promise`");
    }
    findings::warn_of_unbounded(&tally.unbounded);
    ended?;
    if tally.passed == 0 {
        return Err(setting.needs_generator("all inputs were skipped"));
    }
    let Tally { passed, skipped, time, memory, .. } = tally;
    let (limits, memory) = (setting.problem.limits, report::megabytes(memory));
    let time = format!("{} ms of {}", time.as_millis(), limits.time.as_millis());
    let memory = format!("{memory} MB of {}", limits.memory >> 20);
    println!("{GOOD}{passed} passed{GOOD:#}, {skipped} skipped; at worst {time}, and {memory}");
    Ok(())
}

/// A promise such as a bound on the sum of N over all tests rules out that all lengths are at their
/// ends at once. Then each smallest set of them that helps stays at its least.
fn rounds(setting: &Setting, hunt: &mut Hunt, survey: &Survey, tally: &mut Tally) -> Result<()> {
    round(setting, hunt, largest::plan(setting.seed, survey, &[]), tally)?;
    if tally.passed > 0 {
        return Ok(());
    }
    let reads = tally.notes.reads.iter().filter(|read| survey.lengths.contains(&read.0));
    let named: Vec<_> =
        reads.map(|read| (read.0, format!("{:?}", read.1))).take(MOST_HELD).collect();
    let mut enough: Vec<Vec<Label>> = Vec::new();
    // Counting in binary meets each set after all of its subsets.
    for set in 1..1 << named.len() {
        let members = (0..named.len()).filter(|place| set >> place & 1 == 1);
        let (held, names): (Vec<_>, Vec<_>) = members.map(|place| named[place].clone()).unzip();
        let is_covered = enough.iter().any(|fewer| fewer.iter().all(|label| held.contains(label)));
        if is_covered || held.len() == survey.lengths.len() {
            continue;
        }
        println!("with {} at the least", names.join(", "));
        let passed = tally.passed;
        round(setting, hunt, largest::plan(setting.seed, survey, &held), tally)?;
        enough.extend((tally.passed > passed).then_some(held));
    }
    Ok(())
}

fn round(setting: &Setting, hunt: &mut Hunt, mut plan: Plan, tally: &mut Tally) -> Result<()> {
    let repeat = format!("just stress {} --largest --seed {}", setting.problem.name, setting.seed);
    let mut skips = BTreeMap::<String, usize>::new();
    for (index, (tree, values)) in
        TREES.iter().flat_map(|&it| VALUES.map(|values| (it, values))).enumerate()
    {
        if index == VALUES.len() && tally.notes.last_node.is_none() {
            break;
        }
        (plan.mode, plan.tree) = (Mode::Largest(values), Some(tree));
        let drawing =
            if index == 0 { largest::grow(hunt, &mut plan) } else { largest::mended(hunt, &plan) }?;
        let (notes, size) = (&drawing.notes, report::size(drawing.input.metadata()?.len()));
        tally.unbounded.extend(notes.names(|_, is_bounded| !is_bounded));
        let edges = notes.last_node.map_or(String::new(), |_| format!(", {tree:?} edges"));
        let loose =
            notes.names(|it, _| values != Pattern::Random && drawing.plan.loose.contains(it));
        let but: String = loose.iter().map(|name| format!(", random {name}")).collect();
        let name = format!("{values:?} values{edges}").to_lowercase() + &format!("{but} ({size})");
        let status = Status::while_waiting(format!("waiting for the solution on {name}"));
        let attempt = hunt.attempt(&drawing)?;
        drop(status);
        if notes.is_cut && !matches!(attempt, Attempt::Skipped(_)) {
            tally.cut_at = Some(tally.cut_at.unwrap_or(u64::MAX).min(drawing.plan.longest));
        }
        tally.notes = drawing.notes;
        match attempt {
            Attempt::Passed(outcome, _) => {
                (tally.passed, tally.time) = (tally.passed + 1, tally.time.max(outcome.time()));
                tally.memory = tally.memory.max(outcome.memory);
                report::unchecked_row(&mut stdout(), &name, &outcome)?;
            }
            Attempt::Skipped(reason) => *skips.entry(reason).or_default() += 1,
            Attempt::Failed(failure) => {
                report::verdict_row(&mut stdout(), &name, &failure.judgement, "")?;
                return findings::report(setting, &failure, &repeat, || Ok(()));
            }
        }
    }
    for (reason, count) in skips {
        tally.skipped += count;
        println!("  skipped {}: {reason}", report::count(count, "input"));
    }
    Ok(())
}
