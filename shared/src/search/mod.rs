//! Searches. Each question is written once for all spaces and costs.

mod all_nearest;
mod both_ends;
mod colours;
mod components;
mod count;
mod cycle;
mod depth_order;
mod distances;
mod each_start;
mod nearest;
mod order;
mod path;
mod path_edges;
mod paths;
mod signed;
mod spanning;
mod strong;
mod topological;
mod tree;

pub use components::Components;
pub use count::Shortest;
pub use distances::Distances;
pub use path::Path;
pub use paths::Paths;
pub use signed::SignedDistances;
pub use tree::RootedTree;

use crate::graph::{Graph, Node, Numbers};
use crate::space::Numbering;
use crate::traverse::{assert_fits, depth_first, Cost, Edges, Explored, Step, Turn, Visit};

/// A search that waits for its question. [`search()`] makes one.
///
/// With V nodes reached and E edges from them, a question takes O(V + E) time, times the logarithm
/// of the largest weight on a weighted graph. Neither the size of the space nor an earlier search
/// matters, and memory follows V too: tables span the space only once a 256th of it is reached.
/// A question about a goal stops there. Unreachable is `None`, and so is a goal outside the
/// space.
///
/// A question calls a closure of moves at most once for each node, so the closure may use up what
/// it returns. Those that are several searches call it once in each:
/// [`distances_from_each`](Self::distances_from_each), [`reach_of_each`](Self::reach_of_each), and
/// the two from both ends.
#[must_use = "a search does nothing until it is asked a question"]
pub struct Search<'g, G: Graph> {
    graph: &'g G,
    numbering: Numbers<G>,
    /// `None` stands for all nodes of the graph.
    starts: Option<Vec<u32>>,
    limit: u64,
}

/// Begins a search of `graph` from all of `starts` at once, each at distance 0. O(starts).
///
/// # Panics
/// If a start is outside the graph's space, or the space has 2^32 nodes or more.
#[track_caller]
pub fn search<G: Graph>(graph: &G, starts: impl IntoIterator<Item = Node<G>>) -> Search<'_, G> {
    let mut numbering = graph.fresh_numbering();
    let starts: Option<_> = starts.into_iter().map(|start| numbering.enter(start)).collect();
    assert!(starts.is_some(), "a start is outside the space");
    Search { graph, numbering, starts, limit: u64::MAX }
}

/// Begins a search from every node of `graph`, for the questions about a whole graph. O(1).
///
/// The nodes of a grid are its open cells. Those of a list over [`Hashed`](crate::Hashed) are the
/// ends of its edges.
///
/// ```
/// let roads = shared::graph::undirected(1..=4, [(1, 3), (3, 4)]);
/// assert_eq!(shared::search_all(&roads).component_sizes(), [3, 1]);
/// ```
///
/// # Panics
/// If the graph is a closure over `Hashed`, which has no list of its nodes.
pub fn search_all<G: Graph>(graph: &G) -> Search<'_, G> {
    assert!(!G::IS_OPEN_ENDED, "moves over `Hashed` have no list of all nodes: name the starts");
    Search { graph, numbering: graph.fresh_numbering(), starts: None, limit: u64::MAX }
}

/// To a traversal, a search is its graph by numbers. A node at the limit leads nowhere.
impl<G: Graph> Edges for Search<'_, G> {
    fn node_count(&self) -> u32 {
        self.numbering.size()
    }

    #[inline]
    fn walk(&mut self, from: u32, distance: u64, visit: impl FnMut(Step)) {
        if distance + G::Cost::LEAST <= self.limit {
            self.graph.steps(&mut self.numbering, from, distance, visit);
        }
    }

    fn warm_up(&self, node: u32) {
        self.graph.prefetch(node);
    }
}

impl<G: Graph> Search<'_, G> {
    /// Makes all that is farther than `limit` count as unreachable, and goes no farther. O(1).
    ///
    /// ```
    /// let numbers = shared::graph::unit(shared::Hashed::new(), |x: u64| [2 * x, 3 * x]);
    /// assert_eq!(shared::search(&numbers, [1]).within(5).distance_to(7), None);
    /// ```
    pub fn within(mut self, limit: u64) -> Self {
        self.limit = limit.min(self.limit);
        self
    }

    fn take_starts(&mut self) -> Vec<u32> {
        let listed = self.starts.take();
        listed.unwrap_or_else(|| {
            (0..self.node_count()).filter(|&node| self.graph.has(node)).collect()
        })
    }

    /// Visits nodes with their distances, nearest first, and returns the first that `is_goal`.
    fn first_goal<V: Visit>(
        &mut self,
        mut is_goal: impl FnMut(&mut Self, V, u64) -> bool,
    ) -> Option<(u32, u64)> {
        let (starts, mut found) = (self.take_starts(), None);
        G::Cost::traverse(self, &starts, |search, here: V, distance| {
            if distance > search.limit {
                return true;
            }
            assert_fits(distance);
            let is_found = is_goal(search, here, distance);
            if is_found {
                found = Some((here.reached(), distance));
            }
            is_found
        });
        found
    }

    /// Visits all nodes that are reached with their distances, nearest first.
    fn visit_all<V: Visit>(&mut self, mut visit: impl FnMut(&Numbers<G>, V, u64)) {
        self.first_goal(|search, here, distance| {
            visit(&search.numbering, here, distance);
            false
        });
    }

    /// All that the starts reach, whatever the costs.
    fn explore(&mut self) -> Explored {
        self.assert_timeless();
        let starts = self.take_starts();
        Explored::new(self, &starts, |_| {})
    }

    /// Searches depth first whatever the costs, until `visit` returns true.
    fn descend(&mut self, visit: impl FnMut(Turn) -> bool) {
        self.assert_timeless();
        let starts = self.take_starts();
        depth_first(self, &starts, visit);
    }

    /// Whether distances play no part in what is reached.
    fn is_timeless(&self) -> bool {
        !self.graph.is_timed() && self.limit == u64::MAX
    }

    fn assert_timeless(&self) {
        assert!(
            self.is_timeless(),
            "this question ignores distances, so it takes neither `within` nor timed moves"
        );
    }
}
