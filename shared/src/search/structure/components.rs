//! Connected components.

use crate::algorithms::components::each_component;
use crate::graphs::kind::{Is, Timeless};
use crate::graphs::{Graph, Node};
use crate::search::Search;
use crate::space::{look_up, Space, Table};
use std::fmt;

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T> {
    /// The component of each node that the starts reach, and the size of each. O(V + E).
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
    #[track_caller]
    pub fn label_components(self) -> Components<G::Space> {
        let mut labels = Labelling::new(self.walk.count());
        let space = self.visit_components(|_, nodes| labels.add(nodes));
        labels.over(space)
    }

    /// How many nodes each component of [`label_components`](Self::label_components) has.
    #[track_caller]
    pub fn component_sizes(self) -> Vec<usize> {
        let mut sizes = Vec::new();
        self.visit_components(|_, nodes| sizes.push(nodes.len()));
        sizes
    }

    /// The nodes of each component of [`label_components`](Self::label_components). Its first start
    /// comes first, and the others in no specified order.
    ///
    /// ```
    /// let roads = shared::graph::undirected(1..=4, [(1, 3), (3, 4)]);
    /// assert_eq!(shared::search(&roads, 1..=4).components(), [vec![1, 3, 4], vec![2]]);
    /// ```
    #[track_caller]
    pub fn components(self) -> Vec<Vec<Node<G>>> {
        let mut groups = Vec::new();
        self.visit_components(|space, nodes| {
            groups.push(nodes.iter().map(|&node| space.node(node)).collect())
        });
        groups
    }

    /// Visits the nodes of each component, and returns the space.
    #[track_caller]
    fn visit_components(mut self, visit: impl FnMut(&G::Space, &[u32])) -> G::Space {
        // A whole graph's nodes stay a range, since listing them would take as long as a flood.
        let numbers = std::mem::take(&mut self.numbers);
        let mut walk = self.for_structure();
        each_component(&mut walk, numbers, visit);
        walk.space
    }
}

/// [`Components`] as they are found.
pub struct Labelling {
    /// The component of each node, plus one.
    labels: Table<u32>,
    sizes: Vec<usize>,
}

impl Labelling {
    pub fn new(size: u32) -> Self {
        Self { labels: Table::new(size), sizes: Vec::new() }
    }

    pub fn add(&mut self, component: &[u32]) {
        trace!(tell(Sight::Marked(Mark::Group, &|_| None, component)));
        self.sizes.push(component.len());
        component.iter().for_each(|&node| self.labels[node] = self.sizes.len() as u32);
    }

    pub fn component_of(&self, number: u32) -> Option<usize> {
        (self.labels[number] as usize).checked_sub(1)
    }

    pub fn over<S>(self, space: S) -> Components<S> {
        Components { space, found: self }
    }
}

/// The components of a graph on the space `S`, from [`Search::label_components`] or
/// [`Search::label_strong_components`].
pub struct Components<S> {
    space: S,
    found: Labelling,
}

impl<S: Space> Components<S> {
    /// How many there are. O(1).
    pub fn count(&self) -> usize {
        self.found.sizes.len()
    }

    /// The number of the component of `node`, or `None` if it was not reached. O(1).
    #[inline]
    #[track_caller]
    pub fn of(&self, node: S::Node) -> Option<usize> {
        self.found.component_of(look_up(&self.space, &node)?)
    }

    /// How many nodes the component of `node` has, or 0 if it was not reached. O(1).
    #[track_caller]
    pub fn size_of(&self, node: S::Node) -> usize {
        self.of(node).map_or(0, |component| self.found.sizes[component])
    }

    /// How many nodes each has, by its number. O(1).
    pub fn sizes(&self) -> &[usize] {
        &self.found.sizes
    }
}

/// The nodes of each, by its number.
impl<S: Space> fmt::Debug for Components<S>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut groups: Vec<Vec<_>> = self.sizes().iter().map(|_| Vec::new()).collect();
        for (number, label) in self.found.labels.entries().filter(|&(_, label)| label > 0) {
            groups[label as usize - 1].push(self.space.node(number));
        }
        formatter.debug_map().entries(groups.iter().enumerate()).finish()
    }
}
