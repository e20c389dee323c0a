//! Counts of shortest paths.

use crate::{graph::*, search::Cost, Result, Search, Space};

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
    pub fn count_to(mut self, goal: Node<G>) -> Result<Option<Shortest>> {
        let Some(goal) = self.space.enter(goal) else { return Ok(None) };
        let (length, ways) = self.sum_ways(|_, node, _| node == goal, u64::saturating_add);
        checked(length.map(|length| Shortest { length, ways: ways[goal] }))
    }

    /// Like [`count_to`](Self::count_to), modulo `modulus`, so only an endless count is an error.
    ///
    /// # Panics
    /// If `modulus` is 0.
    pub fn count_modulo_to(mut self, goal: Node<G>, modulus: u64) -> Result<Option<Shortest>> {
        let Some(goal) = self.space.enter(goal) else { return Ok(None) };
        let (length, ways) = self.sum_ways(|_, node, _| node == goal, add_modulo(modulus));
        reduced(length.map(|length| Shortest { length, ways: ways[goal] }), modulus)
    }

    /// What [`count_to`](Self::count_to) gives, for every node.
    pub fn counts(self) -> Counts<G> {
        self.count_all(u64::MAX, u64::saturating_add)
    }

    /// What [`count_modulo_to`](Self::count_modulo_to) gives, for every node.
    pub fn counts_modulo(self, modulus: u64) -> Counts<G> {
        self.count_all(modulus, add_modulo(modulus))
    }

    fn count_all(mut self, modulus: u64, add: impl Fn(u64, u64) -> u64) -> Counts<G> {
        let mut lengths = vec![None; self.space.size()];
        let settle =
            |_: &_, node, length| G::Space::entry(&mut lengths, node).replace(length).is_some();
        let ways = self.sum_ways(settle, add).1;
        Counts { space: self.space, lengths, ways, modulus }
    }

    /// The distance at which `settle` stops, and the ways so far, with `u64::MAX` for too many.
    fn sum_ways(
        &mut self,
        settle: impl FnMut(&G::Space, usize, u64) -> bool,
        add: impl Fn(u64, u64) -> u64,
    ) -> (Option<u64>, Vec<u64>) {
        let mut ways = vec![0; self.space.size()];
        self.starts.iter().for_each(|&start| ways[start as usize] = 1);
        let link = |from, to| {
            let more = *G::Space::entry(&mut ways, from);
            let sum = G::Space::entry(&mut ways, to);
            *sum = if from == to { !0 } else { add(*sum, more) };
        };
        (<G::Cost as Cost>::Counting::traverse(self, settle, link), ways)
    }
}

/// The shortest paths to every node, from [`Search::counts`] or [`Search::counts_modulo`].
pub struct Counts<G: Graph> {
    space: G::Space,
    lengths: Vec<Option<u64>>,
    ways: Vec<u64>,
    modulus: u64,
}

impl<G: Graph> Counts<G> {
    /// The shortest paths to `node`, or `None` if it is unreachable or outside the space. O(1).
    pub fn to(&self, node: Node<G>) -> Result<Option<Shortest>> {
        let shortest =
            |node| Some(Shortest { length: (*self.lengths.get(node)?)?, ways: self.ways[node] });
        reduced(self.space.number(node).and_then(shortest), self.modulus)
    }
}

fn checked(count: Option<Shortest>) -> Result<Option<Shortest>> {
    match count {
        Some(Shortest { ways: u64::MAX, .. }) => Err("too many paths for 64 bits".into()),
        count => Ok(count),
    }
}

/// A start has one way, which modulo 1 is none.
fn reduced(count: Option<Shortest>, modulus: u64) -> Result<Option<Shortest>> {
    Ok(checked(count)?.map(|count| Shortest { ways: count.ways % modulus, ..count }))
}

fn add_modulo(modulus: u64) -> impl Fn(u64, u64) -> u64 {
    assert!(modulus > 0, "the modulus is 0");
    move |a, b| if a >= modulus - b { a - (modulus - b) } else { a + b }
}
