//! The edges of a graph in both directions, and checks of a reverse that the caller supplies.

use super::source::EdgeSource;
use super::unsigned::Unsigned;
use super::walk::Walk;
use crate::graphs::cost::{Cost, Weighted};
use crate::graphs::edge::{edge_name, Step};
use crate::graphs::{Graph, Node};
use crate::space::Space;

/// A graph and its reverse, over the numbers of the graph's own space.
pub struct BothWays<'g, G: Graph, R: Graph> {
    pub walk: Walk<'g, G>,
    /// Whether it yields the edges into a node, as a source of edges.
    pub is_back: bool,
    reverse: &'g R,
    reverse_space: R::Space,
    steps: Vec<(u32, u64)>,
}

impl<'g, G: Graph, R: Graph> BothWays<'g, G, R>
where
    G::Cost: Unsigned,
    R::Cost: Unsigned,
    R::Space: Space<Node = Node<G>>,
{
    pub fn new(walk: Walk<'g, G>, reverse: &'g R) -> Self {
        Self {
            walk,
            is_back: false,
            reverse,
            reverse_space: reverse.space().clone(),
            steps: Vec::new(),
        }
    }

    /// The far end and the cost of each edge out of a node, or into it. A graph that knows the
    /// latter is asked itself.
    #[track_caller]
    fn list_of(&mut self, from: u32, is_back: bool) -> &[(u32, u64)] {
        let Self { walk: Walk { graph, space, .. }, reverse, reverse_space, steps, .. } = self;
        steps.clear();
        if !is_back {
            graph.steps(space, from, 0, |step| steps.push((step.to, step.cost.amount())));
        } else if let Some(incoming) = graph.incoming() {
            incoming.steps_back(from, &mut |step| steps.push((step.to, step.cost.amount())));
        } else if let Some(from) = reverse_space.enter(space.node(from)) {
            reverse.steps(reverse_space, from, 0, |step| steps.push((step.to, step.cost.amount())));
            let mut renumber = |to| space.enter(reverse_space.node(to));
            steps.retain_mut(|(to, _)| renumber(*to).map(|number| *to = number).is_some());
        }
        steps
    }

    /// Panics unless the graph has this edge, and its reverse has it turned round. No search needs
    /// a way back into a start, which may be a place that no move enters.
    #[track_caller]
    pub fn check(&mut self, (from, to, cost): (u32, u32, u64)) {
        let is_ahead = self.list_of(from, false).contains(&(to, cost));
        let is_back =
            self.list_of(to, true).contains(&(from, cost)) || self.walk.starts.contains(&from);
        assert!(
            is_ahead && is_back,
            "the reverse does not match the moves: {}, at cost {cost}, is only in the {}. \
             Supply moves that undo each of the graph's, or ask `distance_to` or `path_to`",
            edge_name(&self.walk.space, from, to),
            if is_ahead { "graph" } else { "reverse" },
        );
    }
}

impl<G: Graph, R: Graph> EdgeSource for BothWays<'_, G, R>
where
    G::Cost: Unsigned,
    R::Cost: Unsigned,
    R::Space: Space<Node = Node<G>>,
{
    type Cost = Weighted;

    fn edges_from(&mut self, from: u32, _: u64, mut visit: impl FnMut(Step<Weighted>)) {
        for (position, &(to, cost)) in self.list_of(from, self.is_back).iter().enumerate() {
            visit(Step { to, cost: Weighted(cost), position });
        }
    }
}
