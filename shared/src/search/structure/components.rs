//! Connected components.

use crate::graph::{Graph, Is, Node, Timeless};
use crate::search::Search;
use crate::space::{look_up, Space, Table};

impl<G: Graph, S: 'static, T: Is<Timeless>> Search<'_, G, S, T> {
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
    #[track_caller]
    pub fn label_components(self) -> Components<G::Space> {
        let (mut labels, mut sizes) = (Table::new(self.walk.count()), Vec::new());
        let space = self.each_component(|_, nodes| {
            sizes.push(nodes.len());
            nodes.iter().for_each(|&node| labels[node] = sizes.len() as u32);
        });
        Components { space, labels, sizes }
    }

    /// How many nodes each component of [`label_components`](Self::label_components) has.
    #[track_caller]
    pub fn component_sizes(self) -> Vec<usize> {
        let mut sizes = Vec::new();
        self.each_component(|_, nodes| sizes.push(nodes.len()));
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
        self.each_component(|space, nodes| {
            groups.push(nodes.iter().map(|&node| space.node(node)).collect())
        });
        groups
    }
}

/// The components of a graph on the space `S`, from [`Search::label_components`] or
/// [`Search::label_strong_components`].
pub struct Components<S> {
    pub(super) space: S,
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
    #[track_caller]
    pub fn of(&self, node: S::Node) -> Option<usize> {
        (self.labels[look_up(&self.space, &node)?] as usize).checked_sub(1)
    }

    /// How many nodes the component of `node` has, or 0 if it was not reached. O(1).
    #[track_caller]
    pub fn size_of(&self, node: S::Node) -> usize {
        self.of(node).map_or(0, |component| self.sizes[component])
    }

    /// How many nodes each has, by its number. O(1).
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }
}
