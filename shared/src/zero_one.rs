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
        mut link: impl FnMut(usize, usize),
    ) -> Option<u64> {
        let Search { graph, space, starts } = search;
        let mut marks = vec![UNSEEN; space.size()];
        let (mut level, mut next) = (starts.clone(), vec![]);
        let mut distance = 0;
        while !level.is_empty() {
            level.retain(|&node| std::mem::replace(&mut marks[node as usize], FINAL) != FINAL);
            let mut done = 0;
            while let Some(&from) = level.get(done) {
                if settle(space, from as usize, distance) {
                    return Some(distance);
                }
                graph.edges(space, &[from], |from, to, cost| {
                    assert!(cost < 2, "a 0-1 edge costs {cost}");
                    let mark = G::Space::entry(&mut marks, to);
                    let (better, queue) =
                        if cost == 0 { (FINAL, &mut level) } else { (QUEUED, &mut next) };
                    if *mark < better {
                        *mark = better;
                        queue.push(to as u32);
                        link(from, to);
                    }
                });
                done += 1;
            }
            (level, next, distance) = (next, level, distance + 1);
            next.clear();
        }
        None
    }
}
