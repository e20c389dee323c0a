//! Breadth-first search.

use super::queue::Queue;
use super::walk::{Arrival, Walk};
use crate::graph::{Graph, Seen};
use std::ops::Range;

/// How many nodes are walked before their finds are visited, so that a goal ends its level early.
const BLOCK: usize = 64;
/// Beyond this many nodes the flags outgrow the cache, and a closure's moves are checked in batches.
const VAST: u32 = 1 << 20;

/// Visits nodes by their number of steps from the starts, until `visit` returns true.
#[track_caller]
pub fn breadth_first<G: Graph, V: Copy + Default + From<Arrival> + Into<u32>>(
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
    let is_vast = !G::KNOWS_REVERSE && walk.count() > VAST;
    while !queue.items().is_empty() && distance < walk.limit {
        let width = queue.items().len();
        for first in (0..width).step_by(BLOCK) {
            let (block, known) = (first..width.min(first + BLOCK), queue.items().len());
            queue.items()[block.clone()].iter().for_each(|&here| walk.graph.prefetch(here.into()));
            if is_vast {
                expand_by(walk, |_| true, &mut queue, block, distance, |_, _| {});
                queue.keep_new(known, &mut seen);
            } else {
                expand(walk, &mut seen, &mut queue, block, distance, |_, _| {});
            }
            if queue.items()[known..].iter().any(|&found| visit(&walk.space, found, distance + 1)) {
                return;
            }
        }
        queue.discard(width);
        distance += 1;
    }
}

/// Walks the nodes at some `places` of the queue, as far as it has or gets them, and queues those
/// that they lead to and that are not `seen`. `watch` gets both ends of each step.
#[inline]
#[track_caller]
pub fn expand<G: Graph, V: Copy + Default + From<Arrival> + Into<u32>>(
    walk: &mut Walk<G>,
    seen: &mut Seen<G>,
    queue: &mut Queue<V>,
    places: Range<usize>,
    distance: u64,
    watch: impl FnMut(u32, u32),
) {
    let Some(flags) = seen.flags() else {
        return expand_by(walk, |to| seen.insert(to), queue, places, distance, watch);
    };
    let (known, insert) =
        (queue.items().len(), move |to| !std::mem::replace(&mut flags[to as usize], true));
    expand_by(walk, insert, queue, places, distance, watch);
    seen.note(&queue.items()[known..]);
}

/// Left on its own, this loop has all registers to itself.
#[inline(never)]
#[track_caller]
fn expand_by<G: Graph, V: Copy + Default + From<Arrival> + Into<u32>>(
    walk: &mut Walk<G>,
    mut insert: impl FnMut(u32) -> bool,
    queue: &mut Queue<V>,
    places: Range<usize>,
    distance: u64,
    mut watch: impl FnMut(u32, u32),
) {
    let mut own = std::mem::take(queue);
    for place in places {
        let Some(from) = own.items().get(place).map(|&here| here.into()) else { break };
        walk.graph.blind_steps(
            &mut walk.space,
            from,
            distance,
            #[inline(always)]
            |step| {
                watch(from, step.to);
                own.push_if(Arrival::by_step(from, step).into(), insert(step.to));
            },
        );
    }
    *queue = own;
}
