//! A far goal, by searching from both ends.

use super::path::Path;
use crate::algorithms::bidirectional::bidirectional;
use crate::algorithms::reverse::BothWays;
use crate::algorithms::unsigned::Unsigned;
use crate::graphs::kind::{Is, Timeless};
use crate::graphs::{Graph, Node};
use crate::search::{Search, Starts};
use crate::space::{admit, Space};

impl<G: Graph, S: Is<Starts>, T> Search<'_, G, S, T>
where
    G::Cost: Unsigned,
    G::Time: Is<Timeless>,
{
    /// The distance to `goal`, found by searching from both ends until they meet.
    ///
    /// Each side goes about half as deep, which gains most where the number of nodes multiplies
    /// with each step. A list or a grid knows its own reverse, so pass the graph itself as `reverse`.
    /// For a closure it must hold each move turned round, at the same cost. Where every move can be
    /// undone, that too is the graph itself.
    ///
    /// ```
    /// use shared::{graph, search, Hashed};
    ///
    /// let steps = graph::unit(Hashed::new(), |x: i64| [x - 7, x - 5, x + 5, x + 7]);
    /// assert_eq!(search(&steps, [0]).distance_from_both_ends(&steps, 1), Some(5));
    /// ```
    ///
    /// # Panics
    /// If `reverse` does not match a closure's moves, along the answer or near either end. A mismatch
    /// elsewhere cannot be seen, and may hide the shortest path.
    #[track_caller]
    pub fn distance_from_both_ends<R>(self, reverse: &R, goal: Node<G>) -> Option<u64>
    where
        R: Graph<Time = Timeless>,
        R::Cost: Unsigned,
        R::Space: Space<Node = Node<G>>,
    {
        self.path_from_both_ends(reverse, goal).map(|path| path.length)
    }

    /// One shortest path to `goal`, found as in
    /// [`distance_from_both_ends`](Self::distance_from_both_ends).
    #[track_caller]
    pub fn path_from_both_ends<R>(mut self, reverse: &R, goal: Node<G>) -> Option<Path<Node<G>>>
    where
        R: Graph<Time = Timeless>,
        R::Cost: Unsigned,
        R::Space: Space<Node = Node<G>>,
    {
        let goal = admit(&mut self.walk.space, goal);
        let mut graph = BothWays::new(self.walk, reverse);
        let (length, numbers) = bidirectional(&mut graph, goal)?;
        Some(Path { length, nodes: graph.walk.named(numbers) })
    }
}
