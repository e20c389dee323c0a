//! All that the tooling and a program under `just stress` say to each other. Both compile this
//! module, and each uses its own half.
//!
//! They share a folder. The tooling writes a [`Plan`] there, and the program writes the input and a
//! row of [`Note`]s.
#![allow(dead_code)]

pub mod wire;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use wire::{record, variants, Wire};

/// The variable that names the folder, and the files in it.
pub const FOLDER: &str = "SHARED_INVENT";
pub const PLAN: &str = "plan";
pub const INPUT: &str = "input";
pub const NOTES: &str = "notes";
/// What the samples show of the input's form. Only the library reads it.
pub const LAYOUT: &str = "layout";
/// With this variable set, a broken promise ends a program with [`SKIPPED`].
pub const SKIPS: &str = "SHARED_SKIPS";
/// The exit status for an input that is not valid. The last line of stderr says why.
pub const SKIPPED: i32 = 77;
/// The exit status of a program that cannot write to the folder.
pub const CANNOT_WRITE: i32 = 74;

/// A read's name as a number, or the place in a generator where it draws.
pub type Label = u64;

variants! {
    #[derive(Clone, Copy, Default, PartialEq)]
    pub enum Mode {
        /// Record the choices of a generator's `Random`. Its reads are left alone.
        Generator,
        /// Read a sample from stdin, and add what it shows to the layout.
        Learn,
        /// Read a case from stdin, and note the choices that would draw it.
        Transcribe,
        #[default]
        Small,
        /// Small lengths, and values that also take the ends of their ranges.
        Extreme,
        Largest(values: Pattern),
    }
}

variants! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Pattern { Random, Least, Greatest, Ascending, Descending, }
}

variants! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Tree { Random, Path, Star, }
}

record! {
    #[derive(Clone, Default)]
    pub struct Plan {
        pub mode: Mode,
        /// The shape of trees, unless each is to have its own.
        pub tree: Option<Tree>,
        pub seed: u64,
        /// How far a small value lies from the simplest at most.
        pub size: u64,
        /// The same for a length.
        pub longest: u64,
        /// The most bytes of text.
        pub room: u64,
        /// The bytes that the drawing gets time and memory for.
        pub expected: u64,
        /// How many choices are noted.
        pub records: u64,
        /// The reads from which more reads, or more nodes, follow.
        pub lengths: Vec<Label>,
        /// Those of them that stay at their least.
        pub held: Vec<Label>,
        /// The reads whose least values end a loop, as `0 0` does.
        pub sentinels: Vec<Label>,
        /// A step that all values of a read are moved by, to see what follows from them.
        pub nudges: BTreeMap<Label, i128>,
        /// The first values of some reads, in place of random ones.
        pub hints: BTreeMap<Label, Vec<i128>>,
        /// Whether those are longer than a brute force must cope with.
        pub is_oversized: bool,
        /// All choices in their order, in place of any others.
        pub tape: Option<Vec<i128>>,
        /// Whether the solution goes on after its last read, since its output is wanted too.
        pub solves: bool,
        /// Whether the files must survive a crash or a kill, which slows the drawing.
        pub is_careful: bool,
    }
}

variants! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Kind {
        Value,
        Length,
        /// A place in an alphabet, or among words.
        Letter,
    }
}

record! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Choice {
        pub label: Label,
        pub kind: Kind,
        pub value: i128,
        pub low: i128,
        pub high: i128,
        /// Choices share a block unless a length was read between them, and a row unless a list
        /// or a word began or ended.
        pub block: u64,
        pub row: u64,
    }
}

impl Choice {
    /// The value of its range that is nearest to zero.
    pub fn simplest(&self) -> i128 {
        0.clamp(self.low, self.high)
    }

    /// The part of its range within `reach` of the simplest value.
    pub fn near(&self, reach: u64) -> RangeInclusive<i128> {
        let (simplest, reach) = (self.simplest(), i128::from(reach));
        self.low.max(simplest.saturating_sub(reach))..=self.high.min(simplest.saturating_add(reach))
    }

    pub fn distance(&self) -> u128 {
        self.value.abs_diff(self.simplest())
    }
}

record! {
    #[derive(Clone)]
    pub struct Read {
        pub label: Label,
        pub name: Vec<u8>,
        pub is_bounded: bool,
    }
}

record! {
    /// A count that no structure fits, such as 7 simple edges on 3 nodes, and one that would.
    #[derive(Clone, Copy)]
    pub struct Misfit {
        pub label: Label,
        /// How many values of that read came before it.
        pub earlier: u64,
        pub wanted: i128,
    }
}

variants! {
    pub enum Note {
        Choice(choice: Choice),
        /// The first read of a name.
        Read(read: Read),
        /// Edges were read, on nodes up to this one.
        Edges(last_node: i128),
        Misfit(misfit: Misfit),
        /// A length stayed below the end of its range.
        Cut,
        /// The text outgrew its room.
        Full,
        /// Nothing is missing from the files. It has the number of choices.
        End(choices: u64),
    }
}
