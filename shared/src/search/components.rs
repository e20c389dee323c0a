//! Connected components, by a flood fill from each start that no earlier one reached.

use super::Search;
use crate::graph::{Graph, Node};
use crate::space::{Numbering, Space};
use crate::traverse::{DisjointSets, Edges, Flood, Step, Table};

impl<G: Graph> Search<'_, G> {
    /// The component of each node that the starts reach, and the size of each. O((V + E) log V).
    ///
    /// Edges join in both directions here, even one-way ones: for those, see
    /// [`strong_components`](Self::strong_components). Costs play no part. Components are numbered
    /// from 0, in the order of their first starts.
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
        let Parts { labels, sizes, numbers } = self.parts();
        let mut by_number = Table::new(self.node_count());
        for (place, label) in labels.into_iter().enumerate() {
            by_number[numbers.as_ref().map_or(place as u32, |numbers| numbers[place])] = label;
        }
        Components { numbering: self.numbering, labels: by_number, sizes }
    }

    /// How many nodes each component of [`label_components`](Self::label_components) has.
    pub fn component_sizes(mut self) -> Vec<usize> {
        if self.starts.is_some() || !self.graph.is_two_way() {
            return self.parts().sizes;
        }
        // No flood can run into another, so no labels are needed.
        self.assert_timeless();
        let mut flood = Flood::new(self.node_count(), |number| self.graph.has(number));
        std::iter::from_fn(|| flood.fill_next(&mut self, |_| {}).map(<[u32]>::len)).collect()
    }

    /// The nodes of each component of [`label_components`](Self::label_components).
    ///
    /// ```
    /// let roads = shared::graph::undirected(1..=4, [(1, 3), (3, 4)]);
    /// assert_eq!(shared::search(&roads, 1..=4).components(), [vec![1, 3, 4], vec![2]]);
    /// ```
    pub fn components(mut self) -> Vec<Vec<Node<G>>> {
        let Parts { labels, sizes, numbers } = self.parts();
        let mut groups: Vec<_> = sizes.into_iter().map(Vec::with_capacity).collect();
        for (place, label) in labels.into_iter().enumerate().filter(|&(_, label)| label > 0) {
            let number = numbers.as_ref().map_or(place as u32, |numbers| numbers[place]);
            groups[label as usize - 1].push(self.numbering.node(number));
        }
        groups
    }

    fn parts(&mut self) -> Parts {
        if self.starts.is_some() {
            let mut explored = self.explore();
            let flood = Flood::new(explored.node_count(), |_| true);
            let parts = Parts::new(&mut explored, flood, false);
            return Parts { numbers: Some(explored.numbers), ..parts };
        }
        self.assert_timeless();
        let flood = Flood::new(self.node_count(), |number| self.graph.has(number));
        Parts::new(self, flood, self.graph.is_two_way())
    }
}

/// Components, numbered in the order of their first places.
struct Parts {
    /// The component at each place, plus one.
    labels: Vec<u32>,
    sizes: Vec<usize>,
    /// The node at each place. In a whole graph, a node's place is its number.
    numbers: Option<Vec<u32>>,
}

impl Parts {
    /// Along a one-way edge, a flood can run into an earlier one, and so belongs to its component.
    pub fn new(graph: &mut impl Edges, mut flood: Flood, is_two_way: bool) -> Self {
        let mut labels = vec![0; graph.node_count() as usize];
        let (mut joined, mut flood_sizes) = (DisjointSets::new(0), Vec::new());
        loop {
            let own = flood_sizes.len() as u32;
            let join = |Step { to, .. }| {
                if !is_two_way && labels[to as usize] > 0 {
                    joined.unite(labels[to as usize] - 1, own);
                }
            };
            let Some(places) = flood.fill_next(graph, join) else { break };
            places.iter().for_each(|&place| labels[place as usize] = own + 1);
            flood_sizes.push(places.len());
        }
        // The label of each flood's label.
        let (mut merged, mut sizes) = (vec![0], Vec::new());
        for (own, size) in (0..).zip(flood_sizes) {
            let first = joined.leader(own);
            sizes.extend((first == own).then_some(0));
            let label = if first == own { sizes.len() as u32 } else { merged[first as usize + 1] };
            merged.push(label);
            sizes[label as usize - 1] += size;
        }
        labels.iter_mut().for_each(|label| *label = merged[*label as usize]);
        Self { labels, sizes, numbers: None }
    }
}

/// The components of a graph on the space `S`, from [`Search::label_components`] or
/// [`Search::label_strong_components`].
pub struct Components<S: Space> {
    pub(super) numbering: S::Numbering,
    /// The component of each node, plus one.
    pub(super) labels: Table<u32>,
    pub(super) sizes: Vec<usize>,
}

impl<S: Space> Components<S> {
    /// How many there are. O(1).
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// The number of the component of `node`, or `None` if it was not reached. O(1).
    #[inline]
    pub fn of(&self, node: S::Node) -> Option<usize> {
        (self.labels[self.numbering.number(node)?] as usize).checked_sub(1)
    }

    /// How many nodes the component of `node` has, or 0 if it was not reached. O(1).
    pub fn size_of(&self, node: S::Node) -> usize {
        self.of(node).map_or(0, |component| self.sizes[component])
    }

    /// How many nodes each has, by its number. O(1).
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }
}
