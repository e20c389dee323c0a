//! The distances to all nodes.

use super::Search;
use crate::graph::{Graph, Node, Numbers};
use crate::space::Numbering;
use crate::traverse::{Cost, Edges, Table};
use std::cmp::Reverse;
use std::convert::TryFrom;

impl<G: Graph> Search<'_, G> {
    /// The distance to every node.
    ///
    /// ```
    /// let roads = shared::graph::undirected(1..=3, [(1, 2)]);
    /// let distances = shared::search(&roads, [1]).distances();
    /// assert_eq!([1, 2, 3].map(|node| distances.to(node)), [Some(0), Some(1), None]);
    /// assert_eq!(distances.farthest(), Some((2, 1)));
    /// ```
    pub fn distances(mut self) -> Distances<G> {
        let mut ranks = Table::new(self.node_count());
        self.visit_all(|_, node: u32, distance| ranks[node] = rank_of(distance));
        Distances { numbering: self.numbering, ranks }
    }
}

/// How a distance is stored: plus one, so that 0 is left for none.
pub fn rank_of<T: TryFrom<u64> + Default>(distance: u64) -> T {
    T::try_from(distance + 1).unwrap_or_default()
}

/// The distance to every node, from [`Search::distances`].
pub struct Distances<G: Graph> {
    pub(super) numbering: Numbers<G>,
    pub(super) ranks: Table<<G::Cost as Cost>::Rank>,
}

impl<G: Graph> Distances<G> {
    /// The distance to `node`, or `None` if it is unreachable or outside the space. O(1).
    #[inline]
    pub fn to(&self, node: Node<G>) -> Option<u64> {
        self.ranks[self.numbering.number(node)?].into().checked_sub(1)
    }

    /// Each node that was reached, with its distance. O(V).
    ///
    /// They come in ascending order, or over [`Hashed`](crate::Hashed) in the order they were met.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Node<G>, u64)> + '_ {
        self.by_number().map(move |(node, distance)| (self.numbering.node(node), distance))
    }

    /// The farthest node that was reached, and its distance. Ties go to the first of
    /// [`iter`](Self::iter). O(V).
    pub fn farthest(&self) -> Option<(Node<G>, u64)> {
        let (node, distance) = self.by_number().min_by_key(|&(_, distance)| Reverse(distance))?;
        Some((self.numbering.node(node), distance))
    }

    pub(super) fn by_number(&self) -> impl Iterator<Item = (u32, u64)> + '_ {
        self.ranks.entries().filter_map(|(node, rank)| Some((node, rank.into().checked_sub(1)?)))
    }
}
