//! Breadth-first search, a level at a time.

use crate::graph::Graph;
use crate::search::{Cost, Search};
use crate::table::entry;
use crate::Space;

/// The mark of a node that no edge has reached.
pub const UNSEEN: u8 = 0;
/// The mark of a node that waits for the next level.
pub const QUEUED: u8 = 1;
/// The mark of a node whose distance is known.
pub const FINAL: u8 = 2;

/// The cost of a graph whose edges all cost 1. Searches run breadth first.
pub struct Unit;

impl Cost for Unit {
    type Stored = u32;

    /// Here `link` sees every edge of every shortest path, a whole level before the next.
    fn traverse<G: Graph>(
        search: &mut Search<G>,
        mut settle: impl FnMut(&G::Space, usize, u64) -> bool,
        mut link: impl FnMut(usize, usize),
    ) {
        let Search { graph, space, starts } = search;
        let mut marks = vec![UNSEEN; space.size()];
        let (mut level, mut next) = (starts.clone(), Vec::new());
        level.retain(|&node| std::mem::replace(&mut marks[node as usize], FINAL) == UNSEEN);
        for distance in 0.. {
            for &node in &level {
                marks[node as usize] = FINAL;
                if settle(space, node as usize, distance) {
                    return;
                }
            }
            for block in level.chunks(64) {
                graph.prefetch(block);
                for &from in block {
                    graph.edges(space, from as usize, |to, _| {
                        let mark = entry::<G::Space, _>(&mut marks, to);
                        if *mark != FINAL {
                            link(from as usize, to);
                        }
                        if *mark == UNSEEN {
                            *mark = QUEUED;
                            next.push(to as u32);
                        }
                    });
                }
            }
            if next.is_empty() {
                return;
            }
            (level, next) = (next, level);
            next.clear();
        }
    }
}
