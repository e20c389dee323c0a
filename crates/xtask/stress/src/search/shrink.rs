//! Makes a failure simpler by editing the choices that drew it, and drawing again from those.
//!
//! Of two lists of choices, the simpler is the shorter, or else the one that is nearer to zero where
//! they first differ. Only simpler ones are kept, so shrinking ends.

use super::drawing::ROOM;
use super::hunt::Asking;
use super::planner::Planner;
use super::replay::Replay;
use anyhow::Result;
use inventor::protocol::{Choice, Kind, Label, Mode, Plan, Shape};
use judge::verdict::Verdict;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// How many of the simplest values are tried one by one, at first and at last. Beyond those it
/// bisects. The last number is shared among all choices.
const QUICK: u128 = 2;
const THOROUGH: u128 = 256;
/// The fewest items that are dropped as one run.
const SHORTEST_RUN: usize = 4;
/// An input of so few choices often fails only with all of them as they are.
const FEW_CHOICES: usize = 3;
/// A generator's input of more bytes has too many choices to record and shrink.
const LARGEST_RECORDED: u64 = 100 << 10;

/// Returns whether it got to the end, where no edit helps.
pub fn shrink(replay: &mut Replay, planner: &Planner) -> Result<bool> {
    match replay.best.judgement.verdict {
        // It would end on an input that fails only as often as not.
        Verdict::TimeLimit => return Ok(true),
        Verdict::WrongAnswer | Verdict::Points => replay.hunt.asking = Asking::Patiently,
        _ => replay.hunt.asking = Asking::OnFailure,
    }
    if replay.best.plan.is_long {
        replay.shorten()?;
    }
    // Dropping one edge at a time would break the cycles that a failure needs.
    let shape = replay.best.notes.shape.filter(|shape| Shape::CYCLIC.contains(shape));
    // So far, none of a generator's choices are recorded.
    if shape.is_some() || replay.best.notes.choices.len() <= FEW_CHOICES {
        replay.redraw(planner, shape)?;
    }
    let most = if replay.best.plan.mode == Mode::Generator { LARGEST_RECORDED } else { ROOM };
    if replay.best.input.len() as u64 > most {
        return Ok(!replay.is_spent());
    }
    replay.best.plan.records = u64::MAX;
    let best = replay.hunt.draw(replay.best.plan.clone(), None)?.notes.choices;
    let mut it = Shrinker { replay, best, tried: HashMap::new(), lengths: BTreeSet::new() };
    let mut shared = 0;
    loop {
        let before = it.best.clone();
        it.at_each(Shrinker::drop_runs)?;
        it.at_each(|it, at| it.lower(&[at], QUICK + shared / before.len() as u128))?;
        it.at_each(Shrinker::drop_items)?;
        it.at_each(Shrinker::lower_together)?;
        it.at_each(Shrinker::trade)?;
        if it.best == before && std::mem::replace(&mut shared, THOROUGH) == THOROUGH {
            return Ok(!it.replay.is_spent());
        }
    }
}

fn values(choices: &[Choice]) -> Vec<i128> {
    choices.iter().map(|choice| choice.value).collect()
}

fn is_simpler(new: &[Choice], old: &[Choice]) -> bool {
    let key = |choice: &Choice| (choice.distance(), choice.value < choice.span.simplest());
    new.len().cmp(&old.len()).then_with(|| new.iter().map(key).cmp(old.iter().map(key))).is_lt()
}

/// The value that is `steps` nearer to the simplest.
fn nearer(choice: &Choice, steps: u128) -> i128 {
    match choice.value < choice.span.simplest() {
        true => choice.value.saturating_add_unsigned(steps),
        false => choice.value.saturating_sub_unsigned(steps),
    }
}

struct Shrinker<'r, 'a> {
    replay: &'r mut Replay<'a>,
    best: Vec<Choice>,
    /// The tapes that did not help, and how many choices each one drew.
    tried: HashMap<Vec<i128>, Option<usize>>,
    /// The labels whose lowering has shortened the input.
    lengths: BTreeSet<Label>,
}

