//! The orders of a depth-first search.

use super::Search;
use crate::graph::{Graph, Node};
use crate::space::Numbering;
use crate::traverse::Turn;

impl<G: Graph> Search<'_, G> {
    /// The nodes in the order in which a recursive search enters them. O(V + E).
    ///
    /// It takes the starts and each node's edges as given, and passes a start that it has reached.
    ///
    /// ```
    /// let tree = shared::graph::directed(1..=4, [(1, 2), (1, 3), (2, 4)]);
    /// assert_eq!(shared::search(&tree, [1]).preorder(), [1, 2, 4, 3]);
    /// assert_eq!(shared::search(&tree, [1]).postorder(), [4, 2, 3, 1]);
    /// ```
    ///
    /// # Panics
    /// If the search has a limit or timed moves.
    pub fn preorder(self) -> Vec<Node<G>> {
        self.depth_order(true)
    }

    /// The nodes in the order in which the search of [`preorder`](Self::preorder) leaves them.
    pub fn postorder(self) -> Vec<Node<G>> {
        self.depth_order(false)
    }

    fn depth_order(mut self, on_entering: bool) -> Vec<Node<G>> {
        let mut order = Vec::new();
        self.descend(|turn| {
            if let (Turn::Enter(node), true) | (Turn::Leave(node), false) = (turn, on_entering) {
                order.push(node);
            }
            false
        });
        order.into_iter().map(|node| self.numbering.node(node)).collect()
    }
}
