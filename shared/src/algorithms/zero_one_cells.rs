//! 0-1 breadth-first search where a step costs the node that it enters: the form for the row
//! `fewest walls`.

use super::breadth_first::expand;
use super::queue::Queue;
use super::seen::Seen;
use super::walk::{Arrival, Queued, Walk};
use crate::graphs::cost::ZeroOneCell;
use crate::graphs::Graph;

/// Visits nodes by their distance from the starts, until `visit` returns true.
///
/// All steps into a node cost the same, so none can undercut the first. This is therefore a plain
/// breadth-first search, in which a node that costs 1 waits until no free one is left.
#[track_caller]
pub fn zero_one_cells<G: Graph<Cost = ZeroOneCell>, V: Queued>(
    walk: &mut Walk<G>,
    mut visit: impl FnMut(&G::Space, V, u64) -> bool,
) {
    let (mut seen, mut distance) = (Seen::new(walk.graph), 0);
    let [mut wave, mut free, mut paid] = <[Queue<V>; 3]>::default();
    for &start in &walk.starts {
        wave.push_if(Arrival::at_start(start).into(), seen.insert_start(start));
    }
    while !wave.items().is_empty() && distance <= walk.limit {
        if wave.items().iter().any(|&here| visit(&walk.space, here, distance)) {
            return;
        }
        let width = wave.items().len();
        expand(walk, &mut seen, &mut wave, 0..width, distance);
        for &found in &wave.items()[width..] {
            let is_free = walk.graph.is_free(found.into());
            free.push_if(found, is_free);
            paid.push_if(found, !is_free);
        }
        wave.clear();
        distance += u64::from(free.items().is_empty());
        std::mem::swap(&mut wave, if free.items().is_empty() { &mut paid } else { &mut free });
    }
}
