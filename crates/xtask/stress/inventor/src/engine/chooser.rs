//! Makes each choice: as a sample, the plan's hints or a structure have it, or else by habit.

use super::habit::{tests_before_a_sentinel, Habit};
use super::layout::Layout;
use super::sample::Sample;
use super::sums::Sums;
use super::tape::Tape;
use crate::protocol::{Kind, Label, Plan};
use crate::span::Span;
use std::collections::{BTreeMap, HashSet};

/// A read with no bounds stays this near to zero, whatever the mode.
pub const UNBOUNDED_REACH: i128 = 100;
/// What is read until the end has about so many items at most in a long input.
const MOST_UNCOUNTED: u64 = 10;
/// Once any other input has so many choices for each of its size, further lengths are least.
const CHOICES_PER_SIZE: u64 = 50;
pub const NO_VALUE: &str = "a read allows no value";

/// What is known of the reads of one label.
struct Read {
    habit: Habit,
    count: usize,
    /// Where on the tape its latest choice is, and the value of that.
    latest: (u64, i128),
    /// Its next values, which form a structure, and the block that they are meant for.
    suggested: (std::vec::IntoIter<i128>, u64),
}

pub struct Chooser {
    pub plan: Plan,
    pub tape: Tape,
    pub layout: Layout,
    pub sample: Option<Sample>,
    /// That of the read which is being served.
    pub name: String,
    pub sums: Sums,
    reads: BTreeMap<Label, Read>,
}

impl Chooser {
    pub fn new(plan: Plan, sample: Option<Sample>) -> Self {
        let (name, sums, reads) = Default::default();
        Self { tape: Tape::new(&plan), layout: Layout::load(), plan, sample, name, sums, reads }
    }

    /// Makes a choice. `given` stands in for a random value.
    pub fn choose(&mut self, label: Label, kind: Kind, span: Span, given: Option<i128>) -> i128 {
        self.need_room(self.tape.length);
        let Read { count, suggested, .. } = self.read(label, span);
        let (count, suggested) = (*count, suggested.0.next());
        let fresh = given.or(suggested).unwrap_or_else(|| self.fresh(label, kind, span));
        let hint = self.plan.hints.get(&label).and_then(|hints| hints.get(count));
        let value = self.tape.choose(label, kind, span, *hint.unwrap_or(&fresh));
        let latest = (self.tape.length, value);
        let read = self.read(label, span);
        (read.count, read.latest) = (count + 1, latest);
        value
    }

    /// Has the next choices of a read be `values`.
    pub fn suggest(&mut self, label: Label, values: Vec<i128>) {
        if let Some(read) = self.reads.get_mut(&label) {
            read.suggested = (values.into_iter(), self.tape.place.0);
        }
    }

    /// Whether values are left that were suggested for the present block.
    pub fn has_suggestion(&self, label: Label) -> bool {
        let suggested = self.reads.get(&label).map(|read| &read.suggested);
        suggested.is_some_and(|(values, block)| values.len() > 0 && *block == self.tape.place.0)
    }

    /// A value by the read's habit, which is no choice yet.
    pub fn fresh(&mut self, label: Label, kind: Kind, mut span: Span) -> i128 {
        let (count, has_enough) = (self.read(label, span).count as u64, self.has_enough());
        if kind == Kind::Length {
            span.high = self.share(label, span);
        }
        let Self { plan, tape, reads, .. } = self;
        let habit = &mut reads.get_mut(&label).expect("it was just made").habit;
        if plan.sentinels.contains(&label) {
            if has_enough || (count + 1) % (tests_before_a_sentinel(plan) + 1) == 0 {
                return span.low;
            }
            span.low = span.high.min(span.low.saturating_add(1));
        }
        let value = match (kind, plan.pinned.get(&label)) {
            (_, Some(&value)) if !plan.patterns.contains_key(&label) => value,
            (Kind::Value, _) => habit.value(plan, span),
            (Kind::Letter, _) => habit.letter(plan, span),
            (Kind::Length, _) if has_enough => span.simplest(),
            (Kind::Length, _) => {
                tape.notes.is_cut |= span.is_bounded && span.near(plan.longest).high < span.high;
                habit.length(plan, span)
            }
        };
        value.clamp(span.low, span.high)
    }

