//! Counts of shortest paths.

use crate::graph::{Graph, Node, Unit};
use crate::{search::Cost, Result, Search, Space};

/// The length of the shortest paths to a node, and how many there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortest {
    /// The distance.
    pub length: u64,
    /// The number of paths. Parallel edges make different paths.
    pub ways: u64,
}

impl<G: Graph<Cost = Unit>> Search<'_, G> {
    /// The distance to `goal` and the exact number of shortest paths.
    ///
    /// A count of `u64::MAX` or more is an error.
    pub fn count_to(mut self, goal: Node<G>) -> Result<Option<Shortest>> {
        let Some(goal) = self.space.enter(goal) else { return Ok(None) };
        let mut ways = vec![0u64; self.space.size()];
        self.starts.iter().for_each(|&start| ways[start as usize] = 1);
        let link = |from: usize, to| {
            let more = ways[from];
            let sum = G::Space::entry(&mut ways, to);
            *sum = sum.saturating_add(more);
        };
        match Unit::traverse(&mut self, |_, node, _| node == goal, link) {
            Some(_) if ways[goal] == u64::MAX => Err("too many shortest paths for 64 bits".into()),
            found => Ok(found.map(|length| Shortest { length, ways: ways[goal] })),
        }
    }
}
