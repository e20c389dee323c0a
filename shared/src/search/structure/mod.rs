//! The questions about the shape of a graph, or of the part that the starts reach.

mod bridges;
mod colours;
pub mod components;
pub mod condensation;
mod cycle;
mod depth_order;
mod euler;
pub mod fold;
pub mod matching;
mod negative_cycle;
pub mod spanning;
mod strong;
pub mod successors;
mod topological;

use super::Search;
use crate::algorithms::walk::Walk;
use crate::graphs::Graph;
use crate::space::Space;

impl<'g, G: Graph, S, T> Search<'g, G, S, T> {
    /// The walk for such a question. A wall as a start would join what it keeps apart. So a lone
    /// one counts as a node, walls beside all open cells are left out, and others are refused.
    #[track_caller]
    pub(super) fn for_structure(self) -> Walk<'g, G> {
        trace!(tell(Sight::Structure));
        let mut walk = self.with_starts();
        let (graph, count) = (walk.graph, walk.starts.len());
        if let Some(&wall) = walk.starts.iter().find(|&&start| count > 1 && graph.is_wall(start)) {
            walk.starts.retain(|&start| !graph.is_wall(start));
            assert!(
                walk.starts.len()
                    >= (0..walk.count()).filter(|&number| !graph.is_wall(number)).count(),
                "the start {} is a wall: make it open, or leave it out as `search_all` does",
                G::Space::show(&walk.space.node(wall))
            );
        }
        walk
    }
}
