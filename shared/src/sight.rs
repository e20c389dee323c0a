//! What the searches tell the hook, so that they can be drawn.
//!
//! A graph tells of each node that a search leaves, and a question of what it answers. Most need no
//! call for that: all that goes through `Walk::named` is drawn, as a path, an order or groups. Without
//! the feature `trace`, `trace!` is empty and none of this is compiled.

use crate::hook::{Want, HOOK};
use std::panic::Location;
use std::path::Path;

/// One thing that a search does. All but those with a [`Source`] belong to the latest search.
pub enum Sight<'s> {
    /// A search begins, at this line.
    Search(Subject, &'s Location<'s>),
    /// So far a list has only shown its edges. The search itself follows.
    Ready,
    /// It goes no farther than this.
    Within(u64),
    /// Its question is not about distances.
    Structure,
    /// The caller at this line names a node: a start, a goal, or one that it looks up.
    Asked(&'s Location<'s>, &'s dyn Fn() -> Name),
    /// A closure of moves runs, until the next [`Sight::Left`]. What it looks up is no goal.
    Moving,
    /// A node is left by these steps, each with where it leads.
    Left(Source<'s>, u32, &'s [(u32, Price)]),
    /// A grid's closure has given this cost for a cell, or `None` for a wall.
    Cell(Source<'s>, u32, Option<String>),
    /// The numbers whose flags are set are walls, unless the search has been there.
    Walls(Source<'s>, &'s [bool]),
    /// These nodes are a part of the answer.
    Marked(Mark, Names<'s>, &'s [u32]),
}

/// The graph of a search.
pub struct Subject {
    /// Tells it from other graphs that exist at the same time.
    pub address: usize,
    /// As `Debug` gives it.
    pub space: String,
    /// Whether each edge has one that leads back.
    pub is_two_way: bool,
}

/// Where a [`Sight`] comes from.
#[derive(Clone, Copy)]
pub struct Source<'s> {
    /// The address of the graph.
    pub graph: usize,
    /// The address of the space that has numbered the nodes. Each copy of `Hashed` has other numbers.
    pub space: usize,
    /// The names of those numbers.
    pub names: Names<'s>,
}

/// The name of the node with a number, if there is one.
pub type Names<'s> = &'s dyn Fn(u32) -> Option<Name>;

/// What a step costs.
pub enum Price {
    /// The graph has no weights.
    Unit,
    /// As `Debug` gives it.
    Weight(String),
    /// What this [`Sight::Cell`] costs. There is no step into a wall, nor for the price of one.
    OfCell(u32),
}

/// What the nodes of an answer mean.
pub enum Mark {
    /// A path or an order, or one of several groups.
    List,
    /// One component.
    Group,
    /// Each is a goal that was found.
    Goals,
    /// Each is what these words say.
    Nodes(&'static str),
    /// Each two are the ends of an edge that is what these words say.
    Edges(&'static str),
}

/// What is known of a node.
#[derive(PartialEq, Eq, Hash)]
pub enum Name {
    /// As `Debug` gives it.
    Shown(String),
    /// Only its hash, since it has no `Debug`.
    Hashed(u64),
}

/// With the feature `names`, this stands for `Eq` in the bounds of `Hashed`.
#[cfg(feature = "names")]
pub trait EqAndDebug: Eq + std::fmt::Debug {}

#[cfg(feature = "names")]
impl<T: Eq + std::fmt::Debug> EqAndDebug for T {}

/// Whether it is the library that calls from there, and not a solution.
pub fn is_in_library(place: &Location) -> bool {
    Path::new(file!()).parent().is_some_and(|library| Path::new(place.file()).starts_with(library))
}

pub(crate) fn tell(sight: Sight) {
    if let Some(hook) = HOOK.get() {
        hook(Want::Sight(sight), None);
    }
}

/// Runs a report, which may use this module and `graphs/report.rs`. One that must see a result works it
/// out and returns it, in place of the code that follows.
macro_rules! trace {
    ($report:expr) => {
        if $crate::hook::HOOK.get().is_some() {
            #[allow(unused_imports)]
            use $crate::{graphs::report::*, sight::*};
            $report
        }
    };
}
