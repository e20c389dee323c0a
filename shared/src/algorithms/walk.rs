//! One search of a graph, and its record of how each node was reached.

use crate::graphs::edge::Step;
use crate::graphs::{Graph, Node};
use crate::space::{node_count, Space};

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

    /// The nodes that have these numbers.
    pub fn named(&self, numbers: impl IntoIterator<Item = u32>) -> Vec<Node<G>> {
        trace!({
            let numbers: Vec<u32> = numbers.into_iter().collect();
            report_answer(&self.space, Mark::List, numbers.iter().copied());
            return numbers.into_iter().map(|number| self.space.node(number)).collect();
        });
        numbers.into_iter().map(|number| self.space.node(number)).collect()
    }
}

/// A node, with the one before it and the position of the step between them.
#[derive(Clone, Copy, Default)]
pub struct Arrival {
    pub node: u32,
    pub parent: u32,
    pub position: u32,
}

impl Arrival {
    /// A start is reached from itself.
    pub fn at_start(node: u32) -> Self {
        Self { node, parent: node, position: 0 }
    }

    #[inline]
    pub fn by_step<C>(parent: u32, step: Step<C>) -> Self {
        Self { node: step.to, parent, position: step.position as u32 }
    }
}

impl From<Arrival> for u32 {
    #[inline]
    fn from(arrival: Arrival) -> u32 {
        arrival.node
    }
}

/// What a search keeps of a node in its queue: the number, or the whole [`Arrival`], which is slower.
pub trait Queued: Copy + Default + From<Arrival> + Into<u32> {}

impl<V: Copy + Default + From<Arrival> + Into<u32>> Queued for V {}

/// The steps from a start to `node`, among `arrivals` in the order in which they were found. Of
/// several at one node the last counts, and it comes before those that lead on from there.
pub fn leading_to(mut node: u32, arrivals: &[Arrival]) -> Vec<Arrival> {
    let mut path = Vec::new();
    for &arrival in arrivals.iter().rev() {
        if arrival.node == node && arrival.parent != node {
            path.push(arrival);
            node = arrival.parent;
        }
    }
    path.reverse();
    path
}
