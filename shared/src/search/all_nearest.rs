//! All the nearest nodes of a kind.

use super::Search;
use crate::graph::{Graph, Node};
use crate::space::Numbering;

impl<G: Graph> Search<'_, G> {
    /// Every nearest node that `is_goal`, in the sequence of [`order`](Self::order), and their
    /// distance. The list is never empty.
    ///
    /// ```
    /// let line = shared::graph::unit(0..9, |x| [x + 1, x - 1]);
    /// assert_eq!(shared::search(&line, [4]).all_nearest(|x| x % 2 == 1), Some((vec![5, 3], 1)));
    /// ```
    pub fn all_nearest(
        mut self,
        mut is_goal: impl FnMut(&Node<G>) -> bool,
    ) -> Option<(Vec<Node<G>>, u64)> {
        let mut goals = Vec::new();
        self.first_goal(|search, number, distance| {
            let node = search.numbering.node(number);
            if is_goal(&node) {
                goals.push(node);
                search.limit = distance;
            }
            false
        });
        (!goals.is_empty()).then_some((goals, self.limit))
    }
}
