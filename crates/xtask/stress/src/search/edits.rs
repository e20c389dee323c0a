//! The small changes that derive an input from a valid one.

use super::lessons::{Lesson, Table};
use fastrand::Rng;
use inventor::protocol::{Kind, Label, Plan};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edit {
    /// Puts any value in a few places. This is how new values and counts are learnt.
    Change,
    Swap,
    /// Draws a table anew, from the values that are known to be valid.
    Refill,
    /// Changes a length and all that agree with it: other lengths, rows and columns.
    Resize,
    /// The same for one length and one axis, since lengths may agree by chance.
    ResizeRows,
    ResizeColumns,
}

impl Edit {
    pub fn all_for(kind: Kind) -> [Self; 3] {
        match kind {
            Kind::Length => [Self::Resize, Self::ResizeRows, Self::ResizeColumns],
            _ => [Self::Change, Self::Swap, Self::Refill],
        }
    }
}

pub struct Editor<'a> {
    pub lessons: &'a BTreeMap<Label, Lesson>,
    pub random: &'a mut Rng,
    pub plan: &'a Plan,
}

impl Editor<'_> {
    /// Edits `tables[at]`, and those that depend on it.
    pub fn apply(&mut self, edit: Edit, tables: &mut [Table], at: usize) {
        let table = &mut tables[at];
        let (lesson, mut places) = (&self.lessons[&table.label], table.places());
        self.random.shuffle(&mut places);
        match edit {
            Edit::Change => {
                let (span, is_letter) = (table.at(places[0]).span, table.kind == Kind::Letter);
                let value =
                    if is_letter { span } else { span.near(self.plan.size) }.any(self.random);
                // Rare values stay, and so does a border that has only ever had one value.
                let common = lesson.any_value(self.random).unwrap_or(value);
                places.sort_by_key(|&place| {
                    (lesson.is_rare(table.at(place).value), !lesson.allows(table, place, common))
                });
                places.truncate([1, 1, 2, 3][self.random.usize(..4)]);
                places.into_iter().for_each(|place| table.at(place).value = value);
            }
            Edit::Swap => {
                let (first, value) = (places[0], table.at(places[0]).value);
                let other =
                    places.into_iter().find(|&it| table.at(it).value != value).unwrap_or(first);
                table.at(first).value = std::mem::replace(&mut table.at(other).value, value);
            }
            Edit::Refill => self.refill(table),
            _ => self.resize(edit, tables, at),
        }
    }

    /// Each refill has a palette of its own, whose first values come far more often than its last.
    fn refill(&mut self, table: &mut Table) {
        const PALETTE: usize = 8;
        let lesson = &self.lessons[&table.label];
        let own: Vec<i128> = table.choices().map(|choice| choice.value).collect();
        let palette = [(); PALETTE].map(|()| {
            let known = lesson.any_value(self.random).filter(|_| self.random.bool());
            known.unwrap_or_else(|| own[self.random.usize(..own.len())])
        });
        let skew = self.random.usize(1..=4);
        for place in table.places() {
            let value = palette[(0..skew).map(|_| self.random.usize(..PALETTE)).min().unwrap_or(0)];
            if lesson.allows(table, place, value) {
                table.at(place).value = value;
            }
        }
        lesson.repair(table, self.random);
    }

    fn resize(&mut self, edit: Edit, tables: &mut [Table], at: usize) {
        let length = tables[at].rows[0][0];
        let (old, short) = (length.value, length.span.near(self.plan.longest));
        let new = short.any(self.random).max(short.any(self.random));
        // The next value of this length belongs to another test.
        let later = tables[at + 1..].iter().take_while(|table| table.label != length.label).count();
        for table in &mut tables[at..=at + later] {
            if edit != Edit::ResizeColumns && table.rows.len() as i128 == old {
                self.stretch(&mut table.rows, new);
            }
            if table.kind == Kind::Length && (edit == Edit::Resize || table.label == length.label) {
                let agreeing = table.rows.iter_mut().flatten().filter(|choice| choice.value == old);
                agreeing.for_each(|choice| choice.value = new);
            }
            let rows = table.rows.iter_mut().filter(|row| row.len() as i128 == old);
            rows.filter(|_| edit != Edit::ResizeRows).for_each(|row| self.stretch(row, new));
            match table.kind {
                Kind::Length => {}
                _ if table.choices().nth(1).is_none() => {}
                _ if self.random.bool() => self.refill(table),
                _ => self.lessons[&table.label].repair(table, self.random),
            }
        }
    }

    /// Repeats or drops inner items, so that the ends stay ends.
    fn stretch<T: Clone>(&mut self, items: &mut Vec<T>, length: i128) {
        let length = usize::try_from(length).unwrap_or(0).max(1);
        while items.len() != length {
            let at = if items.len() > 2 { self.random.usize(1..items.len() - 1) } else { 0 };
            if items.len() > length {
                items.remove(at);
            } else {
                items.insert(at, items[at].clone());
            }
        }
    }
}
