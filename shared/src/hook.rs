//! The one hook, through which each read describes what it wants just before it reads.
//!
//! A program that sets [`HOOK`] can answer with text of its own, and so make up an input while it
//! is being read. Without the feature `invent`, `describe!` is empty and none of this is compiled.

use crate::integer::Integer;
pub use crate::property_kind::PropertyKind;
use std::io::Read;
use std::ops::{Bound, RangeBounds};
use std::panic::Location;
use std::sync::OnceLock;

/// It gets each [`Want`], and the reader's [`Input`] if the want is for text.
pub static HOOK: OnceLock<fn(Want, Option<Input>)> = OnceLock::new();

/// What a reader takes its text from.
pub struct Input<'r, 'a> {
    /// What has arrived. The hook may append to it.
    pub bytes: &'r mut Vec<u8>,
    /// How many of those are read.
    pub taken: &'r mut usize,
    /// Where further bytes come from.
    pub source: &'r mut Box<dyn Read + 'a>,
}

/// What comes next.
pub enum Want<'w> {
    /// This reader has the program's input.
    Start,
    /// A value, for the read of this name.
    Value(&'w str, Value<'w>),
    /// The next values of this name form a structure.
    Structure(&'w str, Structure<'w>),
    /// The read of this name counts the tests. Each sum over them adds up products of the reads that it
    /// names, and has this bound.
    Tests(&'w str, Vec<(Vec<Vec<&'w str>>, u64)>),
    /// All lines that are left, for the read of this name.
    Lines(&'w str),
    /// Whether anything is left.
    More,
    /// A list of so many items. Each begins with `Item`, and `ListEnd` follows the last.
    List(usize),
    /// The next item of the innermost list.
    Item,
    /// The end of that list.
    ListEnd,
    /// The next list is a grid with so many columns.
    Grid(usize),
    /// The next argument of a function. The wants for its value follow.
    Argument,
    /// A list in brackets, with this name and one of these lengths.
    Brackets(&'w str, Integers),
    /// Nothing more is read.
    Finish,
    /// The values that were read do not go together, for this reason.
    Refused(&'w str),
    /// This promise of the statement is checked, whether it holds or not.
    Promised(&'w str),
    /// The values break a promise.
    Broken(&'w str),
    /// A generator has drawn this value of a range, at this place. The hook may change it.
    Drawn(&'w Location<'w>, (i128, i128), &'w mut i128),
    /// A search has done this.
    #[cfg(feature = "trace")]
    Sight(crate::sight::Sight<'w>),
}

/// What one read accepts.
pub enum Value<'w> {
    /// An integer.
    Int(Integers),
    /// A real number.
    Real(Ends<f64>),
    /// `true` or `false`.
    Truth,
    /// One of these bytes.
    Byte(&'w [u8]),
    /// So many of these bytes, as the row of a grid.
    Row(usize, &'w [u8]),
    /// One of these words.
    OneOf(&'w [&'w str]),
    /// Any word.
    Word,
    /// Any line.
    Line,
    /// A string with one of these lengths, of this alphabet.
    Letters(Integers, &'w [u8]),
    /// A string in quotes, with one of these lengths.
    Quoted(Integers),
}

/// What several values must be like together.
pub enum Structure<'w> {
    /// So many integers, no two of them equal.
    Distinct(usize, Integers),
    /// So many integers, in an order that allows these comparisons of each with the next.
    Ordered(usize, Integers, fn(std::cmp::Ordering) -> bool),
    /// The ends of so many edges on these nodes, with these properties.
    Edges(usize, Integers, Vec<PropertyKind>),
    /// The ends of the edges of a tree on these nodes.
    Tree(Integers),
    /// A grid of this shape and these plain values, in which each mark stands once.
    MarkedInts((usize, usize), Integers, Vec<i128>),
    /// The same for rows, in whose alphabet so many marks follow the plain bytes.
    MarkedBytes((usize, usize), &'w [u8], usize),
}

/// The ends of a range.
pub type Ends<T> = (Bound<T>, Bound<T>);

/// A range of any integer type.
pub struct Integers {
    /// An end beyond `i128` is cut there.
    pub ends: Ends<i128>,
    /// Whether the type can hold a value.
    pub fits: fn(i128) -> bool,
}

pub(crate) fn integers<T: Integer>(range: &impl RangeBounds<T>) -> Integers {
    Integers { ends: ends(range, saturated), fits: |value| T::try_from(value).is_ok() }
}

pub(crate) fn reals(range: &impl RangeBounds<f64>) -> Ends<f64> {
    ends(range, |real| real)
}

pub(crate) fn saturated<T: Integer>(value: T) -> i128 {
    value.try_into().unwrap_or(i128::MAX)
}

fn ends<T: Copy, U>(range: &impl RangeBounds<T>, convert: fn(T) -> U) -> Ends<U> {
    let end = |bound: Bound<&T>| match bound {
        Bound::Included(&end) => Bound::Included(convert(end)),
        Bound::Excluded(&end) => Bound::Excluded(convert(end)),
        Bound::Unbounded => Bound::Unbounded,
    };
    (end(range.start_bound()), end(range.end_bound()))
}

#[track_caller]
pub(crate) fn drawn(low: i128, high: i128, mut value: i128) -> i128 {
    if let Some(hook) = HOOK.get() {
        hook(Want::Drawn(Location::caller(), (low, high), &mut value), None);
    }
    value
}

/// Tells the hook a [`Want`], after the reader whose text it is about, if there is one.
macro_rules! describe {
    ($reader:expr, $want:expr) => {{
        let $crate::io::Reader { bytes, taken, source, .. } = &mut *$reader;
        describe!($want => Some($crate::hook::Input { bytes, taken, source }))
    }};
    ($want:expr) => {
        describe!($want => None)
    };
    ($want:expr => $input:expr) => {
        if let Some(hook) = $crate::hook::HOOK.get() {
            #[allow(unused_imports)]
            use $crate::hook::{integers, reals, saturated, Structure::*, Value::*, Want};
            hook($want, $input);
        }
    };
}
