//! Serves a reader: it feeds each value that is wanted, and records the text as a case would have it.

use super::chooser::Chooser;
use super::layout::Mark;
use super::log::Log;
use super::sample::Sample;
use super::structures;
use super::tape::label_of;
use super::values::{form_of, span_of};
use crate::protocol::{Label, Mode, Plan};
use shared::hook::{Value, Want};

/// What the reader has taken is dropped once it has this many bytes.
const MOST_TAKEN: usize = 64 << 10;

pub struct Inventor {
    pub chooser: Chooser,
    text: Log,
    written: u64,
    /// Whether the reader has the text of a sample. Otherwise each value is fed to it on a line.
    reads_sample: bool,
    state: State,
}

/// Where the reader stands.
#[derive(Default)]
struct State {
    /// What `has_more` has answered since the last value.
    has_more: Option<bool>,
    /// Whether it has been fed a byte that only shows it that more is to come.
    has_token: bool,
    /// The columns of the grid that comes next.
    columns: Option<usize>,
    /// For each open list, its columns if it is a grid, and how many of its items have begun.
    lists: Vec<(Option<usize>, usize)>,
    /// Inside an argument, how many items each of its open brackets still lacks.
    brackets: Option<Vec<usize>>,
}

impl Inventor {
    /// `buffer` is the reader's.
    pub fn start(plan: Plan, buffer: &[u8]) -> Self {
        let reads_sample = [Mode::Learn, Mode::Transcribe].contains(&plan.mode);
        let sample = reads_sample.then(|| Sample { text: buffer.to_vec(), at: 0 });
        let (text, chooser) = (Log::create(&plan), Chooser::new(plan, sample));
        Self { chooser, text, written: 0, reads_sample, state: State::default() }
    }

    /// Appends to the reader's `buffer` what it wants next.
    pub fn serve(&mut self, want: Want, buffer: &mut Vec<u8>, taken: &mut usize) {
        buffer.pop_if(|_| std::mem::take(&mut self.state.has_token));
        // The reader would pass over a sample's items in brackets without asking for them.
        if matches!(want, Want::Argument) && std::mem::take(&mut self.reads_sample) {
            buffer.truncate(*taken);
        }
        if *taken > MOST_TAKEN {
            buffer.drain(..std::mem::replace(taken, 1) - 1);
        }
        let unread = buffer.len() - *taken;
        // Otherwise this read only takes a part of what an outer one was fed.
        if self.reads_sample || unread <= "\n".len() {
            self.answer(want, unread, buffer);
        }
    }

    fn answer(&mut self, want: Want, mut unread: usize, feed: &mut Vec<u8>) {
        let Self { chooser, state, .. } = self;
        match want {
            Want::Value(name, value) => self.put(name, &value, unread, feed),
            Want::Structure(name, structure) if chooser.sample.is_none() => {
                let label = self.turn_to(name);
                let values = structures::values(&mut self.chooser, label, structure);
                self.chooser.suggest(label, values);
            }
            Want::Tests(name, sums) => {
                chooser.sums.state(&mut chooser.tape.notes, label_of(0, name), &sums)
            }
            Want::Lines(name) => {
                while self.has_more() {
                    self.put(name, &Value::Line, unread, feed);
                    unread = self.chooser.sample.as_ref().map_or(0, |it| it.text.len() - it.at);
                }
            }
            Want::More => {
                self.state.has_token = self.has_more() && !self.reads_sample;
                feed.extend(self.state.has_token.then_some(b'?'));
            }
            Want::Argument => {
                state.brackets = Some(Vec::new());
                self.record(if self.written > 0 { b", " } else { b"" });
            }
            Want::Brackets(name, lengths) => {
                let shown = chooser.sample.as_mut().and_then(Sample::items);
                let label = self.turn_to(name);
                let length = self.chooser.length(label, span_of(&lengths), shown);
                self.state.brackets.get_or_insert_default().push(length.max(1));
                self.put_in_brackets(b"[".to_vec(), length == 0, feed);
            }
            Want::Grid(columns) => state.columns = Some(columns),
            Want::List(count) => {
                chooser.tape.begin_row(state.columns.unwrap_or(count));
                chooser.layout.begin_list(count);
                state.lists.push((state.columns.take(), 0));
            }
            Want::Item | Want::ListEnd => {
                let is_end = state.lists.pop_if(|_| matches!(want, Want::ListEnd)).is_some();
                let list = state.lists.last_mut().filter(|_| !is_end);
                let is_row = list.is_none_or(|(columns, begun)| {
                    *begun += 1;
                    columns.is_some_and(|columns| (*begun - 1).is_multiple_of(columns))
                });
                chooser.tape.place.1 += u64::from(is_row);
                chooser.layout.mark(if is_row { Mark::List } else { Mark::Item });
            }
            _ => {}
        }
    }

    fn has_more(&mut self) -> bool {
        let label = self.turn_to("what is read until the end");
        *self.state.has_more.get_or_insert_with(|| self.chooser.goes_on(label))
    }

    /// Begins a read, and gives its label. Each depth of brackets has one of its own.
    fn turn_to(&mut self, name: &str) -> Label {
        name.clone_into(&mut self.chooser.name);
        label_of(self.state.brackets.as_ref().map_or(0, Vec::len) as Label, name)
    }

    /// Records and feeds a value, or else learns from the sample's.
    fn put(&mut self, name: &str, value: &Value, unread: usize, feed: &mut Vec<u8>) {
        let (label, Self { chooser, state, .. }) = (self.turn_to(name), &mut *self);
        structures::keep_order(chooser, label, value);
        if state.brackets.is_some() {
            let text = chooser.text(label, value);
            self.put_in_brackets(text, true, feed);
        } else if let Some(sample) = chooser.sample.as_mut() {
            let at = sample.text.len().saturating_sub(unread);
            chooser.layout.observe(label, form_of(value), &sample.text, at);
            // An inner read of what an outer one has covered is no choice.
            if at >= sample.at {
                (sample.at, state.has_more) = (at, None);
                chooser.text(label, value);
            }
        } else if state.has_more != Some(false) {
            state.has_more = None;
            let (gap, text) =
                (chooser.layout.gap(label, form_of(value)), chooser.text(label, value));
            self.record(&[gap.as_bytes(), &text].concat());
            feed.extend(text.iter().chain(b"\n"));
        }
    }

    /// Puts a part of an argument. After one that `ends_item` come the brackets that it completes.
    fn put_in_brackets(&mut self, mut text: Vec<u8>, ends_item: bool, feed: &mut Vec<u8>) {
        if let Some(open) = self.state.brackets.as_mut().filter(|_| ends_item) {
            while open.pop_if(|lacking| *lacking == 1).is_some() {
                text.push(b']');
            }
            if let Some(lacking) = open.last_mut() {
                *lacking -= 1;
                text.extend(b", ");
            }
            self.state.brackets.take_if(|open| open.is_empty());
        }
        self.record(&text);
        feed.extend(text.trim_ascii_end().iter().chain(b"\n"));
    }

    fn record(&mut self, text: &[u8]) {
        self.written += text.len() as u64;
        self.chooser.need_room(self.written + 1);
        self.text.write(text, false);
    }
}

impl Drop for Inventor {
    fn drop(&mut self) {
        let Chooser { plan, layout, tape, .. } = &mut self.chooser;
        if plan.mode == Mode::Learn {
            layout.save();
        }
        let line_ends = b"\n".repeat(usize::from(self.written > 0) + layout.blank_lines);
        self.text.write(&line_ends, true);
        tape.end();
    }
}
