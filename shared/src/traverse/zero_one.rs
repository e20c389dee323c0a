//! 0-1 breadth-first search.

use super::edges::{Edges, Visit};
use super::queue::Queue;
use super::seen::Seen;

/// Visits nodes by their distance from `starts`, until `visit` returns true.
///
/// The textbook's deque is two queues here: a free step leads into this level, and a paid one into
/// the next. A node that waits for the next level is not seen yet, since a free step may undercut it.
pub fn zero_one<E: Edges, V: Visit>(
    graph: &mut E,
    starts: &[u32],
    mut visit: impl FnMut(&mut E, V, u64) -> bool,
) {
    let mut seen = Seen::new(graph.node_count());
    let (mut level, mut next) = (Queue::new(), Queue::new());
    starts.iter().for_each(|&start| next.push_if(V::at_start(start), true));
    let mut distance = 0;
    while !next.items().is_empty() {
        level.clear();
        for &waiting in next.items() {
            level.push_if(waiting, seen.insert(waiting.reached()));
        }
        next.clear();
        let mut head = 0;
        while let Some(&here) = level.items().get(head) {
            if visit(graph, here, distance) {
                return;
            }
            graph.walk(
                here.reached(),
                distance,
                #[inline(always)]
                |step| {
                    assert!(step.cost <= 1, "a cost above 1 needs a weighted graph");
                    let (found, is_free) = (V::by_step(here.reached(), step), step.cost == 0);
                    level.push_if(found, seen.insert_if(step.to, step.is_edge & is_free));
                    next.push_if(found, step.is_edge & !is_free);
                },
            );
            head += 1;
        }
        distance += 1;
    }
}
