//! A cycle, as an edge back onto the path of a depth-first search.

use super::depth_first::{depth_first, two_way_depth_first, Open, Turn};
use super::walk::Walk;
use crate::graphs::kind::Directions;
use crate::graphs::Graph;

/// The nodes of some cycle that the starts reach, in the order of its edges.
#[track_caller]
pub fn find_cycle<G: Graph>(walk: &mut Walk<G>) -> Option<Vec<u32>> {
    let mut cycle = None;
    // Each node closes as it is left, so the open ones are the path.
    let visit = |turn, open: &mut Open| {
        match turn {
            Turn::Enter(here) if here.low <= here.rank => {
                cycle = Some(open.close(here.low).collect())
            }
            Turn::Enter(_) => {}
            Turn::Leave(here, _) => drop(open.close(here.rank)),
        }
        cycle.is_some()
    };
    if walk.graph.directions() == Directions::One {
        let (size, starts) = (walk.count(), std::mem::take(&mut walk.starts));
        depth_first(walk, size, starts, false, visit);
    } else {
        two_way_depth_first(walk, visit);
    }
    cycle
}
