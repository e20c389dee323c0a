//! The edges of a graph in both directions, and checks of a reverse that the caller supplies.

use crate::graph::{edge_name, Cost, Graph, Node};
use crate::space::Space;
use crate::traverse::{Unsigned, Walk};

/// A graph and its reverse, over the numbers of the graph's own space.
pub struct BothWays<'g, G: Graph, R: Graph> {
    pub walk: Walk<'g, G>,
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
        Self { walk, reverse, reverse_space: reverse.space().clone(), steps: Vec::new() }
    }

    /// The far end and the cost of each edge out of a node, or into it. A graph that knows the
    /// latter is asked itself.
    #[track_caller]
    pub fn steps(&mut self, from: u32, is_back: bool) -> &[(u32, u64)] {
        let Self { walk: Walk { graph, space, .. }, reverse, reverse_space, steps } = self;
        steps.clear();
        if !is_back {
            graph.steps(space, from, 0, |step| steps.push((step.to, step.cost.amount())));
        } else if G::KNOWS_REVERSE {
            graph.steps_back(from, |step| steps.push((step.to, step.cost.amount())));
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
        let is_ahead = self.steps(from, false).contains(&(to, cost));
        let is_back =
            self.steps(to, true).contains(&(from, cost)) || self.walk.starts.contains(&from);
        assert!(
            is_ahead && is_back,
            "the reverse does not match the moves: {}, at cost {cost}, is only in the {}. \
             Supply moves that undo each of the graph's, or ask `distance_to` or `path_to`",
            edge_name(&self.walk.space, from, to),
            if is_ahead { "graph" } else { "reverse" },
        );
    }
}
