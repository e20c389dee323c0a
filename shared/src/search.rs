//! The questions that a search answers, each written once for all spaces and costs.

use crate::graph::{Graph, Node};
use crate::table::entry;
use crate::{Integer, Space};

/// A search that waits for its question. [`search()`] makes one.
///
/// With V nodes reached and E edges from them, a question takes O(V + E) time, or O(E log E) on
/// a weighted graph. Memory is a few bytes for each node of the space. A question about a goal
/// stops there. Unreachable is `None`, and so is a goal outside the space.
#[must_use = "a search does nothing until it is asked a question"]
pub struct Search<'g, G: Graph> {
    pub(crate) graph: &'g G,
    pub(crate) space: G::Space,
    pub(crate) starts: Vec<u32>,
}

/// Begins a search of `graph` from all of `starts` at once, each at distance 0. O(starts).
///
/// # Panics
/// If a start is outside the graph's space.
pub fn search<G: Graph>(graph: &G, starts: impl IntoIterator<Item = Node<G>>) -> Search<'_, G> {
    let mut space = graph.space().clone();
    let number = |start| space.enter(start).expect("a start is outside the space") as u32;
    let starts = starts.into_iter().map(number).collect();
    Search { graph, space, starts }
}

/// A kind of edge cost, with the algorithm for it.
pub trait Cost {
    /// An integer type that holds any distance, plus one.
    type Stored: Integer;

    /// Calls `settle(space, node, distance)` once for each node, nearest first, until it returns
    /// true. The last `link(from, node)` before that names an edge of a shortest path.
    fn traverse<G: Graph>(
        search: &mut Search<G>,
        settle: impl FnMut(&G::Space, usize, u64) -> bool,
        link: impl FnMut(usize, usize),
    );
}

impl<G: Graph> Search<'_, G> {
    /// The distance to every node.
    ///
    /// ```
    /// let roads = shared::graph::undirected(1..=3, &[(1, 2)]);
    /// let distances = shared::search(&roads, [1]).distances();
    /// assert_eq!([1, 2, 3].map(|node| distances.to(node)), [Some(0), Some(1), None]);
    /// ```
    pub fn distances(mut self) -> Distances<G> {
        let mut table = vec![Default::default(); self.space.size()];
        let settle = |_: &_, node, distance| {
            *entry::<G::Space, _>(&mut table, node) = Integer::from_bits(distance as u128 + 1);
            false
        };
        G::Cost::traverse(&mut self, settle, |_, _| {});
        Distances { space: self.space, table }
    }

    /// The distance to `goal`.
    pub fn distance_to(mut self, goal: Node<G>) -> Option<u64> {
        let goal = self.space.enter(goal)?;
        Some(self.stop_at(|_, node| node == goal, |_, _| {})?.1)
    }

    /// The number of the nearest node that is a goal, and its distance.
    pub(crate) fn stop_at(
        &mut self,
        mut is_goal: impl FnMut(&G::Space, usize) -> bool,
        link: impl FnMut(usize, usize),
    ) -> Option<(usize, u64)> {
        let mut found = None;
        let settle = |space: &_, node, distance| {
            found = is_goal(space, node).then_some((node, distance));
            found.is_some()
        };
        G::Cost::traverse(self, settle, link);
        found
    }
}

/// The distance to every node, from [`Search::distances`].
pub struct Distances<G: Graph> {
    space: G::Space,
    /// Each distance plus one, and 0 where there is none.
    table: Vec<<G::Cost as Cost>::Stored>,
}

impl<G: Graph> Distances<G> {
    /// The distance to `node`, or `None` if it is unreachable or outside the space. O(1).
    pub fn to(&self, node: Node<G>) -> Option<u64> {
        (self.table.get(self.space.number(&node)?)?.bits() as u64).checked_sub(1)
    }
}
