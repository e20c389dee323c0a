//! Plans each input: a fresh one that is small, large or long, or one derived from a valid small one.
//!
//! The more fresh inputs are skipped, the more are derived, and by the edits that have most often
//! given a new valid input. A plan depends on the first seed and on earlier small inputs alone.

use super::drawing::hints;
use super::edits::{Edit, Editor};
use super::lessons::{Lesson, Table};
use super::long::Steps;
use super::survey::Survey;
use fastrand::Rng;
use inventor::protocol::{Choice, Kind, Label, Mode, Notes, Order, Plan};
use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

/// How many inputs are tried at each size, before the next.
const CASES_PER_SIZE: u64 = 3;
/// The bounds on the lengths of large inputs. One more is in use after each `CASES_PER_STEP`.
const LONGEST: [u64; 7] = [16, 24, 40, 70, 130, 300, 600];
const CASES_PER_STEP: u64 = 30;
/// Large inputs can be slow. Those with short lengths get at most one part in so many of the time,
/// and so does each kind of the others, and each step of long ones.
const SHORT_SHARE: u32 = 4;
const LARGE_SHARE: u32 = 20;
const STEP_SHARE: u32 = 4;
/// One fresh input in so many ignores the orders that were learnt, which may be wrong.
const DISORDER: u8 = 8;
/// How many fresh inputs count as valid, and of how many, once an order has been learnt.
const FRESH_START: (u64, u64) = (7, 8);
/// How many drawn inputs are kept to derive from, beside the stored ones.
const MOST_PARENTS: usize = 64;
/// Some inputs are always fresh, since edits stay near to what they know.
const MOST_DERIVED: f64 = 0.95;

/// How an input came about.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    Fresh,
    /// With its bound from [`LONGEST`], if it has one, and whether its values are large.
    Large(Option<u64>, bool),
    /// With its place among the [`Steps`].
    Long(usize),
    Derived(Label, Edit),
}

#[derive(Default)]
pub struct Planner {
    /// What all plans share, with the first seed and the largest size.
    base: Plan,
    is_growing: bool,
    has_brute: bool,
    steps: Steps,
    parents: Vec<Vec<Table>>,
    stored: usize,
    lessons: BTreeMap<Label, Lesson>,
    orders: BTreeMap<Label, Order>,
    /// The digests of the valid small inputs, and how many of those came again.
    known: HashSet<u64>,
    repeats: usize,
    /// For each way, how many of its inputs were of use, and how many there were.
    yields: BTreeMap<Way, (u64, u64)>,
    times: BTreeMap<Way, Duration>,
}

impl Planner {
    /// Sizes grow from 1 to that of `base` and start again, if it `is_growing`.
    pub fn new(
        base: Plan,
        is_growing: bool,
        has_brute: bool,
        survey: Survey,
        steps: Steps,
    ) -> Self {
        let base = survey.inform(base);
        let (yields, stored) = ([(Way::Fresh, survey.fresh)].into(), survey.stored.len());
        let mut planner =
            Self { base, is_growing, has_brute, steps, stored, yields, ..Self::default() };
        for mut choices in survey.stored {
            // Derived inputs are small ones, unlike some stored cases.
            for choice in choices.iter_mut().filter(|choice| choice.kind == Kind::Value) {
                let near = choice.span.near(planner.base.size);
                choice.value = choice.value.clamp(near.low, near.high);
            }
            planner.adopt(&choices, 0);
        }
        planner
    }

    pub fn plan(&self, index: u64) -> (Plan, Way) {
        let (most, (valid, all)) = (self.base.size, self.yields[&Way::Fresh]);
        let size = if self.is_growing { 1 + index / CASES_PER_SIZE % most } else { most };
        let mut plan = self.small(self.base.seed.wrapping_add(index), size);
        let (mut random, skipped) =
            (Rng::with_seed(plan.seed).fork(), (all - valid) as f64 / (all + 1) as f64);
        // Half are large, unless promises rule many out. A large input rarely keeps those.
        let large_share = if self.is_exhausted() { 0.9 } else { 0.5 } * (1.0 - 2.0 * skipped);
        let is_large = index >= CASES_PER_STEP && random.f64() < large_share.max(0.05);
        let long = self.steps.plan(index, plan.seed);
        let way = match (random.f64() < (2.0 * skipped).min(MOST_DERIVED), long) {
            (_, Some((step, long))) => {
                plan = long;
                Way::Long(step)
            }
            _ if is_large && plan.mode == Mode::Small => {
                self.enlarge(&mut plan, &mut random, index)
            }
            (true, _) => self.derive(&mut plan, &mut random).unwrap_or(Way::Fresh),
            (false, _) => Way::Fresh,
        };
        if !plan.is_small || random.u8(..DISORDER) > 0 {
            plan.orders = self.orders.clone();
        }
        (plan, way)
    }

