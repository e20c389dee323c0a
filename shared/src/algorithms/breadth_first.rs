//! Breadth-first search.

use super::queue::Queue;
use super::seen::Seen;
use super::walk::{Arrival, Queued, Walk};
use crate::graphs::Graph;
use std::ops::Range;

/// How many nodes are expanded before their finds are visited, so that a goal ends its level early.
const BLOCK: usize = 64;

/// Visits nodes by their number of steps from the starts, until `visit` returns true.
#[track_caller]
pub fn breadth_first<G: Graph, V: Queued>(
    walk: &mut Walk<G>,
    mut visit: impl FnMut(&G::Space, V, u64) -> bool,
) {
    let (mut seen, mut queue, mut distance) = (Seen::new(walk.graph), Queue::<V>::default(), 0);
    for &start in &walk.starts {
        queue.push_if(Arrival::at_start(start).into(), seen.insert_start(start));
    }
    if queue.items().iter().any(|&start| visit(&walk.space, start, 0)) {
        return;
    }
    while !queue.items().is_empty() && distance < walk.limit {
        let width = queue.items().len();
        for first in (0..width).step_by(BLOCK) {
            let (block, known) = (first..width.min(first + BLOCK), queue.items().len());
            queue.items()[block.clone()].iter().for_each(|&here| walk.graph.prefetch(here.into()));
            expand(walk, &mut seen, &mut queue, block, distance);
            if queue.items()[known..].iter().any(|&found| visit(&walk.space, found, distance + 1)) {
                return;
            }
        }
        queue.discard(width);
        distance += 1;
    }
}

/// Leaves the nodes at some `positions` of the queue, as far as it has or gets them, and queues their
/// neighbours that are not `seen`.
#[inline]
#[track_caller]
pub fn expand<G: Graph, V: Queued>(
    walk: &mut Walk<G>,
    seen: &mut Seen<G>,
    queue: &mut Queue<V>,
    positions: Range<usize>,
    distance: u64,
) {
    let Some(flags) = seen.flags() else {
        return expand_by(walk, |to| seen.insert(to), queue, positions, distance);
    };
    let (known, insert) =
        (queue.items().len(), move |to| !std::mem::replace(&mut flags[to as usize], true));
    expand_by(walk, insert, queue, positions, distance);
    seen.note(&queue.items()[known..]);
}

/// Left on its own, this loop has all registers to itself.
#[inline(never)]
#[track_caller]
fn expand_by<G: Graph, V: Queued>(
    walk: &mut Walk<G>,
    mut insert: impl FnMut(u32) -> bool,
    queue: &mut Queue<V>,
    positions: Range<usize>,
    distance: u64,
) {
    let mut own = std::mem::take(queue);
    for position in positions {
        let Some(from) = own.items().get(position).map(|&here| here.into()) else { break };
        walk.graph.blind_steps(
            &mut walk.space,
            from,
            distance,
            #[inline(always)]
            |step| own.push_if(Arrival::by_step(from, step).into(), insert(step.to)),
        );
    }
    *queue = own;
}
