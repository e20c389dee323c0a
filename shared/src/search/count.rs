//! Counts of shortest paths.

use super::Search;
use crate::graph::{Graph, Node};
use crate::io::Result;
use crate::space::Numbering;
use crate::traverse::{assert_fits, Cost, Edges, Table};

/// The length of the shortest paths to a node, and how many there are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortest {
    /// The distance.
    pub length: u64,
    /// The number of paths. Parallel edges make different paths.
    pub ways: u64,
}

impl<G: Graph> Search<'_, G> {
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
    pub fn count_to(self, goal: Node<G>) -> Result<Option<Shortest>> {
        match self.count_by(goal, u64::saturating_add)? {
            Some(Shortest { ways: u64::MAX, .. }) => Err("too many paths for 64 bits".into()),
            shortest => Ok(shortest),
        }
    }

    /// Like [`count_to`](Self::count_to), modulo `modulus`, so only an endless count is an error.
    ///
    /// # Panics
    /// If `modulus` is 0.
    pub fn count_modulo_to(self, goal: Node<G>, modulus: u64) -> Result<Option<Shortest>> {
        assert!(modulus > 0, "the modulus is 0");
        let add = |a, b| if a >= modulus - b { a - (modulus - b) } else { a + b };
        // A start has one way, which modulo 1 is none.
        Ok(self.count_by(goal, add)?.map(|count| Shortest { ways: count.ways % modulus, ..count }))
    }

    fn count_by(
        mut self,
        goal: Node<G>,
        add: impl Fn(u64, u64) -> u64,
    ) -> Result<Option<Shortest>> {
        let Some(goal) = self.numbering.enter(goal) else { return Ok(None) };
        let (starts, mut ways) = (self.take_starts(), Table::new(self.node_count()));
        starts.iter().for_each(|&start| ways[start] = 1);
        let pass_on = |from, to, is_first| {
            ways[to] = if is_first { ways[from] } else { add(ways[to], ways[from]) }
        };
        match G::Cost::traverse_edges(&mut self, &starts, goal, pass_on) {
            Some(ending) if ending.distance <= self.limit => {
                assert_fits(ending.distance);
                if ending.is_endless {
                    return Err("a cycle of cost 0 makes endlessly many paths".into());
                }
                Ok(Some(Shortest { length: ending.distance, ways: ways[goal] }))
            }
            _ => Ok(None),
        }
    }
}