    pub fn small(&self, seed: u64, size: u64) -> Plan {
        let longest = if self.has_brute { size.isqrt() } else { size };
        Plan { seed, size, longest, is_small: true, ..self.base.clone() }
    }

    pub fn has_time_for(&self, way: Way) -> bool {
        let share = match way {
            Way::Long(_) => STEP_SHARE,
            _ if self.is_exhausted() => return true,
            Way::Large(Some(_), _) => LARGE_SHARE,
            Way::Large(None, _) => SHORT_SHARE,
            _ => return true,
        };
        self.times.get(&way).is_none_or(|&time| time * share <= self.times.values().sum())
    }

    /// Takes note of a result. A valid input has a `digest`.
    pub fn learn(&mut self, way: Way, time: Duration, notes: &Notes, digest: Option<u64>) {
        *self.times.entry(way).or_default() += time;
        if self.base.mode == Mode::Generator || matches!(way, Way::Large(..) | Way::Long(_)) {
            return;
        }
        let new = digest.filter(|&digest| self.known.insert(digest));
        self.repeats += usize::from(new != digest);
        let (useful, all) = self.yields.entry(way).or_default();
        *useful += u64::from(if way == Way::Fresh { digest } else { new }.is_some());
        *all += 1;
        let (valid, all) = self.yields[&Way::Fresh];
        if let Some(digest) = new.filter(|_| valid < all && notes.is_whole()) {
            self.adopt(&notes.choices, digest);
            let lessons = self.lessons.iter();
            let orders = lessons.filter_map(|(&label, it)| Some((label, it.order()?))).collect();
            // Far more fresh inputs may be valid from now on.
            if std::mem::replace(&mut self.orders, orders).len() < self.orders.len() {
                self.yields.insert(Way::Fresh, FRESH_START);
            }
        }
    }

    /// Whether most small inputs have been seen before, as where they are a single number.
    fn is_exhausted(&self) -> bool {
        self.repeats > self.known.len() + CASES_PER_STEP as usize
    }

    /// Gives a plan large values, large lengths or both.
    fn enlarge(&self, plan: &mut Plan, random: &mut Rng, index: u64) -> Way {
        let steps = LONGEST.len().min((index / CASES_PER_STEP) as usize);
        let longest =
            (self.is_growing && random.u8(..4) > 0).then(|| LONGEST[random.usize(..steps)]);
        if longest.is_none() || random.u8(..3) > 0 {
            // A brute force that is slow at the ends of a range may still go a part of the way.
            let part = 10i128.pow(random.u32(3..=9));
            plan.mode = Mode::Large(if random.bool() { i128::MAX } else { part });
        }
        (plan.longest, plan.is_small) = (longest.unwrap_or(plan.longest), false);
        plan.size = plan.size.max(plan.longest);
        Way::Large(longest, plan.mode != Mode::Small)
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
        let options =
            (0..).zip(&tables).flat_map(|(at, it)| Edit::all_for(it.kind).map(|edit| (at, edit)));
        // In a race of exponential times, each wins in proportion to its weight.
        let timed = options.map(|(at, edit)| {
            let way = Way::Derived(tables[at].label, edit);
            let (useful, all) = self.yields.get(&way).copied().unwrap_or_default();
            let weight = ((useful + 1) as f64 / (all + 2) as f64).powi(2);
            (-random.f64().ln() / weight, at, edit, way)
        });
        let (_, at, edit, way) = timed.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Editor { lessons: &self.lessons, random, plan }.apply(edit, &mut tables, at);
        let (choices, longest) =
            (tables.iter().flat_map(Table::choices), self.small(0, self.base.size).longest);
        plan.is_small =
            choices.clone().all(|it| it.kind != Kind::Length || it.distance() <= longest.into());
        plan.hints = hints(choices);
        Some(way)
    }
}
