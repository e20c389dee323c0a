//! The distance to one node, or to the nearest of a kind.

use super::Search;
use crate::graph::{Graph, Node};
use crate::space::Numbering;

impl<G: Graph> Search<'_, G> {
    /// The distance to `goal`.
    pub fn distance_to(mut self, goal: Node<G>) -> Option<u64> {
        let goal = self.numbering.enter(goal)?;
        let (_, distance) = self.first_goal(|_, node: u32, _| node == goal)?;
        Some(distance)
    }

    /// The nearest node that `is_goal`, and its distance. Ties go by [`order`](Self::order).
    pub fn nearest(mut self, mut is_goal: impl FnMut(&Node<G>) -> bool) -> Option<(Node<G>, u64)> {
        let (goal, distance) =
            self.first_goal(|search, node, _| is_goal(&search.numbering.node(node)))?;
        Some((self.numbering.node(goal), distance))
    }
}
