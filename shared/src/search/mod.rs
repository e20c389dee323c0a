//! The questions. Each turns nodes into numbers, calls an algorithm, and names the answer. It is
//! written once, for the graphs and searches on which it is right.
//!
//! In `search(&graph::unit(0..n, moves), [a]).distance_to(b)`, `graphs/moves.rs` wraps `moves` as a
//! graph whose cost is `Unit`. This file numbers the starts, and `distance/nearest.rs` stops at `b`.
//! In `algorithms/unsigned.rs`, that cost picks the loop of `breadth_first.rs`.
//!
//! A new question is an `impl` of [`Search`] in a file of its own. `structure/colours.rs` is a model.
//! `sight.rs` says how `just show` comes to draw it.

pub mod difference_sets;
pub mod disjoint_sets;
pub mod distance;
pub mod structure;
pub mod tree;

use crate::algorithms::unsigned::Unsigned;
use crate::algorithms::walk::Walk;
use crate::graphs::kind::{Is, Listed};
use crate::graphs::{Graph, Node};
use crate::space::{admit, node_count, Space};
use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

/// A search that waits for its question. [`search()`] or [`search_all`] makes one.
///
/// `S` says where it starts: [`Starts`] or [`AllNodes`]. `T` says whether distances decide what it
/// reaches: they do for timed moves, and after [`within`](Self::within).
///
/// With V nodes reached and E edges from them, a question takes O(V + E) time, times the logarithm
/// of the largest weight on a weighted graph. Neither the size of the space nor an earlier search
/// matters, and memory follows V too: tables span the space only once enough of it is reached.
/// A question about a goal stops there. Unreachable is `None`. A node outside the space panics.
///
/// A question calls a closure of moves at most once for each node, unless it is several searches:
/// [`distances_from_each`](Self::distances_from_each), [`reach_of_each`](Self::reach_of_each), and
/// the two from both ends. A closure that uses up its moves hides edges. That is right only for
/// distances and single paths, and only if no later node would have got there sooner by them.
#[must_use = "a search does nothing until it is asked a question"]
pub struct Search<'g, G: Graph, S = Starts, T = <G as Graph>::Time> {
    walk: Walk<'g, G>,
    /// For a whole graph, the numbers that are starts unless they are walls.
    numbers: Range<u32>,
    kind: PhantomData<(S, T)>,
}

/// A search has the starts that [`search()`] was given.
#[derive(Debug)]
pub struct Starts;

/// A search is of the whole graph.
#[derive(Debug)]
pub struct AllNodes; // A distance needs a start: write `search(&graph, [start])`.

/// A search goes only as far as [`Search::within`] allows.
#[derive(Debug)]
pub struct Limited; // This question ignores distances, so leave out `.within(..)`.

/// Begins a search of `graph` from all of `starts` at once, each at distance 0. O(starts).
///
/// # Panics
/// If a start is outside the graph's space, or the space has 2^32 nodes or more.
#[track_caller]
pub fn search<G: Graph>(graph: &G, starts: impl IntoIterator<Item = Node<G>>) -> Search<'_, G> {
    trace!(report_search(graph));
    let mut walk =
        Walk { graph, space: graph.space().clone(), starts: Vec::new(), limit: u64::MAX };
    node_count(&walk.space);
    for start in starts {
        walk.starts.push(admit(&mut walk.space, start));
    }
    Search { walk, numbers: 0..0, kind: PhantomData }
}

/// Begins a search of all nodes of `graph`, for the questions about a whole graph. O(1).
///
/// The nodes of a grid are its open cells. Those of a list over [`Hashed`](crate::Hashed) are the
/// ends of its edges.
///
/// ```
/// let roads = shared::graph::undirected(1..=4, [(1, 3), (3, 4)]);
/// assert_eq!(shared::search_all(&roads).component_sizes(), [3, 1]);
/// ```
#[track_caller]
pub fn search_all<G>(graph: &G) -> Search<'_, G, AllNodes>
where
    G: Graph + Is<Listed>, // Moves over `Hashed` cannot list their nodes: write `search(&graph, starts)`.
{
    let walk = search(graph, []).walk;
    Search { numbers: 0..walk.count(), walk, kind: PhantomData }
}

impl<'g, G: Graph, S, T> Search<'g, G, S, T>
where
    G::Cost: Unsigned,
{
    /// Makes all that is farther than `limit` count as unreachable, and goes no farther. O(1).
    ///
    /// ```
    /// let numbers = shared::graph::unit(shared::Hashed::new(), |x: u64| [2 * x, 3 * x]);
    /// assert_eq!(shared::search(&numbers, [1]).within(5).distance_to(7), None);
    /// ```
    pub fn within(self, limit: u64) -> Search<'g, G, S, Limited> {
        trace!(tell(Sight::Within(limit)));
        let walk = Walk { limit: limit.min(self.walk.limit), ..self.walk };
        Search { walk, numbers: self.numbers, kind: PhantomData }
    }
}

impl<'g, G: Graph, S, T> Search<'g, G, S, T> {
    /// The walk, in which a search of all nodes has them as its starts.
    fn with_starts(self) -> Walk<'g, G> {
        let (graph, mut walk) = (self.walk.graph, self.walk);
        walk.starts.extend(self.numbers.filter(|&number| !graph.is_wall(number)));
        walk
    }
}

impl<G: Graph, S, T> fmt::Debug for Search<'_, G, S, T>
where
    Node<G>: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Walk { space, starts, limit, .. } = &self.walk;
        let starts: Vec<_> = starts.iter().map(|&start| space.node(start)).collect();
        let mut fields = formatter.debug_struct("Search");
        fields.field("starts", if self.numbers.is_empty() { &starts } else { &AllNodes });
        fields.field("within", &Some(limit).filter(|&&limit| limit < u64::MAX)).finish()
    }
}
