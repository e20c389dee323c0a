//! Which traversal each kind of cost gets.

use super::breadth_first::breadth_first;
use super::dijkstra::dijkstra;
use super::path_counts::{ways_by_levels, ways_by_sorting, Shortest};
use super::walk::{Queued, Walk};
use super::zero_one_bfs::zero_one_bfs;
use super::zero_one_cells::zero_one_cells;
use crate::graphs::cost::{Cost, Unit, Weighted, ZeroOne, ZeroOneCell};
use crate::graphs::Graph;
use crate::io::Result;
use std::convert::TryFrom;

/// A cost that is never negative, so that nodes can be visited nearest first.
pub trait Unsigned: Cost<Value = u64> {
    /// An integer type that holds any distance plus one.
    type Rank: Copy + Default + Into<u64> + TryFrom<u64>;

    /// What an edge costs at least.
    const LEAST: u64;

    /// Visits each node within the limit, nearest first, until `visit` returns true. It gets the
    /// node and its distance.
    #[track_caller]
    fn traverse<G: Graph<Cost = Self>, V: Queued>(
        walk: &mut Walk<G>,
        visit: impl FnMut(&G::Space, V, u64) -> bool,
    );

    /// The shortest paths to `goal`, counted with `add`.
    ///
    /// It has no default, since that would bring the general count into submissions with unit costs.
    #[track_caller]
    fn count_ways<G: Graph<Cost = Self>>(
        walk: &mut Walk<G>,
        goal: u32,
        add: impl Fn(u64, u64) -> u64,
    ) -> Result<Option<Shortest>>;
}

impl Unsigned for Unit {
    type Rank = u32;
    const LEAST: u64 = 1;

    fn traverse<G: Graph<Cost = Self>, V: Queued>(
        walk: &mut Walk<G>,
        visit: impl FnMut(&G::Space, V, u64) -> bool,
    ) {
        breadth_first(walk, visit)
    }

    fn count_ways<G: Graph<Cost = Self>>(
        walk: &mut Walk<G>,
        goal: u32,
        add: impl Fn(u64, u64) -> u64,
    ) -> Result<Option<Shortest>> {
        Ok(ways_by_levels(walk, goal, add))
    }
}

impl Unsigned for ZeroOne {
    type Rank = u32;
    const LEAST: u64 = 0;

    fn traverse<G: Graph<Cost = Self>, V: Queued>(
        walk: &mut Walk<G>,
        visit: impl FnMut(&G::Space, V, u64) -> bool,
    ) {
        zero_one_bfs(walk, visit)
    }

    fn count_ways<G: Graph<Cost = Self>>(
        walk: &mut Walk<G>,
        goal: u32,
        add: impl Fn(u64, u64) -> u64,
    ) -> Result<Option<Shortest>> {
        ways_by_sorting(walk, goal, add)
    }
}

impl Unsigned for ZeroOneCell {
    type Rank = u32;
    const LEAST: u64 = 0;

    fn traverse<G: Graph<Cost = Self>, V: Queued>(
        walk: &mut Walk<G>,
        visit: impl FnMut(&G::Space, V, u64) -> bool,
    ) {
        zero_one_cells(walk, visit)
    }

    fn count_ways<G: Graph<Cost = Self>>(
        walk: &mut Walk<G>,
        goal: u32,
        add: impl Fn(u64, u64) -> u64,
    ) -> Result<Option<Shortest>> {
        ways_by_sorting(walk, goal, add)
    }
}

impl Unsigned for Weighted {
    type Rank = u64;
    const LEAST: u64 = 0;

    fn traverse<G: Graph<Cost = Self>, V: Queued>(
        walk: &mut Walk<G>,
        visit: impl FnMut(&G::Space, V, u64) -> bool,
    ) {
        dijkstra(walk, visit)
    }

    fn count_ways<G: Graph<Cost = Self>>(
        walk: &mut Walk<G>,
        goal: u32,
        add: impl Fn(u64, u64) -> u64,
    ) -> Result<Option<Shortest>> {
        ways_by_sorting(walk, goal, add)
    }
}
