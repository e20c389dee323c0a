//! Plans each small input: a fresh one, or one derived from a valid one.
//!
//! The more fresh inputs are skipped, the more are derived, and by the edits that have most often
//! given a new valid input. A plan depends on the first seed and on earlier results alone.

use super::drawing::hints;
use super::edits::{Edit, Editor};
use super::lessons::{Lesson, Table};
use super::protocol::{Choice, Kind, Label, Mode, Plan};
use super::survey::Survey;
use fastrand::Rng;
use std::collections::BTreeMap;

/// How many inputs are tried at each size, before the next.
const CASES_PER_SIZE: u64 = 3;
/// One seed in so many gives a fresh input extreme values.
const EXTREME_SEEDS: u64 = 3;
/// How many drawn inputs are kept to derive from, beside the stored ones.
const MOST_PARENTS: usize = 64;
/// Some inputs are always fresh, since edits stay near to what they know.
const MOST_DERIVED: f64 = 0.95;

/// How an input came about.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    Fresh,
    Derived(Label, Edit),
}

pub struct Planner {
    /// What all plans share, with the first seed and the largest size.
    base: Plan,
    is_growing: bool,
    has_brute: bool,
    parents: Vec<Vec<Table>>,
    stored: usize,
    lessons: BTreeMap<Label, Lesson>,
    /// For each way, how many of its inputs were of use, and how many there were.
    yields: BTreeMap<Way, (u64, u64)>,
}

impl Planner {
    /// Sizes grow from 1 to that of `base` and start again, if it `is_growing`.
    pub fn new(base: Plan, is_growing: bool, has_brute: bool, survey: Survey) -> Self {
        let base = Plan { lengths: survey.lengths, sentinels: survey.sentinels, ..base };
        let (yields, lessons) = (BTreeMap::from([(Way::Fresh, survey.fresh)]), BTreeMap::new());
        let mut planner = Self {
            base,
            is_growing,
            has_brute,
            parents: Vec::new(),
            stored: survey.stored.len(),
            lessons,
            yields,
        };
        for mut choices in survey.stored {
            // A brute force is not made for the large values of a stored case.
            for choice in choices.iter_mut().filter(|choice| choice.kind == Kind::Value) {
                let near = choice.near(planner.base.size);
                choice.value = choice.value.clamp(*near.start(), *near.end());
            }
            planner.adopt(&choices, 0);
        }
        planner
    }

    pub fn plan(&self, index: u64) -> (Plan, Way) {
        let size = if self.is_growing {
            1 + index / CASES_PER_SIZE % self.base.size
        } else {
            self.base.size
        };
        let mut plan = self.fresh(self.base.seed.wrapping_add(index), size);
        let (mut random, (valid, all)) = (Rng::with_seed(plan.seed), self.yields[&Way::Fresh]);
        let derived_share = (2.0 * (all - valid) as f64 / (all + 1) as f64).min(MOST_DERIVED);
        // The first is fresh, so that its seed and size alone repeat any fresh input.
        let is_derived = index > 0 && random.f64() < derived_share;
        let way = is_derived.then(|| self.derive(&mut plan, &mut random)).flatten();
        (plan, way.unwrap_or(Way::Fresh))
    }

    pub fn fresh(&self, seed: u64, size: u64) -> Plan {
        let is_extreme = self.base.mode == Mode::Small && seed.is_multiple_of(EXTREME_SEEDS);
        let mode = if is_extreme { Mode::Extreme } else { self.base.mode };
        Plan { mode, seed, size, longest: self.longest(size), ..self.base.clone() }
    }

    /// Takes note of a result. `choices` are those of a valid input that is new.
    pub fn learn(&mut self, plan: &Plan, way: Way, is_valid: bool, choices: Option<&[Choice]>) {
        if plan.mode == Mode::Small {
            let (useful, all) = self.yields.entry(way).or_default();
            *useful += u64::from(if way == Way::Fresh { is_valid } else { choices.is_some() });
            *all += 1;
            let (valid, all) = self.yields[&Way::Fresh];
            if let Some(choices) = choices.filter(|_| valid < all) {
                self.adopt(choices, plan.seed);
            }
        }
    }

    fn longest(&self, size: u64) -> u64 {
        if self.has_brute {
            size.isqrt()
        } else {
            size
        }
    }

    fn adopt(&mut self, choices: &[Choice], seed: u64) {
        let tables = Table::all_of(choices);
        tables.iter().for_each(|table| self.lessons.entry(table.label).or_default().learn(table));
        if self.parents.len() == self.stored + MOST_PARENTS {
            self.parents.swap_remove(Rng::with_seed(seed).usize(self.stored..self.parents.len()));
        }
        self.parents.push(tables);
    }

    fn derive(&self, plan: &mut Plan, random: &mut Rng) -> Option<Way> {
        let mut tables = random.choice(&self.parents)?.clone();
        let options = tables
            .iter()
            .enumerate()
            .flat_map(|(at, table)| Edit::all_for(table.kind).map(|edit| (at, edit)));
        // In a race of exponential times, each wins in proportion to its weight.
        let timed = options.map(|(at, edit)| {
            let way = Way::Derived(tables[at].label, edit);
            let (useful, all) = self.yields.get(&way).copied().unwrap_or_default();
            let weight = ((useful + 1) as f64 / (all + 2) as f64).powi(2);
            (-random.f64().ln() / weight, at, edit, way)
        });
        let (_, at, edit, way) = timed.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let mut editor =
            Editor { lessons: &self.lessons, random, size: plan.size, longest: plan.longest };
        editor.apply(edit, &mut tables, at);
        let (choices, longest) =
            (|| tables.iter().flat_map(Table::choices), self.longest(self.base.size));
        (plan.mode, plan.hints) = (Mode::Small, hints(choices()));
        plan.is_oversized = choices()
            .any(|choice| choice.kind == Kind::Length && choice.distance() > longest.into());
        Some(way)
    }
}