impl Shrinker<'_, '_> {
    fn at_each(&mut self, edit: impl Fn(&mut Self, usize) -> Result<()>) -> Result<()> {
        let mut places = 0..;
        while let Some(at) =
            places.next().filter(|&at| at < self.best.len() && !self.replay.is_spent())
        {
            edit(self, at)?;
        }
        Ok(())
    }

    /// Keeps `tape` if it is simpler and still fails.
    fn consider(&mut self, tape: Vec<i128>) -> Result<bool> {
        if self.replay.is_spent() || self.tried.contains_key(&tape) {
            return Ok(false);
        }
        let plan = Plan { tape: Some(tape.clone()), ..self.replay.best.plan.clone() };
        let drawn = self.replay.attempt(plan, |drawn, _| is_simpler(drawn, &self.best))?;
        let is_kept = matches!(drawn, Some((true, _)));
        match drawn {
            Some((true, drawn)) => self.best = drawn,
            _ => _ = self.tried.insert(tape, drawn.map(|drawn| drawn.1.len())),
        }
        Ok(is_kept)
    }

    /// Moves the choices at `places` nearer to zero, all by as many steps as can be.
    fn lower(&mut self, places: &[usize], one_by_one: u128) -> Result<()> {
        let start = self.best.clone();
        let most = places.iter().map(|&at| start[at].distance()).min().unwrap_or(0);
        let moved = |steps: u128, sign: i128| {
            let mut tape = values(&start);
            places.iter().for_each(|&at| tape[at] = nearer(&start[at], steps).saturating_mul(sign));
            tape
        };
        let span = start[places[0]].span;
        let signs =
            if one_by_one > QUICK && span.low < 0 && span.high > 0 { &[1, -1][..] } else { &[1] };
        for (left, &sign) in
            (0..most.min(one_by_one)).flat_map(|it| std::iter::repeat(it).zip(signs))
        {
            if self.consider(moved(most - left, sign))? {
                return Ok(());
            }
        }
        // A failure often depends on whether a value is even, so even steps go first.
        let (mut good, mut bad) = (0, most.saturating_sub(one_by_one) / 2 + 1);
        while bad - good > 1 {
            let middle = good.midpoint(bad);
            (good, bad) =
                if self.consider(moved(2 * middle, 1))? { (middle, bad) } else { (good, middle) };
        }
        if 2 * good < most {
            self.consider(moved(2 * good + 1, 1))?;
        }
        Ok(())
    }

    /// Lowers the choices that equal this one, and those that are at least as large.
    fn lower_together(&mut self, at: usize) -> Result<()> {
        for belongs in [i128::eq, i128::ge] {
            let Some(&Choice { value, .. }) = self.best.get(at) else { break };
            let is_free = |it: &Choice| !self.lengths.contains(&it.label) && it.distance() > 0;
            let others =
                (0..).zip(&self.best).filter(|(_, it)| is_free(it) && belongs(&it.value, &value));
            if let places @ [_, _, ..] = &others.map(|other| other.0).collect::<Vec<_>>()[..] {
                self.lower(places, QUICK)?;
            }
        }
        Ok(())
    }

    /// Moves as much of this value as fits into the next of its read, which keeps their sum. Or else
    /// it brings a smaller one forward, which keeps a permutation one.
    fn trade(&mut self, at: usize) -> Result<()> {
        let (first, mut edits) = (self.best[at], Vec::new());
        let later = (0..).zip(&self.best).skip(at + 1).filter(|(_, it)| it.label == first.label);
        if let Some((next, it)) = later.clone().next().filter(|_| first.kind == Kind::Value) {
            let sum = it
                .value
                .saturating_add(first.value - first.span.simplest())
                .clamp(it.span.low, it.span.high);
            edits.extend((sum != it.value).then(|| (next, first.value - (sum - it.value), sum)));
        }
        let smaller = later.filter(|(_, it)| it.distance() < first.distance());
        edits.extend(smaller.map(|(place, it)| (place, it.value, first.value)));
        for (other, here, there) in edits {
            let mut tape = values(&self.best);
            (tape[at], tape[other]) = (here, there);
            if self.consider(tape)? {
                break;
            }
        }
        Ok(())
    }

