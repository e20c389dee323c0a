//! Bridges and cut vertices, by low links.

use super::depth_first::{two_way_depth_first, Turn};
use super::walk::Walk;
use crate::graphs::kind::Directions;
use crate::graphs::Graph;

/// Where a graph is split.
#[derive(Clone, Copy)]
pub enum At {
    Bridges,
    CutVertices,
}

/// Cuts off each subtree of a depth-first search that hangs by a bridge, or from a cut vertex. `visit`
/// gets its parent, or `None` at a root, and what is left of the subtree, its root first.
#[track_caller]
pub fn split<G: Graph>(walk: &mut Walk<G>, at: At, mut visit: impl FnMut(Option<u32>, &[u32])) {
    let graph = walk.graph;
    assert!(graph.directions() != Directions::One, "a move cannot be undone in {:?}", walk.space);
    assert!(
        !walk.starts.iter().any(|&start| graph.is_wall(start)),
        "the start is a wall: make it open"
    );
    two_way_depth_first(walk, |turn, open| {
        if let Turn::Leave(here, parent) = turn {
            let is_cut = parent.map_or(true, |parent| match at {
                At::Bridges => here.low > parent.rank,
                At::CutVertices => here.low >= parent.rank,
            });
            if is_cut {
                visit(parent.map(|parent| parent.node), open.close(here.rank).as_slice());
            }
        }
        false
    });
}
