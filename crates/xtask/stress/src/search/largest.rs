//! Draws inputs whose lengths are as large as their ranges and the room allow.

use super::drawing::{Drawing, RECORDS};
use super::hunt::Hunt;
use super::survey::{Read, Survey};
use anyhow::Result;
use inventor::protocol::Pattern::{self, Ascending, Descending, Greatest, Least, Random};
use inventor::protocol::{Kind, Label, Mode, Plan, Shape};
use std::cmp::Reverse;

/// The first bound on all lengths, and the most that it grows by from one draw to the next.
const GROWTH: u64 = 16;
/// The share of the room that a cut input aims at, since its numbers gain digits as it grows.
const AIM: f64 = 0.85;
/// At first the text is taken to grow as this power of the bound.
const FIRST_DEGREE: f64 = 4.0;
/// An input gets time for this many times the bytes that were foreseen.
const MARGIN: f64 = 4.0;
const LEAST_EXPECTED: u64 = 1 << 20;
/// The pattern that the latest reads get, and how many of them, each time that an input is drawn again
/// to keep a promise.
const MENDS: [(Pattern, usize); 9] = [
    (Random, 1),
    (Random, 1),
    (Ascending, 1),
    (Descending, 1),
    (Random, 2),
    (Random, 2),
    (Ascending, 2),
    (Random, 3),
    (Random, 4),
];
/// How many reads get the opposite extreme of all others, each in turn.
const MOST_APART: usize = 5;

/// The values and the edges of one input.
#[derive(Clone, Copy)]
pub struct Variant {
    pub values: Pattern,
    pub shape: Shape,
    /// The read that is least where the others are greatest, or the other way round.
    pub odd: Option<Label>,
}

impl Variant {
    /// All that differ for these reads. The first is random, and those that most often show an
    /// overflow or a slow case come next.
    pub fn all(survey: &Survey) -> Vec<Self> {
        let with = |shape| move |values| Self { values, shape, odd: None };
        let has_edges = !survey.graphs.is_empty();
        let plain = with(Shape::Random);
        let shaped = |shape, values: &'static [Pattern]| {
            values.iter().copied().map(with(shape)).filter(move |_| has_edges)
        };
        let apart = &reads_of_values(survey);
        let odd = |values, fewest| {
            let labels = apart.iter().filter(move |_| apart.len() >= fewest);
            labels.map(move |&label| Self { odd: Some(label), ..plain(values) })
        };
        let has_cycles = survey.graphs.values().any(|&may_cycle| may_cycle);
        let cyclic = Shape::CYCLIC.into_iter().filter(|_| has_cycles);
        let others = [Shape::Bushy, Shape::Caterpillar].into_iter().chain(cyclic);
        ([Random, Greatest].map(plain).into_iter())
            .chain(shaped(Shape::Path, &[Greatest, Random]))
            .chain(odd(Greatest, 2))
            .chain(shaped(Shape::Star, &[Greatest, Random]))
            .chain([Least, Ascending, Descending].map(plain))
            .chain(others.flat_map(|shape| shaped(shape, &[Random])))
            .chain(odd(Least, 3))
            .chain(shaped(Shape::Path, &[Ascending, Descending]))
            .collect()
    }

    pub fn apply(self, plan: &mut Plan) {
        let opposite = if self.values == Least { Greatest } else { Least };
        (plan.mode, plan.shape) = (Mode::Largest(self.values), Some(self.shape));
        plan.patterns = self.odd.into_iter().map(|label| (label, opposite)).collect();
    }
}

/// The reads that have nothing to do with the input's form, those with the widest ranges first.
fn reads_of_values(survey: &Survey) -> Vec<Label> {
    let is_value = |&&Read { label, kind, span, varies, .. }: &&Read| {
        let roles = [&survey.lengths, &survey.bounds, &survey.sentinels];
        let has_role =
            roles.iter().any(|it| it.contains(&label)) || survey.graphs.contains_key(&label);
        !has_role && kind != Kind::Length && (varies || span.count() > 1)
    };
    let mut reads: Vec<&Read> = survey.reads.iter().filter(is_value).collect();
    reads.sort_by_key(|read| Reverse(read.span.count()));
    reads.iter().take(MOST_APART).map(|read| read.label).collect()
}

