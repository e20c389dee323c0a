//! The edges of all shortest paths, in an order fit for counting, at any cost.

use crate::{graph::Graph, search::Cost, Search, Space};

/// The search of `C`, with the promise of [`Cost::Counting`].
///
/// With free edges, a node can be settled before all its ways are known. So this first finds the
/// distances, and then walks the edges that agree with them in topological order.
pub struct InOrder<C>(C);

impl<C: Cost> Cost for InOrder<C> {
    type Stored = C::Stored;
    type Counting = Self;

    fn traverse<G: Graph>(
        search: &mut Search<G>,
        mut settle: impl FnMut(&G::Space, usize, u64) -> bool,
        mut link: impl FnMut(usize, usize, bool),
    ) -> Option<u64> {
        let (mut nodes, mut distances) = (vec![], vec![None; search.space.size()]);
        let mut found = None;
        // Nodes as far as the goal may still lead to it, for free.
        let note = |space: &_, node, distance| {
            if found.is_some_and(|(_, length)| length < distance) {
                return true;
            }
            if found.is_none() && settle(space, node, distance) {
                found = Some((node, distance));
            }
            nodes.push(node as u32);
            *G::Space::entry(&mut distances, node) = Some(distance);
            false
        };
        C::traverse(search, note, |_, _, _| {});

        let Search { graph, space, .. } = search;
        let shortest = |from: usize, to: usize, cost| {
            let sum = distances[from].and_then(|distance: u64| distance.checked_add(cost));
            sum.is_some() && distances.get(to) == Some(&sum)
        };
        let mut awaited = vec![0usize; distances.len()];
        graph.edges(space, &nodes, |from, to, cost| {
            if shortest(from, to, cost) {
                awaited[to] += 1;
            }
        });
        let mut ready: Vec<u32> =
            nodes.iter().copied().filter(|&node| awaited[node as usize] == 0).collect();
        while let Some(node) = ready.pop() {
            graph.edges(space, &[node], |from, to, cost| {
                if shortest(from, to, cost) {
                    link(from, to, false);
                    awaited[to] -= 1;
                    ready.extend((awaited[to] == 0).then_some(to as u32));
                }
            });
        }
        // What still waits lies on or after a cycle.
        found.map(|(goal, length)| if awaited[goal] > 0 { u64::MAX } else { length })
    }
}
