//! The nodes in the order of their distances.

use super::Search;
use crate::graph::{Graph, Node};
use crate::space::Numbering;

impl<G: Graph> Search<'_, G> {
    /// Every node that is reached, with its distance, nearest first.
    ///
    /// With unit costs this is the order of a plain queue: the starts as given, and then each
    /// node's moves or edges as given. With other costs, ties come in no specified order.
    pub fn order(mut self) -> Vec<(Node<G>, u64)> {
        let mut order = Vec::new();
        self.visit_all(|numbering, node, distance| {
            order.push((numbering.node(node), distance));
        });
        order
    }
}
