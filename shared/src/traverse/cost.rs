//! What edges cost, which decides the algorithm.

use super::breadth_first::breadth_first;
use super::dijkstra::dijkstra;
use super::edges::{Edges, Visit};
use super::shortest_edges::{edges_by_levels, edges_by_sorting, Ending};
use super::zero_one::zero_one;
use std::convert::TryFrom;

/// A kind of cost, with its traversals of nodes and of edges.
pub trait Cost {
    /// An integer type that holds any distance plus one.
    type Rank: Copy + Default + PartialEq + Into<u64> + TryFrom<u64>;

    /// What an edge costs at least.
    const LEAST: u64;

    /// What the cost of a step stands for.
    fn weight(cost: u64) -> i128 {
        cost.into()
    }

    /// For what holds only where no weight is negative.
    fn assert_unsigned() {}

    /// Visits each node that `starts` reach with its distance, nearest first, until `visit` returns
    /// true. A node is walked once at most, and only after its visit.
    fn traverse<E: Edges, V: Visit>(
        graph: &mut E,
        starts: &[u32],
        visit: impl FnMut(&mut E, V, u64) -> bool,
    );

    /// Visits both ends of the edges of shortest paths, as far as `goal`.
    /// The third argument is true only for a node's first edge, which spares the caller a read of
    /// untouched memory. The edges into a node come before the edges out of it. A node is walked once at most.
    fn traverse_edges(
        graph: &mut impl Edges,
        starts: &[u32],
        goal: u32,
        visit: impl FnMut(u32, u32, bool),
    ) -> Option<Ending>;
}

/// The cost of a graph whose edges all cost 1. Searches run breadth first.
pub struct Unit;

impl Cost for Unit {
    type Rank = u32;
    const LEAST: u64 = 1;

    fn traverse<E: Edges, V: Visit>(
        graph: &mut E,
        starts: &[u32],
        visit: impl FnMut(&mut E, V, u64) -> bool,
    ) {
        breadth_first(graph, starts, visit)
    }

    fn traverse_edges(
        graph: &mut impl Edges,
        starts: &[u32],
        goal: u32,
        visit: impl FnMut(u32, u32, bool),
    ) -> Option<Ending> {
        edges_by_levels(graph, starts, goal, visit)
    }
}

/// The cost of a graph whose edges cost 0 or 1. Searches run as 0-1 BFS.
pub struct ZeroOne;

impl Cost for ZeroOne {
    type Rank = u32;
    const LEAST: u64 = 0;

    fn traverse<E: Edges, V: Visit>(
        graph: &mut E,
        starts: &[u32],
        visit: impl FnMut(&mut E, V, u64) -> bool,
    ) {
        zero_one(graph, starts, visit)
    }

    fn traverse_edges(
        graph: &mut impl Edges,
        starts: &[u32],
        goal: u32,
        visit: impl FnMut(u32, u32, bool),
    ) -> Option<Ending> {
        edges_by_sorting(graph, starts, goal, visit)
    }
}

/// The cost of a graph with non-negative weights. Searches run Dijkstra's algorithm.
///
/// A search panics if it has to go as far as a distance of 2^64 - 2.
pub struct Weighted;

impl Cost for Weighted {
    type Rank = u64;
    const LEAST: u64 = 0;

    fn traverse<E: Edges, V: Visit>(
        graph: &mut E,
        starts: &[u32],
        visit: impl FnMut(&mut E, V, u64) -> bool,
    ) {
        dijkstra(graph, starts, visit)
    }

    fn traverse_edges(
        graph: &mut impl Edges,
        starts: &[u32],
        goal: u32,
        visit: impl FnMut(u32, u32, bool),
    ) -> Option<Ending> {
        edges_by_sorting(graph, starts, goal, visit)
    }
}

/// The cost of a graph whose weights may be negative. Of the questions about distances it answers
/// [`signed_distances`](crate::Search::signed_distances), and panics at the others.
pub struct Signed;

impl Cost for Signed {
    type Rank = u64;
    const LEAST: u64 = 0;

    fn weight(cost: u64) -> i128 {
        (cost as i64).into()
    }

    fn assert_unsigned() {
        panic!("this question takes no negative weights: ask `signed_distances`");
    }

    fn traverse<E: Edges, V: Visit>(_: &mut E, _: &[u32], _: impl FnMut(&mut E, V, u64) -> bool) {
        Self::assert_unsigned();
    }

    fn traverse_edges(
        _: &mut impl Edges,
        _: &[u32],
        _: u32,
        _: impl FnMut(u32, u32, bool),
    ) -> Option<Ending> {
        Self::assert_unsigned();
        None
    }
}