    /// Drops many at once of the items that this choice counts, from half of them down.
    fn drop_runs(&mut self, at: usize) -> Result<()> {
        let (mut run, mut first) = (usize::try_from(self.best[at].distance() / 2).unwrap_or(0), 0);
        while run >= SHORTEST_RUN && self.best[at].kind != Kind::Letter {
            let (mut tape, mut places) = (values(&self.best), BTreeMap::<Label, Vec<usize>>::new());
            for place in at + 1..self.next_of_its_kind(at) {
                places.entry(self.best[place].label).or_default().push(place);
            }
            let Some(items) = places.values().filter(|it| it.len() as i128 == tape[at]).min()
            else {
                break;
            };
            if first + run > items.len() {
                (run, first) = (run / 2, 0);
                continue;
            }
            tape[at] -= run as i128;
            tape.drain(
                items[first]..*items.get(first + run).unwrap_or(&(items[first + run - 1] + 1)),
            );
            first += if self.consider(tape)? { 0 } else { run };
        }
        Ok(())
    }

    /// Drops the item that starts at this choice, or else those of which it is the count.
    fn drop_items(&mut self, at: usize) -> Result<()> {
        while at < self.best.len() {
            let mut tape = values(&self.best);
            tape.drain(at..self.next_of_its_kind(at));
            if !self.consider(tape)? && !self.drop_counted(at)? {
                break;
            }
        }
        Ok(())
    }

    fn drop_counted(&mut self, at: usize) -> Result<bool> {
        let (count, total, mut shorter) = (self.best[at], self.best.len(), self.best.clone());
        shorter[at].value = nearer(&count, 1);
        if count.distance() == 0 || self.consider(values(&shorter))? {
            return Ok(false);
        }
        // A draw that gives no input may still be one of a count, whose items no longer fit.
        let drawn = self.tried.get(&values(&shorter)).copied().flatten();
        let lost = drawn.map_or(0, |drawn| total.saturating_sub(drawn));
        self.lengths.extend((lost > 0).then_some(count.label));
        let width = usize::try_from(count.value).unwrap_or(0).max(1);
        // Lengths and strides: as many as were lost, in a run or as a column, or else an edge.
        let shapes = if lost > 0 { [(lost, 1), (lost, width)] } else { [(2, 1), (3, 1)] };
        for start in (at + 1..total).filter(|_| drawn != Some(total)) {
            let item = (self.next_of_its_kind(start) - start, 1);
            for (length, stride) in shapes.into_iter().chain([item]) {
                let dropped: Vec<usize> = (start..total).step_by(stride).take(length).collect();
                if dropped.len() == length
                    && !self.replay.is_spent()
                    && self.drop_places(&shorter, &dropped)?
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Tries `choices` without those at `dropped`. Where the first or second was a node, the higher
    /// nodes close the gap.
    fn drop_places(&mut self, choices: &[Choice], dropped: &[usize]) -> Result<bool> {
        for gone in [None].into_iter().chain(dropped.iter().take(2).map(|&at| Some(choices[at]))) {
            let kept = (0..).zip(choices).filter(|(at, _)| dropped.binary_search(at).is_err());
            let is_higher = |it: &Choice| {
                gone.is_some_and(|gone| gone.label == it.label && it.value > gone.value)
            };
            if self.consider(kept.map(|(_, it)| it.value - i128::from(is_higher(it))).collect())? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The place of the next choice with the same label, or else the end.
    fn next_of_its_kind(&self, at: usize) -> usize {
        let later = &self.best[at + 1..];
        at + 1 + later.iter().take_while(|it| it.label != self.best[at].label).count()
    }
}
