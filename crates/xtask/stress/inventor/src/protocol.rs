//! All that the tooling and a program under `stress` say to each other.
//!
//! They share a folder. The tooling writes a [`Plan`] there, and the program writes the input and its
//! [`Notes`].

use crate::span::Span;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The variable that names the folder, and the files in it.
pub const FOLDER: &str = "SHARED_INVENT";
pub const PLAN: &str = "plan";
pub const INPUT: &str = "input";
pub const NOTES: &str = "notes";
/// What the samples show of the input's form. Only the engine reads it.
pub const LAYOUT: &str = "layout";
/// The promises that a program has checked, one on each line. One that comes again stands twice.
pub const PROMISES: &str = ".promises";
/// With this variable set, a program writes [`PROMISES`] where it runs, and a broken promise ends it
/// with [`SKIPPED`]. A checker has none, since there it is the output that is wrong.
pub const SKIPS: &str = "SHARED_SKIPS";
/// The exit status for an input that is not valid. The last line of stderr says why.
pub const SKIPPED: i32 = 77;
/// The exit status of a program that cannot write to the folder.
pub const CANNOT_WRITE: i32 = 74;

/// A read's name as a number, or the place in a generator where it draws.
pub type Label = u64;
/// The values of some reads, in order.
pub type Hints = BTreeMap<Label, Vec<i128>>;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    /// Record the choices of a generator's `Random`. Its reads are left alone.
    Generator,
    /// Read a sample from stdin, and add what it shows to the layout.
    Learn,
    /// Read a case from stdin, and note the choices that would draw it.
    Transcribe,
    /// Values that are within the plan's size of the simplest.
    #[default]
    Small,
    /// Values that reach the ends of their ranges, or else so far from the simplest.
    Large(i128),
    Largest(Pattern),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pattern {
    Random,
    Least,
    Greatest,
    Ascending,
    Descending,
}

/// What a graph looks like, as far as its counts and properties allow.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Random,
    Path,
    Star,
    /// Each node hangs from one of the last few.
    Deep,
    Bushy,
    Caterpillar,
    Cycles,
    Cactus,
    Cliques,
    Bipartite,
    Regular,
}

impl Shape {
    /// Those that are not built round a tree.
    pub const CYCLIC: [Self; 5] =
        [Self::Cycles, Self::Cactus, Self::Cliques, Self::Bipartite, Self::Regular];
}

/// How each value of a list compares with the next.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Order {
    pub rises: bool,
    pub has_ties: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Plan {
    pub mode: Mode,
    /// The shape of graphs, unless each is to have its own.
    pub shape: Option<Shape>,
    pub seed: u64,
    /// How far a small value lies from the simplest at most.
    pub size: u64,
    /// The same for a length.
    pub longest: u64,
    /// Whether any brute force should cope with it.
    pub is_small: bool,
    /// Whether its lengths go as far as `longest` and their ranges allow.
    pub is_long: bool,
    /// The most bytes of text.
    pub room: u64,
    /// The bytes that the drawing gets time and memory for.
    pub expected: u64,
    /// How many choices are noted.
    pub records: u64,
    /// The reads from which more reads, or more nodes, follow.
    pub lengths: Vec<Label>,
    /// The reads whose least values end a loop, as `0 0` does.
    pub sentinels: Vec<Label>,
    /// For a length that comes again and again, the lengths that say how often, as the count of tests
    /// does. Its sum is bounded: as the solution states, or else by the end of its own range.
    pub counters: BTreeMap<Label, Vec<Label>>,
    /// The reads that always get one value, as far as their ranges allow.
    pub pinned: BTreeMap<Label, i128>,
    /// The reads that have another pattern than the mode's.
    pub patterns: BTreeMap<Label, Pattern>,
    /// The reads whose lists are in order, although they do not say so.
    pub orders: BTreeMap<Label, Order>,
    /// The first values of some reads, in place of random ones.
    pub hints: Hints,
    /// All choices in their order, in place of any others.
    pub tape: Option<Vec<i128>>,
    /// Whether the solution goes on after its last read, since its output is wanted too.
    pub solves: bool,
    /// Whether the files must survive a crash or a kill, which slows the drawing.
    pub is_careful: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Value,
    Length,
    /// A place in an alphabet, or among words.
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub label: Label,
    pub kind: Kind,
    pub value: i128,
    pub span: Span,
    /// Choices share a block unless a length was read between them, and a row unless a list or a
    /// word began or ended.
    pub block: u64,
    pub row: u64,
}

impl Choice {
    pub fn distance(&self) -> u128 {
        self.value.abs_diff(self.span.simplest())
    }
}

/// The greatest length in an input, and the value that is farthest from zero.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Extent {
    pub length: u128,
    pub value: u128,
}

/// What a program has noted while it drew. It may write them many times, with the new choices.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Notes {
    pub choices: Vec<Choice>,
    /// How many choices it made, unless it ended abruptly.
    pub count: Option<u64>,
    pub extent: Extent,
    /// The label of each read, its name, and whether it has bounds.
    pub reads: Vec<(Label, String, bool)>,
    /// The highest node that edges were read on.
    pub last_node: Option<i128>,
    /// The reads of edges, and whether those may form a cycle.
    pub graphs: BTreeMap<Label, bool>,
    /// That of the latest graph.
    pub shape: Option<Shape>,
    /// The read that counts the tests, and the names in the sums that are stated over those.
    pub tests: Option<Label>,
    pub summed: BTreeMap<Label, String>,
    /// The lengths that were kept short for a sum that is not stated, and that sum.
    pub assumed: BTreeMap<Label, i128>,
    /// If no structure fits a count, such as 7 simple edges on 3 nodes: the read of that count, how
    /// many values it had before, and one that would fit.
    pub misfit: Option<(Label, usize, i128)>,
    /// The reads before a broken promise, the latest first.
    pub latest: Vec<Label>,
    /// Whether a length stayed below the end of its range, and whether the text outgrew its room.
    pub is_cut: bool,
    pub is_full: bool,
    /// Whether a word of no stated length is longer than any that is known to be valid.
    pub has_guess: bool,
    /// Whether the program has said that it reads no more.
    pub is_finished: bool,
}

impl Notes {
    pub fn decode(mut bytes: &[u8]) -> Self {
        let mut notes = Self::default();
        while let Ok((mut later, rest)) = postcard::take_from_bytes::<Self>(bytes) {
            notes.choices.append(&mut later.choices);
            (notes, bytes) = (Self { choices: notes.choices, ..later }, rest);
        }
        notes
    }

    /// How many choices it is known to have made.
    pub fn made(&self) -> u64 {
        self.count.unwrap_or(self.choices.len() as u64)
    }

    /// Whether all of its choices are here.
    pub fn is_whole(&self) -> bool {
        self.count == Some(self.choices.len() as u64)
    }

    /// The name of a read, in quotes. It is empty if there was no such read.
    pub fn name(&self, label: Label) -> String {
        let reads = self.reads.iter().filter(|(other, ..)| *other == label);
        reads.map(|(_, name, _)| format!("{name:?}")).collect()
    }

    /// The names of the reads that lack a bound, each in quotes.
    pub fn unbounded(&self) -> Vec<String> {
        let reads = self.reads.iter().filter(|(.., is_bounded)| !is_bounded);
        reads.map(|(_, name, _)| format!("{name:?}")).collect()
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("each message has a form in postcard")
}
