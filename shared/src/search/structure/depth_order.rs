//! The orders of a depth-first search.

use crate::algorithms::depth_first::{depth_first, Turn};
use crate::graphs::kind::{Is, Timeless};
use crate::graphs::{Graph, Node};
use crate::search::Search;

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T> {
    /// The nodes in the order in which a recursive search enters them. O(V + E).
    ///
    /// It takes the starts and each node's edges as given, and passes a start that it has reached.
    ///
    /// ```
    /// let tree = shared::graph::directed(1..=4, [(1, 2), (1, 3), (2, 4)]);
    /// assert_eq!(shared::search(&tree, [1]).preorder(), [1, 2, 4, 3]);
    /// assert_eq!(shared::search(&tree, [1]).postorder(), [4, 2, 3, 1]);
    /// ```
    #[track_caller]
    pub fn preorder(self) -> Vec<Node<G>> {
        self.depth_order(true)
    }

    /// The nodes in the order in which the search of [`preorder`](Self::preorder) leaves them.
    #[track_caller]
    pub fn postorder(self) -> Vec<Node<G>> {
        self.depth_order(false)
    }

    #[track_caller]
    fn depth_order(self, on_entering: bool) -> Vec<Node<G>> {
        let (mut walk, mut order) = (self.for_structure(), Vec::new());
        let (size, starts) = (walk.count(), std::mem::take(&mut walk.starts));
        depth_first(&mut walk, size, starts, false, |turn, _| {
            if let (Turn::Enter(here), true) | (Turn::Leave(here, _), false) = (turn, on_entering) {
                order.push(here.node);
            }
            false
        });
        walk.named(order)
    }
}
