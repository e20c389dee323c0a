//! What the samples show of an input's form: where its lines break, and what its words look like.
//!
//! The gap before a value is looked up by that read, the one before it, and whether a list or one
//! of its items begins between them. Where the samples have both a space and a line break there,
//! as in a matrix that two loops read, lines end at a width that fits them all.

use super::lexicon::Lexicon;
use super::tape::{or_exit, path};
use crate::protocol::{encode, LAYOUT};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::rc::Rc;

/// The widest line whose width is taken for a constant.
const WIDEST: u64 = 100;

/// What lies between two values.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mark {
    Nothing,
    /// An item of a list begins.
    Item,
    /// A list or a row begins or ends.
    List,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Number,
    Word,
    /// The only value that the next may touch.
    Byte,
    Line,
    /// It starts a line, whatever the samples show.
    Row,
}

impl Form {
    /// Whether `byte` can be a part of such a value.
    pub fn holds(self, byte: u8) -> bool {
        byte > b' ' || (self == Self::Line && byte == b' ')
    }
}

/// The labels after and before a gap, and its mark.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Place {
    label: u64,
    before: u64,
    mark: Mark,
}

/// What the samples have at a place.
#[derive(Default, Serialize, Deserialize)]
struct Gap {
    /// 0 or 1, if the two values ever share a line.
    spaces: Option<u64>,
    /// The fewest line breaks, if they ever do not.
    breaks: Option<u64>,
    /// The counts of values at which a line has always ended here, and only then. One above
    /// [`WIDEST`] is a label, and stands for its latest value.
    widths: Vec<u64>,
}

#[derive(Default)]
pub struct Layout {
    gaps: BTreeMap<Place, Gap>,
    pub lexicons: BTreeMap<u64, Rc<Lexicon>>,
    /// For the words of each label, the labels whose latest value has always been their length.
    word_lengths: BTreeMap<u64, Vec<u64>>,

    /// The latest value of each label, and how many labels came before it.
    latest: BTreeMap<u64, (i128, usize)>,
    previous: Option<(u64, Form)>,
    mark: Option<Mark>,
    on_line: i128,
    in_item: usize,
    /// The line of an empty list is still to be written.
    pub blank_lines: usize,
}

impl Layout {
    pub fn mark(&mut self, mark: Mark) {
        self.mark = self.mark.max(Some(mark));
    }

    /// An empty list keeps its line, if the samples give it one of its own.
    pub fn begin_list(&mut self, count: usize) {
        self.mark(Mark::List);
        let previous = self.previous.map(|(label, _)| label);
        let is_own_line = |(&Place { label, before, mark }, gap): (&Place, &Gap)| {
            let inside = self.gaps.get(&Place { label, before: label, mark: Mark::Item });
            let starts_line = (Some(before), mark, gap.spaces) == (previous, Mark::List, None);
            starts_line && inside.is_some_and(|inside| inside.breaks.is_none())
        };
        self.blank_lines += usize::from(count == 0 && self.gaps.iter().any(is_own_line));
    }

    pub fn remember(&mut self, label: u64, value: i128) {
        let count = self.latest.len();
        self.latest.entry(label).or_insert((value, count)).0 = value;
    }

    pub fn word_length(&self, label: u64) -> Option<i128> {
        self.word_lengths.get(&label)?.iter().find_map(|&length| self.value(length))
    }

    /// What to write before the next value.
    pub fn gap(&mut self, label: u64, form: Form) -> String {
        let Some((before, last_form)) = self.previous else {
            self.advance(label, form, true);
            return String::new();
        };
        let (spaces, breaks) = self.look_up(self.place(label, before));
        let blank_lines = std::mem::take(&mut self.blank_lines);
        let breaks = match (last_form, form) {
            (Form::Line | Form::Row, Form::Line) | (_, Form::Row) => 1,
            (_, Form::Line) => breaks.min(1),
            (Form::Line | Form::Row, _) => breaks.max(1) + blank_lines,
            _ if breaks > 0 => breaks + blank_lines,
            _ => 0,
        };
        self.advance(label, form, breaks > 0);
        match breaks {
            0 if last_form == Form::Byte => " ".repeat(spaces),
            0 => " ".to_owned(),
            _ => "\n".repeat(breaks),
        }
    }

