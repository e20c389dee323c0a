//! What only some graphs have. The searches use it, and a question can do without.

use super::edge::Step;
use super::Graph;
use crate::space::Table;
use std::sync::Mutex;

/// What a graph holds in memory. The defaults are those of a closure, which holds no edges.
pub trait Storage<C> {
    /// What the last breadth-first search left for the next.
    fn marks(&self) -> &Mutex<Option<Marks>>;

    /// Starts to bring the edges of a node into the cache.
    fn prefetch(&self, _node: u32) {}

    /// The edges into its nodes, if it knows them.
    fn incoming(&self) -> Option<&dyn Incoming<C>> {
        None
    }

    /// A node that is `wanted`, and that an edge of a list leaves.
    fn listed_tail(&self, _wanted: &dyn Fn(u32) -> bool) -> Option<u32> {
        None
    }

    /// Whether it is known to have a cost below 0.
    fn has_negative_cost(&self) -> bool {
        false
    }
}

pub trait Incoming<C> {
    /// Visits each edge into `node`, turned round.
    #[track_caller]
    fn steps_back(&self, node: u32, visit: &mut dyn FnMut(Step<C>));
}

/// The nodes that a breadth-first search has seen.
#[derive(Default)]
pub struct Marks {
    pub flags: Table<bool>,
    /// The nodes whose flags it has set, unless they were too many to clear one by one.
    pub flagged: Vec<u32>,
    /// Whether the flags of all walls are set too.
    pub has_walls: bool,
}

/// The numbers of a grid's space that no edge enters. Other graphs have none, and take the defaults.
pub trait Walls {
    fn is_wall(&self, _number: u32) -> bool {
        false
    }

    /// Sets the flag of each wall.
    fn flag_walls(&self, _flags: &mut [bool]) {}

    /// Like [`Graph::steps`], for a search that ignores costs and counts all walls as seen. So it
    /// may lead into those.
    #[inline]
    #[track_caller]
    fn blind_steps(
        &self,
        space: &mut Self::Space,
        from: u32,
        distance: u64,
        visit: impl FnMut(Step<Self::Cost>),
    ) where
        Self: Graph,
    {
        self.steps(space, from, distance, visit)
    }

    /// Whether each step into a cell costs 0.
    #[track_caller]
    fn is_free(&self, _number: u32) -> bool {
        false
    }
}
