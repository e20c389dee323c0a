//! 0-1 breadth-first search.

use crate::bfs::{FINAL, QUEUED, UNSEEN};
use crate::{graph::Graph, in_order::InOrder, search::Cost, Search, Space};

/// The cost of a graph whose edges cost 0 or 1. Searches run as 0-1 BFS.
pub struct ZeroOne;

impl Cost for ZeroOne {
    type Stored = u32;
    type Counting = InOrder<Self>;

    /// A free edge adds its end to the level being walked, even if that node is already queued
    /// for the next. So a queued node is final only once its level begins.
    fn traverse<G: Graph>(
        search: &mut Search<G>,
        mut settle: impl FnMut(&G::Space, usize, u64) -> bool,
        mut link: impl FnMut(usize, usize, bool),
    ) -> Option<u64> {
        let Search { graph, space, starts } = search;
        let mut marks = vec![UNSEEN; space.size()];
        // Room that is never touched is free, and growing into it copies nothing.
        let [mut level, mut next] = [0; 2].map(|_| Vec::with_capacity(marks.len().min(1 << 20)));
        level.extend_from_slice(starts);
        let (mut batch, mut free, mut distance) = (vec![], vec![], 0);
        while !level.is_empty() {
            level.retain(|&node| std::mem::replace(&mut marks[node as usize], FINAL) < FINAL);
            if level.iter().any(|&node| settle(space, node as _, distance)) {
                return Some(distance);
            }
            // Each block is followed along free edges to the end, so a goal there is met early.
            for block in level.chunks(1024) {
                batch.extend_from_slice(block);
                while !batch.is_empty() {
                    graph.edges(space, &batch, |from, to, cost| {
                        assert!(cost < 2, "a cost of {cost} needs a weighted graph");
                        let mark = G::Space::entry(&mut marks, to);
                        let (better, queue) =
                            if cost == 0 { (FINAL, &mut free) } else { (QUEUED, &mut next) };
                        if *mark < better {
                            *mark = better;
                            queue.push(to as _);
                            link(from, to, true);
                        }
                    });
                    if free.iter().any(|&node| settle(space, node as _, distance)) {
                        return Some(distance);
                    }
                    (batch, free) = (free, batch);
                    free.clear();
                }
            }
            (level, next, distance) = (next, level, distance + 1);
            next.clear();
        }
        None
    }
}
