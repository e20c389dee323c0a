//! Connected components, by a flood fill from each start that no earlier one reached.

use super::Search;
use crate::graph::{Graph, Node};
use crate::space::{Numbering, Space};
use crate::traverse::{DisjointSets, Edges, Flood, Step, Table, Watched};

impl<G: Graph> Search<'_, G> {
    /// The component of each node that the starts reach, and the size of each. O((V + E) log V).
    ///
    /// Edges join in both directions here, and costs play no part. Components are numbered from 0,
    /// in the order of their first starts.
    ///
    /// ```
    /// let roads = shared::graph::undirected(1..=4, [(1, 3), (3, 4)]);
    /// let parts = shared::search_all(&roads).label_components();
    /// assert_eq!((parts.count(), parts.of(2), parts.size_of(4)), (2, Some(1), 3));
    /// ```
    ///
    /// # Panics
    /// If the search has a limit or timed moves.
    pub fn label_components(mut self) -> Components<G::Space> {
        let labels = self.labels();
        Components { numbering: self.numbering, labels }
    }

    /// How many nodes each component of [`label_components`](Self::label_components) has.
    pub fn component_sizes(mut self) -> Vec<usize> {
        if !self.floods_are_components() {
            return self.labels().sizes;
        }
        let (mut flood, mut sizes) = (Flood::new(self.size()), Vec::new());
        for start in 0..self.size() {
            if flood.is_dry(start) & self.graph.has(start) {
                sizes.push(flood.fill_from(&mut self, start).len());
            }
        }
        sizes
    }

    /// The nodes of each component of [`label_components`](Self::label_components).
    ///
    /// ```
    /// let roads = shared::graph::undirected(1..=4, [(1, 3), (3, 4)]);
    /// assert_eq!(shared::search(&roads, 1..=4).components(), [vec![1, 3, 4], vec![2]]);
    /// ```
    pub fn components(mut self) -> Vec<Vec<Node<G>>> {
        // Within a component, nodes come in breadth-first order from all starts.
        let (labels, numbers) = if self.starts.is_some() {
            let mut explored = self.explore();
            let starts = explored.places();
            (Labels::new(&mut explored, starts, |_| true, false), Some(explored.numbers))
        } else {
            (self.labels(), None)
        };
        let mut groups: Vec<_> =
            labels.sizes.iter().map(|&size| Vec::with_capacity(size)).collect();
        for (at, flood) in labels.floods.entries().filter(|&(_, flood)| flood > 0) {
            let number = numbers.as_ref().map_or(at, |numbers| numbers[at as usize]);
            groups[labels.components[flood as usize - 1]].push(self.numbering.node(number));
        }
        groups
    }

    /// Whether no flood can run into another. A listed start may be a wall, which no edge enters.
    fn floods_are_components(&self) -> bool {
        self.assert_timeless();
        self.starts.is_none() && self.graph.is_two_way()
    }

    fn labels(&mut self) -> Labels {
        let (are_apart, graph, size) = (self.floods_are_components(), self.graph, self.size());
        match self.starts.take() {
            Some(starts) => Labels::new(self, starts, |_| true, are_apart),
            None => Labels::new(self, 0..size, |node| graph.has(node), are_apart),
        }
    }
}

/// Components, numbered in the order of their first starts.
struct Labels {
    /// For each node that was reached, the number of its flood plus one.
    floods: Table<u32>,
    /// The component of each flood.
    components: Vec<usize>,
    sizes: Vec<usize>,
}

impl Labels {
    /// Unless floods `are_apart`, one that runs into an earlier one belongs to its component.
    fn new(
        graph: &mut impl Edges,
        starts: impl IntoIterator<Item = u32>,
        is_node: impl Fn(u32) -> bool,
        are_apart: bool,
    ) -> Self {
        let (mut flood, mut floods) = (Flood::new(graph.size()), Table::new(graph.size()));
        let (mut joined, mut flood_sizes) = (DisjointSets::new(0), Vec::new());
        for start in starts {
            if flood.is_dry(start) & is_node(start) {
                let own = flood_sizes.len() as u32;
                let join = |_, Step { to, .. }| {
                    if !are_apart && floods[to] > 0 {
                        joined.unite(floods[to] - 1, own);
                    }
                };
                let nodes = flood.fill_from(&mut Watched(graph, join), start);
                nodes.iter().for_each(|&node| floods[node] = own + 1);
                flood_sizes.push(nodes.len());
            }
        }
        let (mut components, mut sizes) = (Vec::new(), Vec::new());
        for (own, size) in (0..).zip(flood_sizes) {
            let first = joined.leader(own);
            let component = if first == own { sizes.len() } else { components[first as usize] };
            components.push(component);
            sizes.resize(sizes.len().max(component + 1), 0);
            sizes[component] += size;
        }
        Self { floods, components, sizes }
    }
}

/// The components of a graph on the space `S`, from [`Search::label_components`].
pub struct Components<S: Space> {
    numbering: S::Numbering,
    labels: Labels,
}

impl<S: Space> Components<S> {
    /// How many there are. O(1).
    pub fn count(&self) -> usize {
        self.labels.sizes.len()
    }

    /// The number of the component of `node`, or `None` if it was not reached. O(1).
    #[inline]
    pub fn of(&self, node: S::Node) -> Option<usize> {
        let flood = self.labels.floods[self.numbering.number(node)?].checked_sub(1)?;
        Some(self.labels.components[flood as usize])
    }

    /// How many nodes the component of `node` has, or 0 if it was not reached. O(1).
    pub fn size_of(&self, node: S::Node) -> usize {
        self.of(node).map_or(0, |component| self.labels.sizes[component])
    }

    /// How many nodes each has, by its number. O(1).
    pub fn sizes(&self) -> &[usize] {
        &self.labels.sizes
    }
}
