//! The Bellman-Ford algorithm, for weights that may be negative.

use super::explored::Explored;

/// The distance to each place from the first `start_count`, where `weight` gives that of each edge
/// by its position. `None` is a place that a negative cycle leads to.
pub fn bellman_ford(
    graph: &Explored,
    start_count: usize,
    weight: impl Fn(usize) -> i128,
) -> Vec<Option<i128>> {
    let mut distances = vec![i128::MAX; graph.numbers.len()];
    distances[..start_count].fill(0);
    let mut is_due: Vec<bool> = distances.iter().map(|&distance| distance == 0).collect();
    let mut due: Vec<u32> = graph.places().take(start_count).collect();
    // Each round relaxes the edges of the places that have come nearer since their last turn.
    for _round in graph.places() {
        for from in std::mem::take(&mut due) {
            is_due[from as usize] = false;
            for (edge, &to) in graph.positions_of(from).zip(graph.targets_of(from)) {
                let sum = distances[from as usize] + weight(edge);
                if sum < distances[to as usize] {
                    distances[to as usize] = sum;
                    due.extend((!std::mem::replace(&mut is_due[to as usize], true)).then_some(to));
                }
            }
        }
    }
    // A path has fewer edges than there were rounds, so what is still due lies on or after a cycle.
    let mut distances: Vec<Option<i128>> = distances.into_iter().map(Some).collect();
    while let Some(place) = due.pop() {
        if distances[place as usize].take().is_some() {
            due.extend(graph.targets_of(place));
        }
    }
    distances
}
