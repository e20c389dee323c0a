//! Depth-first search with Tarjan's low links, on a stack of its own.

use super::source::EdgeSource;
use super::two_way::check_two_way;
use super::walk::Walk;
use crate::graphs::edge::Step;
use crate::graphs::kind::Directions;
use crate::graphs::Graph;
use crate::space::Table;

/// A node on the path from the root.
#[derive(Clone, Copy)]
pub struct Frame {
    pub node: u32,
    /// Its position among the open nodes, from 1. An ancestor's is less.
    pub rank: u32,
    /// The least rank that an edge leads to: from the node as it is entered, and from its whole
    /// subtree as it is left.
    pub low: u32,
    /// How many nodes were pending before its children.
    pending: u32,
}

/// What a recursive search would do next.
#[derive(Clone, Copy)]
pub enum Turn {
    Enter(Frame),
    /// A node is done, and the search returns to its parent, unless it is a root.
    Leave(Frame, Option<Frame>),
}

/// The nodes that were entered, and are not yet closed. Only edges to those count as low links.
pub struct Open {
    pub nodes: Vec<u32>,
    /// 0 for a node that was not entered, and `u32::MAX` for one that is closed.
    ranks: Table<u32>,
}

impl Open {
    /// Closes the node of `rank` and all after it, and yields them.
    pub fn close(&mut self, rank: u32) -> std::vec::Drain<'_, u32> {
        for &node in &self.nodes[rank as usize - 1..] {
            self.ranks[node] = u32::MAX;
        }
        self.nodes.drain(rank as usize - 1..)
    }
}

/// Searches from each start that no earlier one reached, until `visit` returns true, and tells
/// whether it did. If the graph `is_two_way`, the edge that led to a node is no link back.
#[track_caller]
pub fn depth_first(
    source: &mut impl EdgeSource,
    size: u32,
    starts: Vec<u32>,
    is_two_way: bool,
    mut visit: impl FnMut(Turn, &mut Open) -> bool,
) -> bool {
    let (mut open, mut path) =
        (Open { nodes: Vec::new(), ranks: Table::new(size) }, Vec::<Frame>::new());
    // The nodes that are yet to be entered unless another edge gets there first, the next one last.
    let mut pending = starts;
    pending.reverse();
    loop {
        let earlier = path.last().map_or(0, |here| here.pending as usize);
        let turn = if let Some(node) = (pending.len() > earlier).then(|| pending.pop()).flatten() {
            if open.ranks[node] > 0 {
                continue;
            }
            open.nodes.push(node);
            let (rank, before) = (open.nodes.len() as u32, pending.len());
            open.ranks[node] = rank;
            let mut parent = path.last().map(|above| above.node).filter(|_| is_two_way);
            source.edges_from(node, 0, |step| pending.push(step.to));
            let (mut low, mut kept) = (u32::MAX, before);
            for at in before..pending.len() {
                // Whether a neighbour is new cannot be predicted, so nothing here branches on it.
                let to = pending[at];
                source.announce(to);
                let (rank, is_parent) = (open.ranks[to], parent == Some(to));
                (pending[kept], kept) = (to, kept + usize::from(rank == 0));
                low = low.min(if rank == 0 || is_parent { u32::MAX } else { rank });
                // A second edge to the parent is a link.
                parent = parent.filter(|_| !is_parent);
            }
            pending.truncate(kept);
            pending[before..].reverse();
            let here = Frame { node, rank, low, pending: before as u32 };
            path.push(here);
            Turn::Enter(here)
        } else {
            let Some(here) = path.pop() else { return false };
            path.last_mut().into_iter().for_each(|above| above.low = above.low.min(here.low));
            Turn::Leave(here, path.last().copied())
        };
        if visit(turn, &mut open) {
            return true;
        }
    }
}

/// The same for a graph whose edges go both ways. If it runs to the end, it checks a closure for that.
#[track_caller]
pub fn two_way_depth_first<G: Graph>(
    walk: &mut Walk<G>,
    visit: impl FnMut(Turn, &mut Open) -> bool,
) {
    let (size, starts) = (walk.count(), std::mem::take(&mut walk.starts));
    let mut source = Recorded { walk, moves: Vec::new() };
    if !depth_first(&mut source, size, starts, true, visit) {
        check_two_way(&source.walk.space, source.moves);
    }
}

/// A walk that keeps the moves of a closure that is declared two-way.
struct Recorded<'w, 'g, G: Graph> {
    walk: &'w mut Walk<'g, G>,
    moves: Vec<(u32, u32)>,
}

impl<G: Graph> EdgeSource for Recorded<'_, '_, G> {
    type Cost = G::Cost;

    #[inline]
    fn edges_from(&mut self, from: u32, distance: u64, mut visit: impl FnMut(Step<G::Cost>)) {
        let Self { walk, moves } = self;
        let is_declared = walk.graph.directions() == Directions::DeclaredBoth;
        walk.edges_from(from, distance, |step| {
            moves.extend(is_declared.then_some((from, step.to)));
            visit(step);
        });
    }

    #[inline]
    fn announce(&self, node: u32) {
        self.walk.announce(node)
    }
}
