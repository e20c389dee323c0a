//! Two colours that tell all neighbours apart.

use crate::algorithms::two_colouring::two_colouring;
use crate::graphs::kind::{Is, Timeless};
use crate::graphs::{Graph, Node};
use crate::search::Search;

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T> {
    /// The nodes in two groups such that every edge joins the one to the other, or `None` if there
    /// is a cycle of odd length. O(V + E).
    ///
    /// The directions of edges play no part. The first start of each component is in the first group.
    ///
    /// ```
    /// let path = shared::graph::undirected(1..=3, [(1, 2), (2, 3)]);
    /// assert_eq!(shared::search_all(&path).two_colours(), Some([vec![1, 3], vec![2]]));
    /// ```
    #[track_caller]
    pub fn two_colours(self) -> Option<[Vec<Node<G>>; 2]> {
        let mut walk = self.for_structure();
        let (size, starts) = (walk.count(), std::mem::take(&mut walk.starts));
        Some(two_colouring(&mut walk, size, &starts)?.map(|group| walk.named(group)))
    }
}
