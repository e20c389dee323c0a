//! The orders of a depth-first search.

use crate::graph::{Graph, Is, Node, Timeless};
use crate::search::Search;
use crate::space::Space;
use crate::traverse::{depth_first, Turn};

impl<G: Graph, S: 'static, T: Is<Timeless>> Search<'_, G, S, T> {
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
        depth_first(&mut walk, |turn| {
            if let (Turn::Enter(node), true) | (Turn::Leave(node), false) = (turn, on_entering) {
                order.push(node);
            }
            false
        });
        order.into_iter().map(|node| walk.space.node(node)).collect()
    }
}
