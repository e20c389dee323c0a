//! Counts of shortest paths.
//!
//! Timed moves leave a node only at its first arrival, though a later one may catch up. So they
//! have no count.

use crate::algorithms::path_counts::Shortest;
use crate::algorithms::unsigned::Unsigned;
use crate::graphs::kind::{Is, Timeless};
use crate::graphs::{Graph, Node};
use crate::io::Result;
use crate::search::{Search, Starts};
use crate::space::admit;

impl<G: Graph, S: Is<Starts>, T> Search<'_, G, S, T>
where
    G::Cost: Unsigned,
    G::Time: Is<Timeless>,
{
    /// The distance to `goal` and the exact number of shortest paths.
    ///
    /// It is an error if there are `u64::MAX` or more, or endlessly many because a cycle of
    /// cost 0 lies on one. The counts of other nodes do not matter.
    ///
    /// ```
    /// let line = shared::graph::unit(0..=9, |x| [x + 1, 2 * x]);
    /// let shortest = shared::search(&line, [1]).count_to(4)?.unwrap();
    /// assert_eq!((shortest.length, shortest.ways), (2, 2));
    /// # shared::Result::Ok(())
    /// ```
    #[track_caller]
    pub fn count_to(mut self, goal: Node<G>) -> Result<Option<Shortest>> {
        let goal = admit(&mut self.walk.space, goal);
        match G::Cost::count_ways(&mut self.walk, goal, u64::saturating_add)? {
            Some(Shortest { ways: u64::MAX, .. }) => Err("too many paths for 64 bits".into()),
            shortest => Ok(shortest),
        }
    }

    /// Like [`count_to`](Self::count_to), modulo `modulus`, so only an endless count is an error.
    ///
    /// # Panics
    /// If `modulus` is 0.
    #[track_caller]
    pub fn count_modulo_to(mut self, goal: Node<G>, modulus: u64) -> Result<Option<Shortest>> {
        assert!(modulus > 0, "the modulus is 0");
        let goal = admit(&mut self.walk.space, goal);
        let add = |a, b| if a >= modulus - b { a - (modulus - b) } else { a + b };
        // A start has one way, which modulo 1 is none.
        let count = G::Cost::count_ways(&mut self.walk, goal, add)?;
        Ok(count.map(|count| Shortest { ways: count.ways % modulus, ..count }))
    }
}
