//! The k shortest walks to each node.

use crate::algorithms::k_shortest::k_shortest;
use crate::algorithms::unsigned::Unsigned;
use crate::graphs::kind::{Is, Timeless};
use crate::graphs::Graph;
use crate::search::{Search, Starts};
use crate::space::{Places, Space};
use std::fmt;

impl<G: Graph, S: Is<Starts>, T> Search<'_, G, S, T>
where
    G::Cost: Unsigned,
    G::Time: Is<Timeless>,
{
    /// The lengths of the `k` shortest walks to each node. O(k E log(k E)).
    ///
    /// A walk may repeat nodes and edges. Different walks of one length each count, and a start has
    /// the empty walk.
    ///
    /// ```
    /// let roads = shared::graph::directed_weighted(1..=3, [(1, 2, 4), (2, 2, 1), (1, 2, 5)]);
    /// let walks = shared::search(&roads, [1]).k_shortest_distances(3);
    /// assert_eq!([1, 2, 3].map(|node| walks.to(node).to_vec()), [vec![0], vec![4, 5, 5], vec![]]);
    /// ```
    #[track_caller]
    pub fn k_shortest_distances(mut self, k: usize) -> KShortest<G::Space> {
        let (places, lengths) = k_shortest(&mut self.walk, k);
        KShortest { space: self.walk.space, places, lengths }
    }
}

/// The shortest walks to each node of the space `S`, from [`Search::k_shortest_distances`].
pub struct KShortest<S> {
    space: S,
    places: Places,
    lengths: Vec<Vec<u64>>,
}

impl<S: Space> KShortest<S> {
    /// Their lengths, ascending. There are fewer than `k` if fewer walks lead to `node`. O(1).
    #[track_caller]
    pub fn to(&self, node: S::Node) -> &[u64] {
        let place = self.places.of_node(&self.space, &node);
        place.map_or(&[], |place| &self.lengths[place])
    }
}

impl<S: Space> fmt::Debug for KShortest<S>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let nodes = self.places.numbers.iter().map(|&number| self.space.node(number));
        formatter.debug_map().entries(nodes.zip(&self.lengths)).finish()
    }
}
