//! Distances where costs may be negative.

use crate::algorithms::bellman_ford::bellman_ford;
use crate::algorithms::explored::Explored;
use crate::graphs::cost::Cost;
use crate::graphs::kind::{Is, Timeless};
use crate::graphs::Graph;
use crate::io::{Integer, Result};
use crate::search::{Search, Starts};
use crate::space::{look_up, Space, Table};
use std::convert::TryFrom;
use std::fmt;
use std::marker::PhantomData;

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T>
where
    <G::Cost as Cost>::Value: Integer,
{
    /// The distance to every node, where weights may be negative. O(V × E) heap steps at worst,
    /// and O(V log V + E) if there is no cycle.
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
    #[track_caller]
    pub fn signed_distances(self) -> Result<SignedDistances<G::Space, S>> {
        let mut walk = self.with_starts();
        let explored = Explored::new(&mut walk);
        let found = bellman_ford(&explored, |_| false);
        let (mut reaches, has_negative_cycle) = (Table::new(walk.count()), found.contains(&None));
        for (&number, distance) in explored.places.numbers.iter().zip(found) {
            reaches[number] = match distance.map(i64::try_from) {
                Some(Ok(distance)) => Reach::At(distance),
                Some(Err(_)) => return Err("a distance does not fit in 64 bits".into()),
                None => Reach::Unbounded,
            };
        }
        Ok(SignedDistances { space: walk.space, reaches, has_negative_cycle, from: PhantomData })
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
pub struct SignedDistances<S, From = Starts> {
    space: S,
    reaches: Table<Reach>,
    has_negative_cycle: bool,
    from: PhantomData<From>,
}

impl<S: Space, From> SignedDistances<S, From> {
    /// Whether the starts reach a cycle whose weights sum to less than 0. O(1).
    pub fn has_negative_cycle(&self) -> bool {
        self.has_negative_cycle
    }

    /// Whether such a cycle leads to `node`, so that no way there is the shortest. O(1).
    #[track_caller]
    pub fn is_unbounded(&self, node: S::Node) -> bool {
        look_up(&self.space, &node).is_some_and(|number| self.reaches[number] == Reach::Unbounded)
    }
}

impl<S: Space, From: Is<Starts>> SignedDistances<S, From> {
    /// The distance to `node`, or `None` if it is unreachable. O(1).
    ///
    /// # Panics
    /// If `node` [`is_unbounded`](Self::is_unbounded).
    #[track_caller]
    pub fn to(&self, node: S::Node) -> Option<i64> {
        match self.reaches[look_up(&self.space, &node)?] {
            Reach::Never => None,
            Reach::At(distance) => Some(distance),
            Reach::Unbounded => {
                panic!("a negative cycle leads to {}: ask `is_unbounded` first", S::show(&node))
            }
        }
    }
}

impl<S: Space, From> fmt::Debug for SignedDistances<S, From>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut map = formatter.debug_map();
        for (number, reach) in self.reaches.entries() {
            match reach {
                Reach::Never => continue,
                Reach::At(distance) => map.entry(&self.space.node(number), &distance),
                Reach::Unbounded => map.entry(&self.space.node(number), &format_args!("unbounded")),
            };
        }
        map.finish()
    }
}
