//! The questions that a search answers, each written once for all spaces and costs.

use crate::{graph::*, Space};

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
/// If a start is outside the graph's space, or the space has 2^32 nodes or more.
pub fn search<G: Graph>(graph: &G, starts: impl IntoIterator<Item = Node<G>>) -> Search<'_, G> {
    let mut space = graph.space().clone();
    assert!(space.size() as u64 >> 32 == 0, "too many nodes");
    let number = |start| space.enter(start).expect("a start is outside the space") as u32;
    Search { starts: starts.into_iter().map(number).collect(), graph, space }
}

/// A kind of edge cost, with the algorithm for it.
pub trait Cost {
    /// An integer type that holds any distance, plus one.
    type Stored: Copy + Default + TryFrom<u64> + Into<u64>;

    /// The same search with a further promise: `link` sees every edge of every shortest path, and
    /// all those into a node before any out of it. The distance is `u64::MAX` if the
    /// goal has endlessly many.
    type Counting: Cost;

    /// Calls `settle(space, node, distance)` once for each node, nearest first, until it returns
    /// true, and then returns that distance. The last `link(from, node, true)` before a node is
    /// settled names the last edge of a shortest path to it; with `false` it names one as good.
    fn traverse<G: Graph>(
        search: &mut Search<G>,
        settle: impl FnMut(&G::Space, usize, u64) -> bool,
        link: impl FnMut(usize, usize, bool),
    ) -> Option<u64>;
}

impl<G: Graph> Search<'_, G> {
    /// The distance to every node.
    ///
    /// ```
    /// let roads = shared::graph::undirected(1..=3, [(1, 2)]);
    /// let distances = shared::search(&roads, [1]).distances();
    /// assert_eq!([1, 2, 3].map(|node| distances.to(node)), [Some(0), Some(1), None]);
    /// ```
    pub fn distances(mut self) -> Distances<G> {
        let mut table = vec![Default::default(); self.space.size()];
        let settle = |_: &_, node, distance: u64| {
            *G::Space::entry(&mut table, node) = (distance + 1).try_into().unwrap_or_default();
            false
        };
        G::Cost::traverse(&mut self, settle, |_, _, _| {});
        Distances { space: self.space, table }
    }

    /// The distance to `goal`.
    pub fn distance_to(mut self, goal: Node<G>) -> Option<u64> {
        let goal = self.space.enter(goal)?;
        G::Cost::traverse(&mut self, |_, node, _| node == goal, |_, _, _| {})
    }

    /// The nearest node that `is_goal`, and its distance. Ties go by [`order`](Self::order).
    pub fn nearest(mut self, mut is_goal: impl FnMut(&Node<G>) -> bool) -> Option<(Node<G>, u64)> {
        let mut goal = None;
        let settle = |space: &G::Space, node, _| {
            goal = Some(space.node(node)).filter(&mut is_goal);
            goal.is_some()
        };
        let distance = G::Cost::traverse(&mut self, settle, |_, _, _| {});
        goal.zip(distance)
    }

    /// Every node that is reached, with its distance, nearest first.
    ///
    /// With unit costs this is the order of a plain queue: the starts as given, and then each
    /// node's moves or edges as given. With other costs, ties come in no specified order.
    pub fn order(mut self) -> Vec<(Node<G>, u64)> {
        let mut order = vec![];
        let settle = |space: &G::Space, node, distance| {
            order.push((space.node(node), distance));
            false
        };
        G::Cost::traverse(&mut self, settle, |_, _, _| {});
        order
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
        (*self.table.get(self.space.number(node)?)?).into().checked_sub(1)
    }
}