    /// The most that a length may be, so that its sum stays within bounds.
    fn share(&mut self, label: Label, span: Span) -> i128 {
        let history = |label| self.reads.get(&label).map_or((0, 1), |it| (it.count, it.latest.1));
        let share = self.sums.share(&self.plan, &mut self.tape.notes, label, span, history);
        share.unwrap_or_else(|| self.tape.skip("so many tests exceed a sum"))
    }

    /// Whether another item comes, of those that are read until the end. The first always does.
    pub fn goes_on(&mut self, label: Label) -> bool {
        let span = Span { is_bounded: false, ..Span::new(0, 1) };
        let odds = if self.plan.is_long { MOST_UNCOUNTED } else { self.plan.longest };
        let (has_enough, read) = (self.has_enough(), self.read(label, span));
        let (items, drawn) = (read.count, !has_enough && read.habit.random().u64(..=odds) > 0);
        self.tape.notes.extent.length = self.tape.notes.extent.length.max(items as u128);
        let given = self.sample.as_ref().map_or(drawn, Sample::has_more).into();
        self.choose(label, Kind::Letter, Span { low: (items == 0).into(), ..span }, Some(given))
            == 1
    }

    pub fn habit(&mut self, label: Label, span: Span) -> &mut Habit {
        &mut self.read(label, span).habit
    }

    pub fn spelling(&mut self, label: Label, alphabet: Span, at: u64) -> Option<i128> {
        self.read(label, alphabet);
        self.reads.get_mut(&label)?.habit.spelling(&self.plan, alphabet, at)
    }

    /// Gives the input up unless `count` is in `fitting`, and says which read to draw otherwise.
    pub fn need_fit(&mut self, count: usize, fitting: Span, reason: &str) {
        if fitting.has(count) {
            return self.need_room(count as u64);
        }
        let (count, is_long) = (count as i128, self.plan.is_long);
        let equal = self.reads.iter_mut().filter(|(_, it)| it.count > 0 && it.latest.1 == count);
        let latest = equal.max_by_key(|(_, read)| read.latest.0);
        if let Some((&label, read)) = latest.filter(|_| fitting.low <= fitting.high) {
            let any = fitting.near(self.plan.longest).any(&mut read.habit.random());
            let wanted = if is_long { count.clamp(fitting.low, fitting.high) } else { any };
            self.tape.notes.misfit = Some((label, read.count - 1, wanted));
        }
        self.tape.skip(reason);
    }

    /// Gives the input up if it takes more than `bytes`. Each choice takes at least one.
    pub fn need_room(&mut self, bytes: u64) {
        if bytes > self.plan.room {
            self.tape.notes.is_full = true;
            self.tape.skip(&format!("it is larger than {} KB", self.plan.room >> 10));
        }
    }

    /// Gives the input up, and says which reads came last.
    pub fn give_up(&mut self, reason: &str) -> ! {
        self.tape.notes.latest = self.reads.keys().copied().collect();
        self.tape.notes.latest.sort_by_key(|label| std::cmp::Reverse(self.reads[label].latest.0));
        self.tape.skip(reason)
    }

    fn has_enough(&self) -> bool {
        !self.plan.is_long && self.tape.length > CHOICES_PER_SIZE.saturating_mul(self.plan.size)
    }

    fn read(&mut self, label: Label, span: Span) -> &mut Read {
        if span.low > span.high {
            self.tape.skip(NO_VALUE);
        }
        self.reads.entry(label).or_insert_with(|| {
            self.tape.notes.reads.push((label, self.name.clone(), span.is_bounded));
            let (count, latest, suggested) = Default::default();
            Read { habit: Habit::new(&self.plan, label), count, latest, suggested }
        })
    }
}

/// `count` of them in random order, by Floyd's sampling.
pub fn distinct_values(random: &mut fastrand::Rng, count: usize, span: Span) -> Vec<i128> {
    let (mut seen, mut values) = (HashSet::new(), Vec::new());
    for last in (0..count as i128).rev().map(|left| span.high - left) {
        let drawn = [random.i128(span.low..=last), last];
        values.extend(drawn.into_iter().find(|&value| seen.insert(value)));
    }
    random.shuffle(&mut values);
    values
}
