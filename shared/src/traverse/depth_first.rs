//! Depth-first search, on a stack of its own.

use super::edges::Edges;
use super::seen::Seen;

/// What a recursive search would do next.
#[derive(Clone, Copy)]
pub enum Turn {
    Enter(u32),
    /// An edge leads from the present node to this one, which was entered before.
    Meet(u32),
    Leave(u32),
}

/// Searches from each of `starts` that no earlier one reached, until `visit` returns true.
pub fn depth_first(graph: &mut impl Edges, starts: &[u32], mut visit: impl FnMut(Turn) -> bool) {
    let mut seen = Seen::new(graph.node_count());
    // The ends of the edges that are yet to be followed, the next one last.
    let mut pending: Vec<u32> = Vec::new();
    // Each node on the way here, and how many edges were pending when it was entered.
    let mut way: Vec<(u32, usize)> = Vec::new();
    for &start in starts {
        pending.push(start);
        while !pending.is_empty() || !way.is_empty() {
            let turn = match way.last() {
                Some(&(node, before)) if pending.len() == before => {
                    way.pop();
                    Turn::Leave(node)
                }
                _ => match pending.pop() {
                    Some(node) if seen.insert(node) => Turn::Enter(node),
                    Some(node) if !way.is_empty() => Turn::Meet(node),
                    _ => break,
                },
            };
            if visit(turn) {
                return;
            }
            if let Turn::Enter(node) = turn {
                let before = pending.len();
                way.push((node, before));
                graph.walk(node, 0, |step| pending.extend(step.is_edge.then_some(step.to)));
                pending[before..].reverse();
            }
        }
    }
}
