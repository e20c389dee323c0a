//! One shortest path: its nodes or its moves.

use super::Search;
use crate::graph::{Graph, Node, Numbers};
use crate::space::Numbering;
use crate::traverse::{Arrival, Trail};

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
        let goal = self.numbering.enter(goal)?;
        let (length, arrivals) = self.trace(|_, node| node == goal)?;
        Some(Path { length, nodes: self.nodes_of(&arrivals) })
    }

    /// One shortest path to the node that [`nearest`](Self::nearest) finds.
    pub fn path_to_nearest(
        mut self,
        mut is_goal: impl FnMut(&Node<G>) -> bool,
    ) -> Option<Path<Node<G>>> {
        let (length, arrivals) = self.trace(|numbering, node| is_goal(&numbering.node(node)))?;
        Some(Path { length, nodes: self.nodes_of(&arrivals) })
    }

    /// The moves of [`path_to`](Self::path_to), each as a position from 0: in what the closure
    /// returned, in a grid's moves, or among a list's neighbours.
    ///
    /// A move that leaves the space keeps its position, but one that a closure filters out has none.
    ///
    /// ```
    /// let line = shared::graph::unit(0..=9, |x| [x + 1, 3 * x]);
    /// assert_eq!(shared::search(&line, [1]).moves_to(7), Some(vec![0, 1, 0]));
    /// ```
    pub fn moves_to(mut self, goal: Node<G>) -> Option<Vec<usize>> {
        let goal = self.numbering.enter(goal)?;
        let (_, arrivals) = self.trace(|_, node| node == goal)?;
        Some(arrivals[1..].iter().map(|arrival| arrival.index as usize).collect())
    }

    /// The distance to the nearest goal, and the way there from a start.
    fn trace(
        &mut self,
        mut is_goal: impl FnMut(&Numbers<G>, u32) -> bool,
    ) -> Option<(u64, Vec<Arrival>)> {
        let mut trail = Trail::default();
        let (goal, length) = self.first_goal(|search, arrival, _| {
            trail.0.push(arrival);
            is_goal(&search.numbering, arrival.node)
        })?;
        Some((length, trail.leading_to(goal)))
    }

    pub(super) fn nodes_of(&self, arrivals: &[Arrival]) -> Vec<Node<G>> {
        arrivals.iter().map(|arrival| self.numbering.node(arrival.node)).collect()
    }
}
