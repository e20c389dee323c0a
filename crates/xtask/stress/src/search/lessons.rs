//! What all valid inputs so far have in common: which values stand where, and which are rare.

use fastrand::Rng;
use inventor::protocol::{Choice, Kind, Label, Order};
use std::collections::{BTreeMap, BTreeSet};

/// A value that no table has held more often than this is taken to be limited.
const RARE: usize = 2;
/// How many values are remembered for each zone.
const MOST_VALUES: usize = 64;
/// Lists are taken to be in order once so many neighbours have gone one way, and none the other.
/// That is a guess, since a promise of order leaves few valid lists to learn from.
const FEWEST_STEPS: usize = 3;

/// The choices of one read within one block: a grid, a list in one row, or a single value.
#[derive(Clone)]
pub struct Table {
    pub label: Label,
    pub kind: Kind,
    pub rows: Vec<Vec<Choice>>,
}

/// A row and a column.
pub type Place = (usize, usize);
/// For both axes, whether a place is the first and whether it is the last. Walls stand there.
type Zone = [bool; 4];

impl Table {
    pub fn all_of(choices: &[Choice]) -> Vec<Self> {
        let (mut tables, mut places) = (Vec::<Self>::new(), BTreeMap::new());
        for &choice in choices {
            let at = *places.entry((choice.label, choice.block)).or_insert(tables.len());
            if at == tables.len() {
                tables.push(Self { label: choice.label, kind: choice.kind, rows: Vec::new() });
            }
            match tables[at].rows.last_mut() {
                Some(row) if row[0].row == choice.row => row.push(choice),
                _ => tables[at].rows.push(vec![choice]),
            }
        }
        tables
    }

    pub fn choices(&self) -> impl Iterator<Item = &Choice> + Clone {
        self.rows.iter().flatten()
    }

    pub fn places(&self) -> Vec<Place> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(at, row)| (0..row.len()).map(move |column| (at, column))).collect()
    }

    pub fn at(&mut self, (row, column): Place) -> &mut Choice {
        &mut self.rows[row][column]
    }

    fn zone(&self, (row, column): Place) -> Zone {
        [row == 0, row + 1 == self.rows.len(), column == 0, column + 1 == self.rows[row].len()]
    }
}

/// What the valid tables of one read have shown.
#[derive(Default)]
pub struct Lesson {
    zones: BTreeMap<Zone, BTreeSet<i128>>,
    /// The least and the most times that a table has held each value.
    counts: BTreeMap<i128, (usize, usize)>,
    /// How often a value was less than the next in its row, equal to it, and greater.
    steps: [usize; 3],
}

impl Lesson {
    pub fn learn(&mut self, table: &Table) {
        let (is_first, mut counts) = (self.counts.is_empty(), BTreeMap::<i128, usize>::new());
        for place in table.places() {
            let value = table.rows[place.0][place.1].value;
            let seen = self.zones.entry(table.zone(place)).or_default();
            if seen.len() < MOST_VALUES {
                seen.insert(value);
                self.counts.entry(value).or_insert((if is_first { usize::MAX } else { 0 }, 0));
            }
            *counts.entry(value).or_default() += 1;
        }
        for pair in table.rows.iter().flat_map(|row| row.windows(2)) {
            self.steps[(pair[0].value.cmp(&pair[1].value) as i8 + 1) as usize] += 1;
        }
        for (value, (least, most)) in &mut self.counts {
            let count = counts.get(value).copied().unwrap_or(0);
            (*least, *most) = (count.min(*least), count.max(*most));
        }
    }

    /// The order that all its lists have had.
    pub fn order(&self) -> Option<Order> {
        match self.steps.into() {
            (FEWEST_STEPS.., ties, 0) => Some(Order { rises: true, has_ties: ties > 0 }),
            (0, ties, FEWEST_STEPS..) => Some(Order { rises: false, has_ties: ties > 0 }),
            _ => None,
        }
    }

    pub fn is_rare(&self, value: i128) -> bool {
        self.counts.get(&value).is_some_and(|&(_, most)| most <= RARE)
    }

    pub fn any_value(&self, random: &mut Rng) -> Option<i128> {
        random.choice(self.counts.keys()).copied()
    }

    /// Whether `value` has stood in such a place. A zone that no table has had allows all.
    pub fn allows(&self, table: &Table, place: Place, value: i128) -> bool {
        self.zones.get(&table.zone(place)).is_none_or(|seen| seen.contains(&value))
    }

    /// Takes out the rare values that are too many, and puts in those that every table has had.
    pub fn repair(&self, table: &mut Table, random: &mut Rng) {
        let mut places = table.places();
        random.shuffle(&mut places);
        let limited = self.counts.iter().filter(|(_, counts)| counts.0 > 0 || counts.1 <= RARE);
        for (&value, &(least, most)) in limited {
            let (holders, mut others): (Vec<Place>, Vec<Place>) =
                places.iter().partition(|&&place| table.at(place).value == value);
            for &place in holders.iter().skip(if most <= RARE { most } else { usize::MAX }) {
                let is_filler =
                    |&other: &i128| !self.is_rare(other) && self.allows(table, place, other);
                let fillers: Vec<i128> = self.counts.keys().copied().filter(is_filler).collect();
                table.at(place).value = random.choice(fillers).unwrap_or(value);
            }
            others.retain(|&place| {
                self.allows(table, place, value) && !self.is_rare(table.at(place).value)
            });
            let missing = least.min(RARE).saturating_sub(holders.len());
            others.into_iter().take(missing).for_each(|place| table.at(place).value = value);
        }
    }
}