/// The lengths that stay at their least in each round: for one long test, and at last for many short ones.
pub fn rounds(survey: &Survey) -> Vec<Vec<Label>> {
    let labels = survey.reads.iter().map(|read| read.label);
    let counters: Vec<Label> = labels.filter(|label| survey.is_counter(label)).collect();
    (0..=counters.len()).rev().map(|count| counters[..count].to_vec()).collect()
}

/// The plan of one round, in which the lengths `held` stay at their least.
pub fn plan(seed: u64, survey: &Survey, held: &[Label], room: u64) -> Plan {
    let bounds = survey.bounds.iter().filter(|label| !survey.lengths.contains(label));
    survey.inform(Plan {
        mode: Mode::Largest(Random),
        shape: Some(Shape::Random),
        seed,
        longest: GROWTH,
        is_long: true,
        room,
        expected: LEAST_EXPECTED,
        records: RECORDS,
        pinned: bounds.map(|&it| (it, i128::MAX)).chain(held.iter().map(|&it| (it, 1))).collect(),
        // Only the run that draws has overflow checks, so it goes on to the answer.
        solves: true,
        is_careful: true,
        ..Plan::default()
    })
}

/// The bytes that an input gets time and memory for, if it is foreseen to have so many.
pub fn allowance(plan: &Plan, bytes: f64) -> u64 {
    ((MARGIN * bytes) as u64).min(plan.room).max(LEAST_EXPECTED)
}

/// Raises the bound on the lengths of `plan` until it cuts none, or the text is about to fill the
/// room. How the text grew in one step tells how far the next may go. Also returns the power of the
/// bound that it grew as.
pub fn grow(hunt: &mut Hunt, plan: &mut Plan) -> Result<(Drawing, f64)> {
    let mut last: Option<(f64, f64)> = None;
    loop {
        let (drawing, longest) = (mended(hunt, plan)?, plan.longest as f64);
        let bytes = drawing.input.metadata()?.len().max(1) as f64;
        let degree = last.map_or(FIRST_DEGREE, |it| (bytes / it.1).log(longest / it.0).max(1.0));
        let factor = (AIM * plan.room as f64 / bytes).powf(1.0 / degree).min(GROWTH as f64);
        let is_late = drawing.outcome.time() > drawing.job.limits.time;
        if !drawing.notes.is_cut || drawing.plan.longest < plan.longest || factor < 1.1 || is_late {
            (plan.longest, plan.expected) = (drawing.plan.longest, allowance(plan, bytes));
            return Ok((drawing, degree));
        }
        (last, plan.longest) = (Some((longest, bytes)), (longest * factor) as u64);
        plan.expected = allowance(plan, bytes * factor.powf(degree));
    }
}

/// Draws again for as long as a promise is broken, with other values for more and more of the reads
/// just before it.
pub fn mended(hunt: &mut Hunt, plan: &Plan) -> Result<Drawing> {
    let mut drawing = hunt.draw(plan.clone(), None)?;
    for (pattern, depth) in MENDS {
        let latest = drawing.notes.latest.iter().take_while(|label| !plan.lengths.contains(label));
        let mends: Vec<_> = latest.take(depth).map(|&label| (label, pattern)).collect();
        if mends.is_empty() {
            break;
        }
        let patterns = plan.patterns.clone().into_iter().chain(mends).collect();
        let seed = drawing.plan.seed.wrapping_add(1);
        drawing = hunt.draw(Plan { patterns, seed, ..drawing.plan }, None)?;
    }
    Ok(drawing)
}
