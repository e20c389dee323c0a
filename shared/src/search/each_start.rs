//! A search of its own from each start.

use super::distances::{rank_of, Distances};
use super::{search, Search};
use crate::graph::Graph;
use crate::space::Numbering;
use crate::traverse::{spread, Cost, Edges, Table, LANES};

/// In a larger space, the tables of 64 searches would take too much memory.
const MAX_SHARED_SIZE: u32 = 1 << 16;

impl<'g, G: Graph> Search<'g, G> {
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
    pub fn distances_from_each(mut self) -> impl Iterator<Item = Distances<G>> + 'g {
        let is_small = !G::IS_OPEN_ENDED && self.node_count() <= MAX_SHARED_SIZE;
        let lanes = if G::Cost::LEAST == 1 && is_small { LANES } else { 1 };
        let starts = self.take_starts();
        (0..starts.len()).step_by(lanes).flat_map(move |first| {
            let batch = self.anew(&starts[first..starts.len().min(first + lanes)]);
            if lanes == 1 {
                vec![batch.distances()]
            } else {
                batch.distances_by_lanes()
            }
        })
    }

    /// How many nodes each start reaches, itself included, in the order of the starts.
    ///
    /// 64 searches at a time share their walks, unless costs matter to a limit or to timed moves.
    ///
    /// ```
    /// let chain = shared::graph::directed(1..=3, [(1, 2), (2, 3)]);
    /// assert_eq!(shared::search_all(&chain).reach_of_each(), [3, 2, 1]);
    /// ```
    pub fn reach_of_each(mut self) -> Vec<usize> {
        if G::Cost::LEAST == 0 && !self.is_timeless() {
            return self.distances_from_each().map(|from| from.by_number().count()).collect();
        }
        let starts = self.take_starts();
        let mut counts = vec![0; starts.len()];
        for (starts, counts) in starts.chunks(LANES).zip(counts.chunks_mut(LANES)) {
            let mut batch = self.anew(starts);
            let starts = batch.take_starts();
            spread(&mut batch, &starts, |_, lanes, _| lanes.for_each(|lane| counts[lane] += 1));
        }
        counts
    }

    /// The same search from some of its starts, with nothing else met yet.
    fn anew(&self, starts: &[u32]) -> Self {
        let starts = starts.iter().map(|&start| self.numbering.node(start));
        search(self.graph, starts).within(self.limit)
    }

    fn distances_by_lanes(mut self) -> Vec<Distances<G>> {
        let starts = self.take_starts();
        let mut tables: Vec<_> = starts.iter().map(|_| Table::new(self.node_count())).collect();
        spread(&mut self, &starts, |node, lanes, steps| {
            let (tables, rank) = (&mut tables[..], rank_of(steps));
            lanes.for_each(|lane| tables[lane][node] = rank);
        });
        let numbering = &self.numbering;
        tables.into_iter().map(|ranks| Distances { numbering: numbering.clone(), ranks }).collect()
    }
}
