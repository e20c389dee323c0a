//! Union-find, by size and with splitting of paths.

use crate::graphs::adjacency::Adjacency;
use crate::space::{Places, Table};

/// Sets of numbers below 2^31. Each operation takes nearly O(1).
#[derive(Clone)]
pub struct UnionFind {
    /// A member's parent plus one, or for a leader minus the number of the other members. So a blank
    /// is a set of one.
    links: Table<i32>,
}

impl UnionFind {
    /// How many numbers it can hold.
    pub const CAPACITY: u64 = i32::MAX as u64;

    /// All numbers, each in a set of its own. Those below `size` are expected.
    pub fn new(size: u32) -> Self {
        Self { links: Table::new(size) }
    }

    /// The leader of a member's set, and the size of that set.
    #[inline]
    pub fn find(&mut self, member: u32) -> (u32, u32) {
        self.climb(member, |_, _| ())
    }

    /// The same. `pass` gets each child on the way with its parent, before it is hung one step higher.
    #[inline]
    pub fn climb(&mut self, mut member: u32, mut pass: impl FnMut(u32, u32)) -> (u32, u32) {
        let mut link = self.links[member];
        while link > 0 {
            let (child, parent) = (member, link as u32 - 1);
            pass(child, parent);
            (member, link) = (parent, self.links[parent]);
            if link > 0 {
                self.links[child] = link;
            }
        }
        (member, link.unsigned_abs() + 1)
    }

    #[inline]
    pub fn leader(&mut self, member: u32) -> u32 {
        self.find(member).0
    }

    /// Joins two sets. False if they were one already.
    #[inline]
    pub fn unite(&mut self, a: u32, b: u32) -> bool {
        let ((a, a_size), (b, b_size)) = (self.find(a), self.find(b));
        if a != b {
            let (larger, smaller) = if a_size >= b_size { (a, b) } else { (b, a) };
            self.links[larger] = 1 - (a_size + b_size) as i32;
            self.links[smaller] = larger as i32 + 1;
        }
        a != b
    }

    /// The sets of the numbers below `size`, as edges to their members. Both are in ascending order.
    pub fn members(&mut self, size: u32) -> Adjacency<()> {
        let mut sets = Places::new(size, &[]);
        let edges: Vec<_> =
            (0..size).map(|member| (sets.enter(self.leader(member)), member, ())).collect();
        Adjacency::new(sets.count(), &edges, false)
    }
}
