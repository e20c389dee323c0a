//! The edges of shortest paths. Those into a node come before those out of it.

use super::edges::{Edges, Step};
use super::frontier::Frontier;
use super::table::Table;

/// A goal that was reached.
pub struct Ending {
    pub distance: u64,
    /// Whether a cycle of cost 0 lies on a shortest path, so that not all edges could be visited.
    pub is_endless: bool,
}

/// Where every edge costs 1, they are those from one level into the next.
pub fn edges_by_levels(
    graph: &mut impl Edges,
    starts: &[u32],
    goal: u32,
    mut visit: impl FnMut(u32, u32, bool),
) -> Option<Ending> {
    // Each distance plus one.
    let mut ranks = Table::<u32>::new(graph.node_count());
    let (mut level, mut rank) = (starts.to_vec(), 1);
    level.retain(|&start| std::mem::replace(&mut ranks[start], rank) == 0);
    while ranks[goal] == 0 && !level.is_empty() {
        for from in std::mem::take(&mut level) {
            graph.walk(from, u64::from(rank - 1), |Step { to, is_edge, .. }| {
                let known = &mut ranks[to];
                if is_edge && *known == 0 {
                    *known = rank + 1;
                    level.push(to);
                    visit(from, to, true);
                } else if is_edge && *known == rank + 1 {
                    visit(from, to, false);
                }
            });
        }
        rank += 1;
    }
    Some(Ending { distance: u64::from(ranks[goal]).checked_sub(1)?, is_endless: false })
}

/// A free edge may lead into a node that has been walked. So the edges are gathered first, and a
/// node's turn comes once no edge into it is awaited.
pub fn edges_by_sorting(
    graph: &mut impl Edges,
    starts: &[u32],
    goal: u32,
    mut visit: impl FnMut(u32, u32, bool),
) -> Option<Ending> {
    let (distance, mut edges) = tight_edges(graph, starts, goal)?;
    edges.sort_unstable_by_key(|edge| edge.from);
    let mut awaited = Table::<u64>::new(graph.node_count());
    edges.iter().for_each(|edge| awaited[edge.to] += 1);
    let mut ready: Vec<u32> = starts.iter().copied().filter(|&node| awaited[node] == 0).collect();
    ready.sort_unstable();
    ready.dedup();
    while let Some(node) = ready.pop() {
        let first = edges.partition_point(|edge| edge.from < node);
        for &TightEdge { from, to, .. } in
            edges[first..].iter().take_while(|edge| edge.from == node)
        {
            visit(from, to, false);
            awaited[to] -= 1;
            ready.extend((awaited[to] == 0).then_some(to));
        }
    }
    Some(Ending { distance, is_endless: awaited[goal] > 0 })
}

/// An edge that leads to its end by a shortest way.
pub struct TightEdge {
    pub from: u32,
    pub to: u32,
    pub cost: u64,
}

/// The distance to `goal`, and the tight edges from all nodes that are no farther, nearest first.
pub fn tight_edges(
    graph: &mut impl Edges,
    starts: &[u32],
    goal: u32,
) -> Option<(u64, Vec<TightEdge>)> {
    let (mut frontier, mut edges) = (Frontier::new(graph.node_count(), starts), Vec::new());
    while let Some((distance, node)) = frontier.take_nearest() {
        if frontier.known_distance(goal).is_some_and(|length| length < distance) {
            break;
        }
        graph.walk(node, distance, |step| {
            let sum = distance.saturating_add(step.cost);
            frontier.relax(node, distance, step);
            if step.is_edge && frontier.known_distance(step.to) == Some(sum) {
                edges.push(TightEdge { from: node, to: step.to, cost: step.cost });
            }
        });
    }
    let through = |edge: &TightEdge| frontier.known_distance(edge.from)?.checked_add(edge.cost);
    edges.retain(|edge| frontier.known_distance(edge.to) == through(edge));
    Some((frontier.known_distance(goal)?, edges))
}
