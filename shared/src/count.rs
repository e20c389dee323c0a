//! Counts of shortest paths.

use crate::{graph::*, search::Cost, *};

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
        self.count_by(goal, u64::saturating_add)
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

    /// `u64::MAX` stands for too many.
    fn count_by(
        mut self,
        goal: Node<G>,
        add: impl Fn(u64, u64) -> u64,
    ) -> Result<Option<Shortest>> {
        let Some(goal) = self.space.enter(goal) else { return Ok(None) };
        let mut ways = vec![0; self.space.size()];
        self.starts.iter().for_each(|&start| ways[start as usize] = 1);
        let link = |from: usize, to, first| {
            let more = ways[from];
            let sum = G::Space::entry(&mut ways, to);
            // Reading a fresh page before writing it would fault it in twice.
            *sum = if first { more } else { add(*sum, more) };
        };
        match <G::Cost as Cost>::Counting::traverse(&mut self, |_, i, _| i == goal, link) {
            Some(length) if length.max(ways[goal]) == !0 => {
                Err("too many paths for 64 bits".into())
            }
            found => Ok(found.map(|length| Shortest { length, ways: ways[goal] })),
        }
    }
}
