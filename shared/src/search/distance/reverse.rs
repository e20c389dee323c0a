//! The edges of a graph in both directions, and checks of a reverse that the caller supplies.

use crate::graph::{edge_name, Cost, Graph, Node, Step};
use crate::space::Space;
use crate::traverse::{Unsigned, Walk};

/// A graph and its reverse, over the numbers of the graph's own space.
pub struct BothWays<'g, G: Graph, R: Graph> {
    pub walk: Walk<'g, G>,
    reverse: &'g R,
    reverse_space: R::Space,
    steps: Vec<Step<G::Cost>>,
}

impl<'g, G: Graph, R: Graph<Cost = G::Cost>> BothWays<'g, G, R>
where
    G::Cost: Unsigned,
    R::Space: Space<Node = Node<G>>,
{
    pub fn new(walk: Walk<'g, G>, reverse: &'g R) -> Self {
        Self { walk, reverse, reverse_space: reverse.space().clone(), steps: Vec::new() }
    }

    /// The edges out of a node, or those into it. A graph that knows the latter is asked itself.
    #[track_caller]
    pub fn steps(&mut self, from: u32, is_back: bool) -> &[Step<G::Cost>] {
        let Self { walk: Walk { graph, space, .. }, reverse, reverse_space, steps } = self;
        steps.clear();
        if !is_back {
            graph.steps(space, from, 0, |step| steps.push(step));
        } else if G::KNOWS_REVERSE {
            graph.steps_back(from, |step| steps.push(step));
        } else if let Some(from) = reverse_space.enter(space.node(from)) {
            reverse.steps(reverse_space, from, 0, |step| steps.push(step));
            let mut renumber = |to| space.enter(reverse_space.node(to));
            steps.retain_mut(|step| renumber(step.to).map(|to| step.to = to).is_some());
        }
        steps
    }

    /// Panics unless the graph has this edge, and its reverse has it turned round. No search needs
    /// a way back into a start, which may be a place that no move enters.
    #[track_caller]
    pub fn check(&mut self, (from, to, cost): (u32, u32, u64)) {
        let leads = |steps: &[Step<G::Cost>], end| {
            steps.iter().any(|step| (step.to, step.cost.amount()) == (end, cost))
        };
        let is_ahead = leads(self.steps(from, false), to);
        let is_back = leads(self.steps(to, true), from) || self.walk.starts.contains(&from);
        assert!(
            is_ahead && is_back,
            "the reverse does not match the moves: {}, at cost {cost}, is only in the {}. \
             Supply moves that undo each of the graph's, or ask `distance_to` or `path_to`",
            edge_name(&self.walk.space, from, to),
            if is_ahead { "graph" } else { "reverse" },
        );
    }
}
