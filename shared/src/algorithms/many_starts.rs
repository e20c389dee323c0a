//! Up to 64 breadth-first searches at once, one in each bit of a word: the form for the row
//! `all pairs`.
//!
//! Searches that reach a node at the same distance share the walk over its edges.

use super::queue::Queue;
use super::walk::Walk;
use crate::graphs::edge::Step;
use crate::graphs::Graph;
use crate::space::Table;

/// How many searches run together.
pub const LANES: usize = u64::BITS as usize;

/// A level is wide if it holds one in this many nodes.
const WIDE: usize = 16;

/// Searches from each start, with every edge as one step. Calls `visit(node, lanes, steps)`
/// with the searches in which `node` lies so many steps from the start.
#[track_caller]
pub fn spread<G: Graph>(walk: &mut Walk<G>, mut visit: impl FnMut(u32, Lanes, u64)) {
    // For each node, the lanes that have reached it, and those that the last step offered to it.
    let mut reached = Table::<u64>::new(walk.count());
    let mut offered = Table::<u64>::new(walk.count());
    let (mut candidates, mut level) = (Queue::default(), Vec::new());
    for (lane, &start) in walk.starts.iter().enumerate() {
        candidates.push_if(start, offered[start] == 0);
        offered[start] |= 1 << lane;
    }
    let mut steps = 0;
    while !candidates.items().is_empty() {
        for &node in candidates.items() {
            let fresh = std::mem::take(&mut offered[node]) & !reached[node];
            if fresh != 0 {
                reached[node] |= fresh;
                level.push((node, fresh));
                visit(node, Lanes(fresh), steps);
            }
        }
        candidates.clear();
        if steps == walk.limit {
            return;
        }
        // After a wide level, scanning all nodes in order misses the cache less often than collecting
        // them edge by edge.
        let is_wide = level.len() > walk.count() as usize / WIDE;
        for (node, lanes) in level.drain(..) {
            walk.graph.steps(&mut walk.space, node, steps, |Step { to, .. }| {
                let offers = &mut offered[to];
                if !is_wide {
                    candidates.push_if(to, *offers == 0);
                }
                *offers |= lanes;
            });
        }
        if is_wide {
            offered.entries().for_each(|(node, offers)| candidates.push_if(node, offers != 0));
        }
        steps += 1;
    }
}

/// A set of searches, which yields their positions among the starts.
pub struct Lanes(u64);

impl Iterator for Lanes {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let (lowest, below) = (self.0.trailing_zeros(), self.0.checked_sub(1)?);
        self.0 &= below;
        Some(lowest as usize)
    }
}
