//! Dijkstra's algorithm.

use super::frontier::{assert_fits, Frontier};
use super::walk::{Arrival, Walk};
use crate::graph::{Cost, Graph, Weighted};

/// Visits nodes by their distance from the starts, until `visit` returns true.
#[track_caller]
pub fn dijkstra<G: Graph<Cost = Weighted>, V: Copy + Default + From<Arrival> + Into<u32>>(
    walk: &mut Walk<G>,
    mut visit: impl FnMut(&G::Space, V, u64) -> bool,
) {
    let mut frontier = Frontier::<V>::new(walk.count(), &walk.starts);
    while let Some((distance, here)) = frontier.take_nearest(|node| walk.graph.prefetch(node)) {
        if distance > walk.limit {
            return;
        }
        assert_fits(distance);
        if visit(&walk.space, here, distance) {
            return;
        }
        walk.graph.steps(&mut walk.space, here.into(), distance, |step| {
            frontier.relax(Arrival::by_step(here.into(), step), distance, step.cost.amount());
        });
    }
}
