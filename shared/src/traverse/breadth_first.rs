//! Breadth-first search, a level at a time.

use super::edges::{Edges, Visit};
use super::queue::Queue;
use super::seen::Seen;

/// How many nodes are walked before their finds are visited, so that a goal ends its level early.
const BLOCK: usize = 64;

/// Visits nodes by their number of steps from `starts`, until `visit` returns true.
pub fn breadth_first<E: Edges, V: Visit>(
    graph: &mut E,
    starts: &[u32],
    mut visit: impl FnMut(&mut E, V, u64) -> bool,
) {
    let mut seen = Seen::new(graph.node_count());
    let (mut level, mut next) = (Queue::new(), Queue::new());
    for &start in starts {
        level.push_if(V::at_start(start), seen.insert(start));
    }
    if level.items().iter().any(|&start| visit(graph, start, 0)) {
        return;
    }
    let mut distance = 0;
    while !level.items().is_empty() {
        for block in level.items().chunks(BLOCK) {
            let visited = next.items().len();
            block.iter().for_each(|here| graph.warm_up(here.reached()));
            for from in block.iter().map(|here| here.reached()) {
                graph.walk(
                    from,
                    distance,
                    #[inline(always)]
                    |step| {
                        next.push_if(V::by_step(from, step), seen.insert_if(step.to, step.is_edge));
                    },
                );
            }
            if next.items()[visited..].iter().any(|&found| visit(graph, found, distance + 1)) {
                return;
            }
        }
        (level, next) = (next, level);
        next.clear();
        distance += 1;
    }
}
