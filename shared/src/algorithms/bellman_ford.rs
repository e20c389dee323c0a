//! The Bellman-Ford algorithm, for costs that may be negative, with Tarjan's subtree disassembly.
//!
//! When a node comes nearer, the distances of all that hang from it in the tree of shortest paths
//! are out of date, so they leave the tree and pass nothing on. That spares most rounds, and a
//! negative cycle shows at once: as an edge from a node to one that it hangs from.
//!
//! Each round takes its nodes in the reverse postorder of a depth-first search. If there is no cycle,
//! that is a topological order, and one round is enough.

use super::depth_first::{depth_first, Turn};
use super::explored::{explore, Explored};
use crate::graphs::adjacency::OutEdge;
use crate::graphs::cost::Cost;
use crate::integer::{wide, Integer};
use crate::space::Places;
use std::collections::BinaryHeap;

/// The distance to each place from the starts, or `None` if a negative cycle leads there.
///
/// `stops_at` gets the places of some such cycles, in the order of their edges, and can end the search.
pub fn bellman_ford<C: Cost>(
    graph: &Explored<C>,
    mut stops_at: impl FnMut(Vec<u32>) -> bool,
) -> Vec<Option<i128>>
where
    C::Value: Integer,
{
    let (size, root) = (graph.places.numbers.len(), graph.places.numbers.len());
    let ring = vec![root; size + 1];
    let mut tree = Tree { before: ring.clone(), after: ring, depths: vec![0; size + 1] };
    let (mut distances, mut parents) = (vec![i128::MAX; size], vec![0; size]);
    let (mut is_due, mut unbounded) = (vec![false; size], Places::new(size as u32, &[]));
    let (exits, mut round, mut next_round) = (exit_times(graph), BinaryHeap::new(), Vec::new());
    for start in 0..graph.start_count as usize {
        (distances[start], is_due[start]) = (0, true);
        tree.hang(start, root);
        round.push((exits[start], start));
    }
    while let Some((exit, from)) = round.pop() {
        is_due[from] = false;
        let is_current = tree.depths[from] > 0 && unbounded.of(from as u32).is_none();
        let edges = if is_current { graph.edges.list_of(from as u32) } else { &[] };
        for &OutEdge { to: head, label: cost } in edges {
            let (to, sum) = (head as usize, distances[from] + wide(cost.amount()));
            if sum >= distances[to] || unbounded.of(head).is_some() {
                continue;
            }
            tree.cut(to);
            if tree.depths[from] == 0 {
                let before = |&place: &u32| (place != head).then(|| parents[place as usize]);
                let mut cycle: Vec<u32> =
                    std::iter::successors(Some(from as u32), before).collect();
                cycle.reverse();
                if stops_at(cycle) {
                    return Vec::new();
                }
                let first = unbounded.enter(head);
                explore(&mut &graph.edges, &mut unbounded, first, |_, _| {});
                break;
            }
            tree.hang(to, from);
            (distances[to], parents[to]) = (sum, from as u32);
            match std::mem::replace(&mut is_due[to], true) {
                true => {}
                false if exits[to] < exit => round.push((exits[to], to)),
                false => next_round.push((exits[to], to)),
            }
        }
        if round.is_empty() {
            round.extend(next_round.drain(..));
        }
    }
    (0..).zip(distances).map(|(place, sum)| unbounded.of(place).is_none().then_some(sum)).collect()
}

/// The position of each place in the postorder of a depth-first search.
fn exit_times<C: Cost>(graph: &Explored<C>) -> Vec<u32> {
    let (mut exits, mut time) = (vec![0; graph.places.numbers.len()], 0);
    depth_first(&mut &graph.edges, graph.places.count(), graph.starts(), false, |turn, _| {
        if let Turn::Leave(here, _) = turn {
            (exits[here.node as usize], time) = (time, time + 1);
        }
        false
    });
    exits
}

/// A tree as a ring of its nodes in preorder, so that a subtree is a run of deeper nodes.
struct Tree {
    before: Vec<usize>,
    after: Vec<usize>,
    /// 0 for the root, and for a node that is not in the tree.
    depths: Vec<u32>,
}

impl Tree {
    fn hang(&mut self, node: usize, parent: usize) {
        self.depths[node] = self.depths[parent] + 1;
        self.link(node, self.after[parent]);
        self.link(parent, node);
    }

    /// Takes out `node` and all that hangs from it.
    fn cut(&mut self, node: usize) {
        let (depth, mut next) = (std::mem::take(&mut self.depths[node]), self.after[node]);
        if depth > 0 {
            while self.depths[next] > depth {
                self.depths[next] = 0;
                next = self.after[next];
            }
            self.link(self.before[node], next);
        }
    }

    fn link(&mut self, first: usize, second: usize) {
        (self.after[first], self.before[second]) = (second, first);
    }
}
