//! Breadth-first search, a level at a time.

use crate::{graph::*, search::*, Space};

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
    type Counting = Self;

    fn traverse<G: Graph>(
        search: &mut Search<G>,
        mut settle: impl FnMut(&G::Space, usize, u64) -> bool,
        mut link: impl FnMut(usize, usize, bool),
    ) -> Option<u64> {
        let Search { graph, space, starts } = search;
        let mut marks = vec![UNSEEN; space.size()];
        let (mut level, mut next, mut distance) = (starts.clone(), vec![], 0);
        while !level.is_empty() {
            level.retain(|&i| std::mem::replace(&mut marks[i as usize], FINAL) < FINAL);
            if level.iter().any(|&i| settle(space, i as _, distance)) {
                return Some(distance);
            }
            graph.edges(space, &level, |from, to, _| {
                let mark = G::Space::entry(&mut marks, to);
                if *mark < FINAL {
                    link(from, to, *mark == UNSEEN);
                }
                if *mark == UNSEEN {
                    *mark = QUEUED;
                    next.push(to as _);
                }
            });
            (level, next, distance) = (next, level, distance + 1);
            next.clear();
        }
        None
    }
}
