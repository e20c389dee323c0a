//! One shortest path.

use crate::graph::{Graph, Node};
use crate::{search::Cost, Search, Space};

/// A shortest path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path<N> {
    /// The sum of its costs.
    pub length: u64,
    /// Its nodes, from a start to the goal.
    pub nodes: Vec<N>,
}

impl<G: Graph> Search<'_, G> {
    /// One shortest path to `goal`. Which one is not specified, but it is the same on every run.
    ///
    /// ```
    /// let line = shared::graph::unit(0..=9, |x| [x + 1, 3 * x]);
    /// assert_eq!(shared::search(&line, [1]).path_to(7).unwrap().nodes, [1, 2, 6, 7]);
    /// ```
    pub fn path_to(mut self, goal: Node<G>) -> Option<Path<Node<G>>> {
        let goal = self.space.enter(goal)?;
        self.trace(|_, node| node == goal)
    }

    /// One shortest path to the node that [`nearest`](Self::nearest) finds.
    pub fn path_to_nearest(
        self,
        mut is_goal: impl FnMut(&Node<G>) -> bool,
    ) -> Option<Path<Node<G>>> {
        self.trace(|space, node| is_goal(&space.node(node)))
    }

    fn trace(mut self, mut is_goal: impl FnMut(&G::Space, usize) -> bool) -> Option<Path<Node<G>>> {
        // Each parent's number plus one, and 0 for a start.
        let (mut parents, mut last) = (vec![0u32; self.space.size()], 0);
        let settle = |space: &_, node, _| {
            last = node;
            is_goal(space, node)
        };
        let link = |from, to, first| {
            if first {
                *G::Space::entry(&mut parents, to) = from as u32 + 1;
            }
        };
        let length = G::Cost::traverse(&mut self, settle, link)?;
        let back =
            std::iter::successors(Some(last), |&node| (parents[node] as usize).checked_sub(1));
        let mut nodes: Vec<_> = back.map(|node| self.space.node(node)).collect();
        nodes.reverse();
        Some(Path { length, nodes })
    }
}
