//! A search of its own from each start.

use super::distances::{rank_of, Distances};
use crate::algorithms::many_starts::{spread, Lanes, LANES};
use crate::algorithms::unsigned::Unsigned;
use crate::algorithms::walk::Walk;
use crate::graphs::kind::{Timed, Timeless};
use crate::graphs::Graph;
use crate::search::{search, Limited, Search};
use crate::space::{Space, Table};

/// In a larger space, the tables of 64 searches would take too much memory.
const MAX_SHARED_SIZE: u32 = 1 << 16;

impl<'g, G: Graph, S, T> Search<'g, G, S, T>
where
    G::Cost: Unsigned,
{
    /// The distances from each start alone, in the order of the starts.
    ///
    /// With unit costs, in a space of up to 65,536 nodes, 64 searches at a time share their walks.
    /// The fewer levels a graph has, the more that gains.
    ///
    /// ```
    /// let path = shared::graph::undirected(1..=3, [(1, 2), (2, 3)]);
    /// let from_each = shared::search_all(&path).distances_from_each();
    /// let sums: Vec<u64> = from_each.map(|from| from.iter().map(|(_, d)| d).sum()).collect();
    /// assert_eq!(sums, [3, 2, 3]);
    /// ```
    #[track_caller]
    pub fn distances_from_each(self) -> impl Iterator<Item = Distances<G::Space, G::Cost>> + 'g {
        let all = self.with_starts();
        // Moves over `Hashed` begin with no node, and may meet any number of them.
        let is_small = all.graph.space().size() > 0 && all.count() <= MAX_SHARED_SIZE;
        let lanes = if G::Cost::LEAST == 1 && is_small { LANES } else { 1 };
        (0..all.starts.len()).step_by(lanes).flat_map(move |first| {
            let batch = anew(&all, &all.starts[first..all.starts.len().min(first + lanes)]);
            match lanes {
                1 => vec![batch.distances()],
                _ => distances_by_lanes(batch.walk),
            }
        })
    }
}

impl<G: Graph, S> Search<'_, G, S, Timeless> {
    /// How many nodes each start reaches, itself included, in the order of the starts.
    ///
    /// 64 searches at a time share their walks.
    ///
    /// ```
    /// let chain = shared::graph::directed(1..=3, [(1, 2), (2, 3)]);
    /// assert_eq!(shared::search_all(&chain).reach_of_each(), [3, 2, 1]);
    /// ```
    #[track_caller]
    pub fn reach_of_each(self) -> Vec<usize> {
        let all = self.with_starts();
        let mut counts = vec![0; all.starts.len()];
        for (starts, counts) in all.starts.chunks(LANES).zip(counts.chunks_mut(LANES)) {
            let count = |_, lanes: Lanes, _| lanes.for_each(|lane| counts[lane] += 1);
            spread(&mut anew(&all, starts).walk, count);
        }
        counts
    }
}

impl<G: Graph, S> Search<'_, G, S, Limited>
where
    G::Cost: Unsigned,
{
    /// How many nodes each start reaches within the limit.
    pub fn reach_of_each(self) -> Vec<usize> {
        self.distances_from_each().map(|from| from.by_number().count()).collect()
    }
}

impl<G: Graph, S> Search<'_, G, S, Timed>
where
    G::Cost: Unsigned,
{
    /// How many nodes each start reaches by timed moves.
    pub fn reach_of_each(self) -> Vec<usize> {
        self.within(u64::MAX).reach_of_each()
    }
}

/// The same search from some of its starts, with nothing else met yet.
fn anew<'g, G: Graph>(all: &Walk<'g, G>, starts: &[u32]) -> Search<'g, G> {
    let mut some = search(all.graph, starts.iter().map(|&start| all.space.node(start)));
    some.walk.limit = all.limit;
    some
}

fn distances_by_lanes<G: Graph>(mut walk: Walk<G>) -> Vec<Distances<G::Space, G::Cost>>
where
    G::Cost: Unsigned,
{
    let mut tables: Vec<_> = walk.starts.iter().map(|_| Table::new(walk.count())).collect();
    spread(&mut walk, |node, lanes, steps| {
        let (tables, rank) = (&mut tables[..], rank_of(steps));
        lanes.for_each(|lane| tables[lane][node] = rank);
    });
    tables.into_iter().map(|ranks| Distances { space: walk.space.clone(), ranks }).collect()
}
