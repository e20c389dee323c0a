//! 0-1 breadth-first search.

use super::walk::{Arrival, Queued, Walk};
use crate::graphs::cost::{Cost, ZeroOne};
use crate::graphs::Graph;
use crate::space::Table;

/// How far a search has come with a node, which is 0 until it is seen. A paid step leads to a waiting
/// one, and a free step may still undercut that.
const WAITING: u8 = 1;
const FINAL: u8 = 2;

/// Visits nodes by their distance from the starts, until `visit` returns true.
///
/// The textbook's deque is three lists here: its front, which free steps lead to, the rest of this
/// level, and the next level.
#[track_caller]
pub fn zero_one_bfs<G: Graph<Cost = ZeroOne>, V: Queued>(
    walk: &mut Walk<G>,
    mut visit: impl FnMut(&G::Space, V, u64) -> bool,
) {
    let mut level: Vec<V> = walk.starts.iter().map(|&at| Arrival::at_start(at).into()).collect();
    let (mut states, mut front, mut next) = (Table::new(walk.count()), Vec::new(), Vec::new());
    let mut distance = 0;
    while !level.is_empty() && distance <= walk.limit {
        for waiting in level.drain(..) {
            if std::mem::replace(&mut states[waiting.into()], FINAL) != FINAL {
                front.push(waiting);
            }
            while let Some(here) = front.pop() {
                if visit(&walk.space, here, distance) {
                    return;
                }
                walk.graph.steps(
                    &mut walk.space,
                    here.into(),
                    distance,
                    #[inline(always)]
                    |step| {
                        let state = &mut states[step.to];
                        let (offered, list) = if step.cost.amount() == 0 {
                            (FINAL, &mut front)
                        } else {
                            (WAITING, &mut next)
                        };
                        if offered > *state {
                            *state = offered;
                            list.push(Arrival::by_step(here.into(), step).into());
                        }
                    },
                );
            }
        }
        (level, next, distance) = (next, level, distance + 1);
    }
}
