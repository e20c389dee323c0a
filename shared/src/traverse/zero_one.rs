//! 0-1 breadth-first search.

use super::queue::Queue;
use super::walk::{Arrival, Walk};
use crate::graph::{Cost, Graph, Seen, ZeroOne};

/// How many nodes of a level have their free steps followed together.
const WAVE: usize = 256;

/// Visits nodes by their distance from the starts, until `visit` returns true.
///
/// The textbook's deque is two lists here: a free step leads into this level, and a paid one into
/// the next. A node that waits for the next level is not seen yet, since a free step may undercut it.
#[track_caller]
pub fn zero_one<G: Graph<Cost = ZeroOne>, V: Copy + Default + From<Arrival> + Into<u32>>(
    walk: &mut Walk<G>,
    mut visit: impl FnMut(&G::Space, V, u64) -> bool,
) {
    let (mut seen, mut distance) = (Seen::new(walk.graph), 0);
    let [mut level, mut wave, mut free, mut paid] = <[Queue<V>; 4]>::default();
    for &start in &walk.starts {
        level.push_if(Arrival::at_start(start).into(), seen.insert_start(start));
    }
    while !level.items().is_empty() && distance <= walk.limit {
        // Following the free steps of a few nodes at a time lets a goal end its level early.
        for block in level.items().chunks(WAVE) {
            block.iter().for_each(|&node| wave.push_if(node, true));
            while !wave.items().is_empty() {
                if wave.items().iter().any(|&here| visit(&walk.space, here, distance)) {
                    return;
                }
                (free, paid) = sort_steps(walk, wave.items(), distance, (free, paid));
                free.keep_new(0, &mut seen);
                (wave, free) = (free, wave);
                free.clear();
            }
        }
        paid.keep_new(0, &mut seen);
        (level, paid, distance) = (paid, level, distance + 1);
        paid.clear();
    }
}

/// Adds the steps from `nodes` to the free and the paid ones.
#[inline(never)]
#[track_caller]
fn sort_steps<G: Graph<Cost = ZeroOne>, V: Copy + Default + From<Arrival> + Into<u32>>(
    walk: &mut Walk<G>,
    nodes: &[V],
    distance: u64,
    queues: (Queue<V>, Queue<V>),
) -> (Queue<V>, Queue<V>) {
    let (mut free, mut paid) = queues;
    for from in nodes.iter().map(|&here| here.into()) {
        walk.graph.blind_steps(
            &mut walk.space,
            from,
            distance,
            #[inline(always)]
            |step| {
                let found = Arrival::by_step(from, step).into();
                free.push_if(found, step.cost.amount() == 0);
                paid.push_if(found, step.cost.amount() == 1);
            },
        );
    }
    (free, paid)
}
