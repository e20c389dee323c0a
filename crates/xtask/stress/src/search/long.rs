//! The few long inputs among the many small ones, up to the largest that the reads allow.
//!
//! They come in steps, each a quarter as large as the next. A step comes the more rarely the more bytes
//! it has. Two in three of its inputs are extreme ones, and the third has the habits of small inputs.

use super::hunt::Hunt;
use super::largest::{self, Variant};
use super::survey::Survey;
use anyhow::Result;
use fastrand::Rng;
use inventor::protocol::{Mode, Plan};

/// The most bytes of an input, and the most that the last step aims at.
pub const ROOM: u64 = 16 << 20;
const AIM: f64 = (ROOM / 2) as f64;
/// An input of so many bytes is drawn, to see how they grow with the lengths. No step has fewer, unless
/// it is the last.
const MEASURE: u64 = 64 << 10;
/// How many inputs come before the first step, and between the first inputs of two steps.
pub const FIRST: u64 = 210;
const DELAY: u64 = 31;
/// A step comes once in as many inputs as it has bytes over this, but within these bounds.
const BYTES_PER_CASE: u64 = 8 << 10;
const PERIODS: (u64, u64) = (40, 240);

#[derive(Default)]
pub struct Steps {
    /// The bound on the lengths of each, and its bytes.
    sizes: Vec<(u64, u64)>,
    variants: Vec<Variant>,
    /// For one long test, and at last for many short ones.
    rounds: Vec<Plan>,
}

impl Steps {
    pub fn measure(hunt: &mut Hunt, survey: &Survey, seed: u64) -> Result<Self> {
        let plan = |held: &Vec<_>| largest::plan(seed, survey, held, ROOM);
        let rounds: Vec<Plan> = largest::rounds(survey).iter().map(plan).collect();
        let mut plan = Plan { room: MEASURE, solves: false, ..rounds[0].clone() };
        let (drawing, degree) = largest::grow(hunt, &mut plan)?;
        if hunt.refusal(&drawing)?.is_some() {
            return Ok(Self::default());
        }
        let (longest, bytes) = (plan.longest as f64, drawing.input.metadata()?.len() as f64);
        let lengths = survey.reads.iter().filter(|read| survey.is_length(read));
        let greatest = lengths.map(|read| read.span.high as f64).fold(longest, f64::max);
        let growth = match drawing.notes.is_cut {
            true => (greatest / longest).powf(degree).min(AIM / bytes),
            false => 1.0,
        };
        let growths =
            std::iter::successors(Some(growth), |it| Some(it / 4.0).filter(|&it| it > 0.5));
        let size = |growth: f64| {
            ((longest * growth.powf(1.0 / degree)).round() as u64, (bytes * growth) as u64)
        };
        let mut sizes: Vec<_> = growths.map(size).collect();
        sizes.reverse();
        Ok(Self { sizes, variants: Variant::all(survey), rounds })
    }

    /// The step whose turn it is at the input `index`, and its plan.
    pub fn plan(&self, index: u64, seed: u64) -> Option<(usize, Plan)> {
        let due = self.sizes.iter().enumerate().rev().find_map(|(step, &(longest, bytes))| {
            let period = (bytes / BYTES_PER_CASE).clamp(PERIODS.0, PERIODS.1);
            let since = index.checked_sub(FIRST + DELAY * step as u64)?;
            since.is_multiple_of(period).then_some((step, longest, bytes, since / period))
        });
        let (step, longest, bytes, turn) = due?;
        let round = if turn % 4 == 3 { (turn / 4 + 1) as usize % self.rounds.len() } else { 0 };
        let mut plan = Plan { seed, longest, size: longest, ..self.rounds[round].clone() };
        plan.expected = largest::allowance(&plan, bytes as f64);
        if turn % 3 == 1 {
            let reach = if Rng::with_seed(seed).u8(..4) > 0 { i128::MAX } else { longest.into() };
            (plan.mode, plan.shape) = (Mode::Large(reach), None);
        } else {
            // The random one is put last, since the other turns are much like it.
            self.variants[(1 + turn - (turn + 1) / 3) as usize % self.variants.len()]
                .apply(&mut plan);
        }
        Some((step, plan))
    }
}
