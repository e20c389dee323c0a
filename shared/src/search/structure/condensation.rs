//! The graph of the strong components.

use super::components::{Components, Labelling};
use crate::algorithms::explored::Explored;
use crate::algorithms::strong_components::each_strong_component;
use crate::graphs::cost::Unit;
use crate::graphs::edge_list::{directed, EdgeList};
use crate::graphs::kind::{Is, OneWay, Timeless};
use crate::graphs::Graph;
use crate::search::Search;
use crate::space::Space;
use std::fmt;
use std::ops::Range;

/// A graph with each strong component drawn together into one node, which is its number.
pub struct Condensation<S: Space> {
    /// The nodes of each component.
    pub groups: Vec<Vec<S::Node>>,
    /// The component of each node.
    pub components: Components<S>,
    /// The edges between components, parallel ones too, with no costs. Each leads to a greater number.
    pub graph: EdgeList<Range<usize>, Unit, OneWay>,
}

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T> {
    /// The [`strong_components`](Self::strong_components), and the graph between them. O(V + E).
    ///
    /// ```
    /// let roads = shared::graph::directed(1..=3, [(1, 2), (2, 1), (3, 2)]);
    /// let parts = shared::search_all(&roads).condensation();
    /// assert_eq!(parts.groups, [vec![3], vec![1, 2]]);
    /// assert!(parts.graph.neighbours(0).eq(parts.components.of(1)));
    /// ```
    #[track_caller]
    pub fn condensation(self) -> Condensation<G::Space> {
        let mut walk = self.for_structure();
        let copy = Explored::new(&mut walk);
        let (mut labels, mut groups) = (Labelling::new(walk.count()), Vec::new());
        each_strong_component(&mut &copy.edges, copy.places.count(), copy.starts(), |_, places| {
            let numbers: Vec<u32> = places.iter().map(|&place| copy.places.number(place)).collect();
            labels.add(&numbers);
            groups.push(walk.named(numbers));
        });
        let part = |place| labels.component_of(copy.places.number(place));
        let ends = copy.edges.edges().filter_map(|(from, to, _)| part(from).zip(part(to)));
        let graph = directed(0..groups.len(), ends.filter(|(from, to)| from != to));
        Condensation { groups, graph, components: labels.over(walk.space) }
    }
}

impl<S: Space> fmt::Debug for Condensation<S>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Condensation")
            .field("groups", &self.groups)
            .field("graph", &self.graph)
            .finish()
    }
}
