//! One shortest path: its nodes or its moves.

use crate::algorithms::unsigned::Unsigned;
use crate::algorithms::walk::{leading_to, Arrival};
use crate::graphs::kind::{Is, Positional};
use crate::graphs::{Graph, Node};
use crate::search::{Search, Starts};
use crate::space::{admit, Space};

/// How many arrivals a search makes room for at once, which spares many small ones the copying.
const ROOM: usize = 1 << 15;

/// A shortest path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path<N> {
    /// The sum of its costs.
    pub length: u64,
    /// Its nodes, from a start to the goal.
    pub nodes: Vec<N>,
}

impl<G: Graph, S: Is<Starts>, T> Search<'_, G, S, T>
where
    G::Cost: Unsigned,
{
    /// One shortest path to `goal`. Which one is not specified, but it is the same on every run.
    ///
    /// ```
    /// let line = shared::graph::unit(0..=9, |x| [x + 1, 3 * x]);
    /// assert_eq!(shared::search(&line, [1]).path_to(7).unwrap().nodes, [1, 2, 6, 7]);
    /// ```
    #[track_caller]
    pub fn path_to(mut self, goal: Node<G>) -> Option<Path<Node<G>>> {
        let goal = admit(&mut self.walk.space, goal);
        Some(self.trace(|_, node| node == goal)?.0)
    }

    /// One shortest path to the node that [`nearest`](Self::nearest) finds.
    #[track_caller]
    pub fn path_to_nearest(
        mut self,
        mut is_goal: impl FnMut(&Node<G>) -> bool,
    ) -> Option<Path<Node<G>>> {
        Some(self.trace(|space, node| is_goal(&space.node(node)))?.0)
    }

    /// The moves of [`path_to`](Self::path_to), each as a position from 0: in what the closure
    /// returned, in a grid's moves, or among a list's neighbours.
    ///
    /// A filter would shift the positions. So a closure must return all its moves, as an array or as
    /// a `map` over a range or a slice, with `None` for each that is not allowed.
    ///
    /// ```
    /// let line = shared::graph::unit(0..=9, |x| [x + 1, 3 * x]);
    /// assert_eq!(shared::search(&line, [1]).moves_to(7), Some(vec![0, 1, 0]));
    /// ```
    #[track_caller]
    pub fn moves_to(mut self, goal: Node<G>) -> Option<Vec<usize>>
    where
        G: Is<Positional>, // Return all moves in an array, with `None` for each that is not allowed.
    {
        let goal = admit(&mut self.walk.space, goal);
        let (_, arrivals) = self.trace(|_, node| node == goal)?;
        Some(arrivals.iter().map(|arrival| arrival.position as usize).collect())
    }

    /// The path to the nearest goal, and the steps that it takes.
    #[track_caller]
    fn trace(
        &mut self,
        mut is_goal: impl FnMut(&G::Space, u32) -> bool,
    ) -> Option<(Path<Node<G>>, Vec<Arrival>)> {
        let (mut arrivals, mut found) = (Vec::with_capacity(ROOM), None);
        G::Cost::traverse(&mut self.walk, |space, arrival: Arrival, distance| {
            arrivals.push(arrival);
            let is_found = is_goal(space, arrival.node);
            if is_found {
                found = Some((arrival.node, distance));
            }
            is_found
        });
        let (goal, length) = found?;
        let steps = leading_to(goal, &arrivals);
        let numbers = steps.iter().map(|step| step.parent).chain([goal]);
        Some((Path { length, nodes: self.walk.named(numbers) }, steps))
    }
}
