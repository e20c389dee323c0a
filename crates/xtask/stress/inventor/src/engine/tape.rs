//! The choices that make an input, and the files that they come from and go to.
//!
//! The tooling edits them and has them made again, to derive an input or to shrink one. Whatever it
//! edits, each stays in its range.

use crate::protocol::*;
use crate::span::Span;
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::Location;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};

/// A file in the tooling's folder.
pub fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os(FOLDER).unwrap_or_default()).join(name)
}

pub fn or_exit<T>(result: io::Result<T>) -> T {
    result.unwrap_or_else(|error| exit(CANNOT_WRITE, &error.to_string()))
}

pub fn exit(status: i32, reason: &str) -> ! {
    eprintln!("{reason}");
    std::process::exit(status)
}

/// The plan of this run, if the tooling has one.
pub fn find_plan() -> Option<Plan> {
    std::env::var_os(FOLDER)?;
    postcard::from_bytes(&or_exit(fs::read(path(PLAN)))).ok()
}

/// The label of a `part` of a read, or of a name under the label 0. Each run agrees on this hash.
pub fn label_of(outer: Label, part: &str) -> Label {
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    part.bytes().fold(outer ^ 0xcbf2_9ce4_8422_2325, fnv)
}

pub struct Tape {
    given: Option<std::vec::IntoIter<i128>>,
    records: u64,
    is_careful: bool,
    file: File,
    pub notes: Notes,
    /// How many choices were made.
    pub length: u64,
    /// The block and the row of the next.
    pub place: (u64, u64),
    /// The latest length, which the next list most likely has.
    pub row_length: usize,
}

impl Tape {
    pub fn new(&Plan { ref tape, records, is_careful, .. }: &Plan) -> Self {
        let (given, file) = (tape.clone().map(Vec::into_iter), or_exit(File::create(path(NOTES))));
        let (notes, length, place, row_length) = Default::default();
        Self { given, records, is_careful, file, notes, length, place, row_length }
    }

    /// `fresh`, unless a choice is given. To need more than were given is to be no simpler.
    pub fn choose(&mut self, label: Label, kind: Kind, span: Span, fresh: i128) -> i128 {
        let given = self.given.as_mut().map_or(Some(fresh), Iterator::next);
        let given = given.unwrap_or_else(|| self.skip("it needs more choices"));
        let (value, (block, row)) = (given.clamp(span.low, span.high), self.place);
        let Notes { extent, choices, .. } = &mut self.notes;
        match kind {
            Kind::Value => extent.value = extent.value.max(value.unsigned_abs()),
            Kind::Length => extent.length = extent.length.max(value.unsigned_abs()),
            Kind::Letter => {}
        }
        if self.length < self.records {
            choices.push(Choice { label, kind, value, span, block, row });
            if self.is_careful {
                self.save();
            }
        }
        self.length += 1;
        value
    }

    /// Begins what follows the read of this `length`.
    pub fn begin_block(&mut self, length: i128) {
        (self.place.0, self.row_length) = (self.place.0 + 1, usize::try_from(length).unwrap_or(0));
    }

    /// Begins a list or a word of this `length`.
    pub fn begin_row(&mut self, length: usize) {
        (self.place.1, self.row_length) = (self.place.1 + 1, length);
        self.notes.extent.length = self.notes.extent.length.max(length as u128);
    }

    pub fn end(&mut self) {
        self.notes.count = Some(self.length);
        self.save();
    }

    /// Gives up this input, for there is no valid way to go on with it.
    pub fn skip(&mut self, reason: &str) -> ! {
        self.end();
        exit(SKIPPED, reason)
    }

    fn save(&mut self) {
        or_exit(self.file.write_all(&encode(&self.notes)));
        self.notes.choices.clear();
    }
}

/// Passes a value that a generator drew through its tape, if it has one. Its `place` is its label.
pub fn taped(place: &Location, (low, high): (i128, i128), value: &mut i128) {
    static TAPE: LazyLock<Option<Mutex<Tape>>> = LazyLock::new(|| {
        find_plan().filter(|plan| plan.mode == Mode::Generator).map(|plan| Tape::new(&plan).into())
    });
    if let Some(Ok(mut tape)) = TAPE.as_ref().map(Mutex::lock) {
        let label = label_of(0, &place.to_string());
        *value = tape.choose(label, Kind::Value, Span::new(low, high), *value);
        // A static is never dropped.
        tape.end();
    }
}
