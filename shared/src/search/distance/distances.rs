//! The distances to all nodes.

use crate::algorithms::unsigned::Unsigned;
use crate::graphs::kind::Is;
use crate::graphs::Graph;
use crate::search::{Search, Starts};
use crate::space::{look_up, Space, Table};
use std::cmp::Reverse;
use std::convert::TryFrom;
use std::fmt;

impl<G: Graph, S: Is<Starts>, T> Search<'_, G, S, T>
where
    G::Cost: Unsigned,
{
    /// The distance to every node.
    ///
    /// ```
    /// let roads = shared::graph::undirected(1..=3, [(1, 2)]);
    /// let distances = shared::search(&roads, [1]).distances();
    /// assert_eq!([1, 2, 3].map(|node| distances.to(node)), [Some(0), Some(1), None]);
    /// assert_eq!(distances.farthest(), Some((2, 1)));
    /// ```
    #[track_caller]
    pub fn distances(mut self) -> Distances<G::Space, G::Cost> {
        let mut ranks = Table::new(self.walk.count());
        G::Cost::traverse(&mut self.walk, |_, node: u32, distance| {
            ranks[node] = rank_of(distance);
            false
        });
        Distances { space: self.walk.space, ranks }
    }
}

/// How a distance is stored: plus one, so that 0 is left for none.
pub fn rank_of<T: TryFrom<u64> + Default>(distance: u64) -> T {
    T::try_from(distance + 1).unwrap_or_default()
}

/// The distance to every node of the space `S`, from [`Search::distances`].
pub struct Distances<S, C: Unsigned> {
    pub(super) space: S,
    pub(super) ranks: Table<C::Rank>,
}

impl<S: Space, C: Unsigned> Distances<S, C> {
    /// The distance to `node`, or `None` if it is unreachable. O(1).
    #[inline]
    #[track_caller]
    pub fn to(&self, node: S::Node) -> Option<u64> {
        self.ranks[look_up(&self.space, &node)?].into().checked_sub(1)
    }

    /// Each node that was reached, with its distance. O(V log V).
    ///
    /// They come in ascending order, or over [`Hashed`](crate::Hashed) in the order they were met.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (S::Node, u64)> + '_ {
        self.by_number().map(move |(node, distance)| (self.space.node(node), distance))
    }

    /// The farthest node that was reached, and its distance. Ties go to the first of
    /// [`iter`](Self::iter). O(V log V).
    pub fn farthest(&self) -> Option<(S::Node, u64)> {
        let (node, distance) = self.by_number().min_by_key(|&(_, distance)| Reverse(distance))?;
        Some((self.space.node(node), distance))
    }

    pub(super) fn by_number(&self) -> impl Iterator<Item = (u32, u64)> + '_ {
        self.ranks.entries().filter_map(|(node, rank)| Some((node, rank.into().checked_sub(1)?)))
    }
}

impl<S: Space, C: Unsigned> fmt::Debug for Distances<S, C>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_map().entries(self.iter()).finish()
    }
}
