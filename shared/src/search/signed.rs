//! Distances where weights may be negative.

use super::Search;
use crate::graph::Graph;
use crate::io::Result;
use crate::space::{Numbering, Space};
use crate::traverse::{bellman_ford, Cost, Edges, Explored, Table};
use std::convert::TryFrom;

impl<G: Graph> Search<'_, G> {
    /// The distance to every node, where weights may be negative. O(V × E).
    ///
    /// It is an error if a distance does not fit an `i64`. After [`search_all`](crate::search_all())
    /// it tells whether the graph has a negative cycle anywhere.
    ///
    /// ```
    /// let buses = shared::graph::directed_signed(1..=4, [(1, 2, 4), (2, 3, -6), (4, 4, -1)]);
    /// let times = shared::search(&buses, [1]).signed_distances()?;
    /// assert_eq!((times.has_negative_cycle(), times.to(3), times.to(4)), (false, Some(-2), None));
    /// # shared::Result::Ok(())
    /// ```
    ///
    /// # Panics
    /// If the search has a limit or timed moves.
    pub fn signed_distances(mut self) -> Result<SignedDistances<G::Space>> {
        self.assert_timeless();
        let (mut starts, mut costs) = (self.take_starts(), Vec::new());
        starts.sort_unstable();
        starts.dedup();
        let explored = Explored::new(&mut self, &starts, |cost| costs.push(cost));
        let found = bellman_ford(&explored, starts.len(), |edge| G::Cost::weight(costs[edge]));
        let (mut reaches, has_negative_cycle) =
            (Table::new(self.node_count()), found.contains(&None));
        for (&number, distance) in explored.numbers.iter().zip(found) {
            reaches[number] = match distance.map(i64::try_from) {
                Some(Ok(distance)) => Reach::At(distance),
                Some(Err(_)) => return Err("a distance does not fit in 64 bits".into()),
                None => Reach::Unbounded,
            };
        }
        Ok(SignedDistances { numbering: self.numbering, reaches, has_negative_cycle })
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Reach {
    #[default]
    Never,
    At(i64),
    Unbounded,
}

/// The distance to every node of the space `S`, from [`Search::signed_distances`].
pub struct SignedDistances<S: Space> {
    numbering: S::Numbering,
    reaches: Table<Reach>,
    has_negative_cycle: bool,
}

impl<S: Space> SignedDistances<S> {
    /// Whether the starts reach a cycle whose weights sum to less than 0. O(1).
    pub fn has_negative_cycle(&self) -> bool {
        self.has_negative_cycle
    }

    /// Whether such a cycle leads to `node`, so that no way there is the shortest. O(1).
    pub fn is_unbounded(&self, node: S::Node) -> bool {
        self.numbering.number(node).is_some_and(|number| self.reaches[number] == Reach::Unbounded)
    }

    /// The distance to `node`, or `None` if it is unreachable or outside the space. O(1).
    ///
    /// # Panics
    /// If `node` [`is_unbounded`](Self::is_unbounded).
    pub fn to(&self, node: S::Node) -> Option<i64> {
        match self.reaches[self.numbering.number(node)?] {
            Reach::Never => None,
            Reach::At(distance) => Some(distance),
            Reach::Unbounded => {
                panic!("a negative cycle leads to this node: ask `is_unbounded` first")
            }
        }
    }
}
