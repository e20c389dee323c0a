//! A graph in which each node has one successor, as a forest.

use super::source::EdgeSource;
use super::walk::Walk;
use crate::graphs::Graph;
use crate::space::{Places, Space, Table};

/// Each cycle is cut at one edge. Its tail becomes a root, and every other node hangs from its successor.
pub struct CutCycles {
    /// Each node comes after its parent.
    pub places: Places,
    /// A root is its own.
    pub parents: Vec<u32>,
    /// For each place, the successor of its root. The way up from there is the cycle.
    pub restarts: Vec<u32>,
}

#[track_caller]
pub fn cut_cycles<G: Graph>(walk: &mut Walk<G>) -> CutCycles {
    let (mut places, mut is_met) = (Places::new(walk.count(), &[]), Table::new(walk.count()));
    let (mut parents, mut restarts, mut path) = (Vec::new(), Vec::new(), Vec::new());
    for mut node in std::mem::take(&mut walk.starts) {
        if is_met[node] {
            continue;
        }
        while !std::mem::replace(&mut is_met[node], true) {
            path.push(node);
            node = only_successor(walk, node);
        }
        // A node that was met and has no place yet is on this path. Then the path ends in a new cycle.
        let mut parent = places.of(node);
        for passed in path.drain(..).rev() {
            let place = places.enter(passed);
            parents.push(parent.replace(place).unwrap_or(place));
        }
        let end = places.enter(node);
        restarts.resize(parents.len(), restarts.get(end as usize).copied().unwrap_or(end));
    }
    CutCycles { places, parents, restarts }
}

#[track_caller]
fn only_successor<G: Graph>(walk: &mut Walk<G>, node: u32) -> u32 {
    let (mut successor, mut count) = (node, 0);
    walk.edges_from(node, 0, |step| (successor, count) = (step.to, count + 1));
    assert!(
        count == 1,
        "each node needs one successor, but {} has {}. One that stays put needs an edge to itself",
        G::Space::show(&walk.space.node(node)),
        count
    );
    successor
}
