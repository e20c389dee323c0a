//! Nodes in the order of their distances: all of them, or the nearest of a kind.

use crate::algorithms::unsigned::Unsigned;
use crate::graphs::kind::Is;
use crate::graphs::{Graph, Node};
use crate::search::{Search, Starts};
use crate::space::{admit, Space};

impl<G: Graph, S: Is<Starts>, T> Search<'_, G, S, T>
where
    G::Cost: Unsigned,
{
    /// The distance to `goal`.
    #[track_caller]
    pub fn distance_to(mut self, goal: Node<G>) -> Option<u64> {
        let (goal, mut found) = (admit(&mut self.walk.space, goal), None);
        G::Cost::traverse(&mut self.walk, |_, node: u32, distance| {
            found = (node == goal).then_some(distance);
            node == goal
        });
        found
    }

    /// The nearest node that `is_goal`, and its distance. Ties go by [`order`](Self::order).
    #[track_caller]
    pub fn nearest(mut self, mut is_goal: impl FnMut(&Node<G>) -> bool) -> Option<(Node<G>, u64)> {
        let mut found = None;
        G::Cost::traverse(&mut self.walk, |space, number, distance| {
            let is_found = is_goal(&space.node(number));
            if is_found {
                found = Some((space.node(number), distance));
            }
            is_found
        });
        trace!(self.report_goals(found.iter().map(|(node, _)| node)));
        found
    }

    /// Every nearest node that `is_goal`, in the sequence of [`order`](Self::order), and their
    /// distance. The list is never empty.
    ///
    /// ```
    /// let line = shared::graph::unit(0..9, |x| [x + 1, x - 1]);
    /// assert_eq!(shared::search(&line, [4]).all_nearest(|x| x % 2 == 1), Some((vec![5, 3], 1)));
    /// ```
    #[track_caller]
    pub fn all_nearest(
        mut self,
        mut is_goal: impl FnMut(&Node<G>) -> bool,
    ) -> Option<(Vec<Node<G>>, u64)> {
        let (mut goals, mut least) = (Vec::new(), u64::MAX);
        G::Cost::traverse(&mut self.walk, |space, number, distance| {
            let node = space.node(number);
            if distance <= least && is_goal(&node) {
                goals.push(node);
                least = distance;
            }
            distance > least
        });
        trace!(self.report_goals(goals.iter()));
        (!goals.is_empty()).then_some((goals, least))
    }

    /// Every node that is reached, with its distance, nearest first.
    ///
    /// With unit costs this is the order of a plain queue: the starts as given, and then each
    /// node's moves or edges as given. With other costs, ties come in no specified order.
    #[track_caller]
    pub fn order(mut self) -> Vec<(Node<G>, u64)> {
        let mut order = Vec::new();
        G::Cost::traverse(&mut self.walk, |space, number, distance| {
            order.push((space.node(number), distance));
            false
        });
        order
    }

    #[cfg(feature = "trace")]
    fn report_goals<'n>(&'n self, goals: impl Iterator<Item = &'n Node<G>>) {
        let space = &self.walk.space;
        trace!(report_answer(space, Mark::Goals, goals.filter_map(|goal| space.number(goal))));
    }
}
