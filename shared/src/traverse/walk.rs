//! What every traversal works on.

use crate::graph::{Graph, Step};
use crate::space::node_count;

/// One search of a graph.
pub struct Walk<'g, G: Graph> {
    pub graph: &'g G,
    /// The search's own copy, since a hashed space grows as it goes.
    pub space: G::Space,
    pub starts: Vec<u32>,
    /// The greatest distance that counts as reached.
    pub limit: u64,
}

impl<G: Graph> Walk<'_, G> {
    /// How many nodes have a number so far.
    pub fn count(&self) -> u32 {
        node_count(&self.space)
    }
}

/// A node, with the one before it and the index of the step between them.
#[derive(Clone, Copy, Default)]
pub struct Arrival {
    pub node: u32,
    pub parent: u32,
    pub index: u32,
}

impl Arrival {
    /// A start is reached from itself.
    pub fn at_start(node: u32) -> Self {
        Self { node, parent: node, index: 0 }
    }

    #[inline]
    pub fn by_step<C>(parent: u32, step: Step<C>) -> Self {
        Self { node: step.to, parent, index: step.index as u32 }
    }
}

impl From<Arrival> for u32 {
    #[inline]
    fn from(arrival: Arrival) -> u32 {
        arrival.node
    }
}
