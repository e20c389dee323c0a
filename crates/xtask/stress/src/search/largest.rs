//! Draws inputs whose lengths are as large as their ranges and the room allow.

use super::drawing::{Drawing, RECORDS};
use super::hunt::Hunt;
use super::survey::Survey;
use anyhow::Result;
use console::report::Status;
use inventor::protocol::{Label, Pattern, Plan, Tree};

/// The most bytes of an input.
pub const ROOM: u64 = 256 << 20;
pub const VALUES: [Pattern; 5] =
    [Pattern::Random, Pattern::Least, Pattern::Greatest, Pattern::Ascending, Pattern::Descending];
pub const TREES: [Tree; 3] = [Tree::Random, Tree::Path, Tree::Star];

/// The first bound on all lengths, and the most that it grows by from one draw to the next.
const GROWTH: u64 = 16;
/// The share of the room that a cut input aims at, since its numbers gain digits as it grows.
const AIM: f64 = 0.85;
/// At first the text is taken to grow as this power of the bound.
const FIRST_DEGREE: f64 = 4.0;
/// An input gets time for this many times the bytes that were foreseen.
const MARGIN: f64 = 4.0;
const LEAST_EXPECTED: u64 = 8 << 20;
/// How many reads are random, each time that an input is drawn again to keep a promise.
const MENDS: [usize; 8] = [1, 1, 1, 2, 2, 2, 3, 4];

/// The plan of one round, in which the lengths `held` stay at their least.
pub fn plan(seed: u64, survey: &Survey, held: &[Label]) -> Plan {
    let bounds = survey.bounds.iter().filter(|label| !survey.lengths.contains(label));
    let pinned = bounds.map(|&it| (it, i128::MAX)).chain(held.iter().map(|&it| (it, 1))).collect();
    let (lengths, sentinels) = (survey.lengths.clone(), survey.sentinels.clone());
    let plan =
        Plan { seed, longest: GROWTH, room: ROOM, lengths, sentinels, pinned, ..Plan::default() };
    // Only the run that draws has overflow checks, so it goes on to the answer.
    Plan { solves: true, is_careful: true, records: RECORDS, expected: LEAST_EXPECTED, ..plan }
}

/// Raises the bound on the lengths of `plan` until it cuts none, or the text is about to fill the
/// room. How the text grew in one step tells how far the next may go.
pub fn grow(hunt: &mut Hunt, plan: &mut Plan) -> Result<Drawing> {
    let room_for = |bytes: f64| ((MARGIN * bytes) as u64).clamp(LEAST_EXPECTED, ROOM);
    let mut last: Option<(f64, f64)> = None;
    loop {
        let (drawing, longest) = (mended(hunt, plan)?, plan.longest as f64);
        let bytes = drawing.input.metadata()?.len().max(1) as f64;
        let degree = last.map_or(FIRST_DEGREE, |it| (bytes / it.1).log(longest / it.0).max(1.0));
        let factor = (AIM * ROOM as f64 / bytes).powf(1.0 / degree).min(GROWTH as f64);
        if !drawing.notes.is_cut || drawing.plan.longest < plan.longest || factor < 1.1 {
            (plan.longest, plan.expected) = (drawing.plan.longest, room_for(bytes));
            return Ok(drawing);
        }
        (last, plan.longest) = (Some((longest, bytes)), (longest * factor) as u64);
        plan.expected = room_for(bytes * factor.powf(degree));
    }
}

/// Draws again for as long as a promise is broken, with random values for more and more of the reads
/// just before it.
pub fn mended(hunt: &mut Hunt, plan: &Plan) -> Result<Drawing> {
    let waiting = format!("waiting for the solution on lengths of up to {}", plan.longest);
    let _status = Status::while_waiting(waiting);
    let mut drawing = hunt.draw(plan.clone(), None)?;
    for depth in MENDS {
        let Drawing { plan, notes, .. } = &drawing;
        let latest = notes.latest.iter().take_while(|label| !plan.lengths.contains(label));
        let loose: Vec<Label> = latest.take(depth).copied().collect();
        if loose.is_empty() {
            break;
        }
        let seed = plan.seed.wrapping_add(1);
        drawing = hunt.draw(Plan { loose, seed, ..plan.clone() }, None)?;
    }
    Ok(drawing)
}
