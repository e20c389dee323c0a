//! Depth-first search, on a stack of its own.

use super::walk::Walk;
use crate::graph::{Graph, Seen};

/// What a recursive search would do next.
#[derive(Clone, Copy)]
pub enum Turn {
    Enter(u32),
    /// An edge leads from the present node to this one, which was entered before.
    Meet(u32),
    Leave(u32),
}

/// Searches from each start that no earlier one reached, until `visit` returns true.
#[track_caller]
pub fn depth_first<G: Graph>(walk: &mut Walk<G>, mut visit: impl FnMut(Turn) -> bool) {
    let (graph, mut seen) = (walk.graph, Seen::new(walk.graph));
    // The ends of the edges that are yet to be followed, the next one last.
    let mut pending: Vec<u32> = Vec::new();
    // Each node on the way here, and how many edges were pending when it was entered.
    let mut way: Vec<(u32, usize)> = Vec::new();
    let mut starts = walk.starts.iter().copied();
    loop {
        let turn = match way.last() {
            None => match starts.find(|&start| seen.insert_start(start)) {
                Some(start) => Turn::Enter(start),
                None => break,
            },
            Some(&(node, before)) => {
                match (pending.len() > before).then(|| pending.pop()).flatten() {
                    Some(next) if seen.insert(next) => Turn::Enter(next),
                    Some(next) => Turn::Meet(next),
                    None => Turn::Leave(node),
                }
            }
        };
        if visit(turn) {
            break;
        }
        match turn {
            Turn::Enter(node) => {
                let before = pending.len();
                way.push((node, before));
                graph.steps(&mut walk.space, node, 0, |step| pending.push(step.to));
                pending[before..].reverse();
            }
            Turn::Meet(_) => {}
            Turn::Leave(_) => _ = way.pop(),
        }
    }
}
