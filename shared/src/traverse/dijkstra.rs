//! Dijkstra's algorithm.

use super::edges::{Edges, Visit};
use super::frontier::Frontier;

/// Visits nodes by their distance from `starts`, until `visit` returns true.
pub fn dijkstra<E: Edges, V: Visit>(
    graph: &mut E,
    starts: &[u32],
    mut visit: impl FnMut(&mut E, V, u64) -> bool,
) {
    let mut frontier = Frontier::new(graph.node_count(), starts);
    while let Some((distance, nearest)) = frontier.take_nearest() {
        if visit(graph, nearest, distance) {
            return;
        }
        graph.walk(nearest.reached(), distance, |step| {
            frontier.relax(nearest.reached(), distance, step);
        });
    }
}