    /// The spaces and the line breaks at `place`, or at the likest place that the samples have.
    fn look_up(&self, place: Place) -> (usize, usize) {
        let is_like = |other: &Place| {
            (other.label, other.mark) == (place.label, place.mark)
                && (other.before == other.label) == (place.before == place.label)
        };
        let mut others = self.gaps.iter();
        let known = self.gaps.get(&place).or_else(|| Some(others.find(|gap| is_like(gap.0))?.1));
        let Some(Gap { spaces, breaks, widths }) = known else {
            let is_row = self.mark == Some(Mark::Item) && self.in_item > 1;
            return (1, usize::from(is_row || self.mark == Some(Mark::List)));
        };
        let width = widths.iter().find_map(|&width| self.value(width));
        let is_break = spaces.is_none() || width.is_some_and(|width| self.on_line >= width);
        (spaces.unwrap_or(1) as usize, breaks.filter(|_| is_break).unwrap_or(0) as usize)
    }

    /// Learns from the value that comes after `sample[..at]`.
    pub fn observe(&mut self, label: u64, form: Form, sample: &[u8], at: usize) {
        let start = sample[..at].iter().rposition(u8::is_ascii_graphic).map_or(0, |last| last + 1);
        let blanks = sample[start..].iter().take_while(|byte| byte.is_ascii_whitespace());
        let breaks = blanks.clone().filter(|&&byte| byte == b'\n').count() as u64;
        let rest = &sample[start + blanks.count()..];
        if let Some((before, _)) = self.previous {
            let place = self.place(label, before);
            let widths = self.labels().into_iter().chain(1..=WIDEST).collect();
            let mut gap = self.gaps.remove(&place).unwrap_or(Gap { widths, ..Gap::default() });
            gap.widths.retain(|&width| (self.value(width) == Some(self.on_line)) == (breaks > 0));
            let spaces = u64::from(start + rest.len() < sample.len());
            match breaks {
                0 => gap.spaces = gap.spaces.max(Some(spaces)),
                _ => gap.breaks = Some(gap.breaks.map_or(breaks, |fewest| fewest.min(breaks))),
            }
            self.gaps.insert(place, gap);
        }
        let token = &rest[..rest.iter().take_while(|&&byte| form.holds(byte)).count()];
        if let Form::Word | Form::Line = form {
            let mut lengths = self.word_lengths.remove(&label).unwrap_or_else(|| self.labels());
            lengths.retain(|&length| self.value(length) == Some(token.len() as i128));
            self.word_lengths.insert(label, lengths);
        } else if let Ok(value) = String::from_utf8_lossy(token).parse() {
            self.remember(label, value);
        }
        self.advance(label, form, breaks > 0 || self.previous.is_none());
    }

    fn place(&self, label: u64, before: u64) -> Place {
        Place { label, before, mark: self.mark.unwrap_or(Mark::Nothing) }
    }

    fn advance(&mut self, label: u64, form: Form, starts_line: bool) {
        self.on_line = if starts_line { 1 } else { self.on_line + 1 };
        self.in_item = if self.mark.take().is_some() { 1 } else { self.in_item + 1 };
        self.previous = Some((label, form));
    }

    /// Those that have a value, the newest first.
    fn labels(&self) -> Vec<u64> {
        let mut labels: Vec<u64> = self.latest.keys().copied().collect();
        labels.sort_by_key(|label| std::cmp::Reverse(self.latest[label].1));
        labels
    }

    fn value(&self, width: u64) -> Option<i128> {
        match width {
            0..=WIDEST => Some(width.into()),
            label => self.latest.get(&label).map(|&(value, _)| value),
        }
    }

    pub fn load() -> Self {
        let bytes = fs::read(path(LAYOUT)).unwrap_or_default();
        let (gaps, word_lengths, lexicons) = postcard::from_bytes(&bytes).unwrap_or_default();
        Self { gaps, word_lengths, lexicons, ..Self::default() }
    }

    pub fn save(&self) {
        or_exit(fs::write(path(LAYOUT), encode(&(&self.gaps, &self.word_lengths, &self.lexicons))));
    }
}
