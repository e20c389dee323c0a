//! Strongly connected components.

use super::components::{Components, Labelling};
use crate::algorithms::strong_components::each_strong_component;
use crate::graphs::kind::{Is, Timeless};
use crate::graphs::{Graph, Node};
use crate::search::Search;

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T> {
    /// The largest groups of nodes that can all reach each other. O(V + E).
    ///
    /// They come in a topological order: no edge leads to an earlier group. Within a group, nodes
    /// come in the order of [`preorder`](Self::preorder).
    ///
    /// ```
    /// let roads = shared::graph::directed(1..=3, [(1, 2), (2, 1), (3, 2)]);
    /// assert_eq!(shared::search_all(&roads).strong_components(), [vec![3], vec![1, 2]]);
    /// assert_eq!(shared::search_all(&roads).label_strong_components().of(2), Some(1));
    /// ```
    #[track_caller]
    pub fn strong_components(self) -> Vec<Vec<Node<G>>> {
        let (mut walk, mut groups) = (self.for_structure(), Vec::new());
        let (size, starts) = (walk.count(), std::mem::take(&mut walk.starts));
        each_strong_component(&mut walk, size, starts, |walk, nodes| {
            groups.push(walk.named(nodes.iter().copied()))
        });
        groups
    }

    /// The same groups by their numbers: the component of each node, and the size of each.
    #[track_caller]
    pub fn label_strong_components(self) -> Components<G::Space> {
        let mut walk = self.for_structure();
        let (size, starts) = (walk.count(), std::mem::take(&mut walk.starts));
        let mut labels = Labelling::new(size);
        each_strong_component(&mut walk, size, starts, |_, nodes| labels.add(nodes));
        labels.over(walk.space)
    }
}
