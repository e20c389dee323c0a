//! Anything that has edges, so that an algorithm runs on a graph and on a copy alike.

use super::walk::Walk;
use crate::graphs::adjacency::{Adjacency, OutEdge};
use crate::graphs::cost::Cost;
use crate::graphs::edge::Step;
use crate::graphs::Graph;

pub trait EdgeSource {
    type Cost: Cost;

    /// Visits each edge from the node `from`, which lies at `distance`.
    #[track_caller]
    fn edges_from(&mut self, from: u32, distance: u64, visit: impl FnMut(Step<Self::Cost>));

    /// Says that the edges of a node are needed soon.
    fn announce(&self, _node: u32) {}
}

impl<G: Graph> EdgeSource for Walk<'_, G> {
    type Cost = G::Cost;

    #[inline]
    fn edges_from(&mut self, from: u32, distance: u64, visit: impl FnMut(Step<G::Cost>)) {
        self.graph.steps(&mut self.space, from, distance, visit)
    }

    #[inline]
    fn announce(&self, node: u32) {
        self.graph.prefetch(node)
    }
}

impl<C: Cost> EdgeSource for &Adjacency<C> {
    type Cost = C;

    #[inline]
    fn edges_from(&mut self, from: u32, _: u64, mut visit: impl FnMut(Step<C>)) {
        for (position, &OutEdge { to, label: cost }) in self.list_of(from).iter().enumerate() {
            visit(Step { to, cost, position });
        }
    }
}
