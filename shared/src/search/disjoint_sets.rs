//! Disjoint sets of nodes.

use crate::algorithms::union_find::UnionFind;
use crate::space::{admit, look_up, Space};
use std::fmt;

/// The nodes of a space, in sets that can be joined. Each operation takes nearly O(1).
///
/// Memory follows the nodes that are joined, up to four bytes for each node of the space. Over
/// [`Hashed`](crate::Hashed) a node counts from when it is first joined, even to itself.
///
/// ```
/// let mut teams = shared::DisjointSets::new(1..=4);
/// assert!(teams.join(1, 3) && !teams.join(3, 1));
/// assert_eq!((teams.same(1, 3), teams.size(3), teams.count()), (true, 2, 3));
/// ```
///
/// # Panics
/// On a node outside the space, or a space of 2^31 nodes or more.
#[derive(Clone)]
pub struct DisjointSets<S> {
    pub(super) space: S,
    /// The space before it grew, which tells whether two nodes that were never joined are one.
    blank: S,
    pub(super) sets: UnionFind,
    joins: usize,
}

impl<S: Space> DisjointSets<S> {
    /// Each node in a set of its own.
    #[track_caller]
    pub fn new(space: S) -> Self {
        Self { sets: UnionFind::new(size_for_sets(&space)), blank: space.clone(), space, joins: 0 }
    }

    /// Joins the sets of `a` and `b`, and tells whether they were apart.
    #[inline]
    #[track_caller]
    pub fn join(&mut self, a: S::Node, b: S::Node) -> bool {
        let (a, b) = (admit(&mut self.space, a), admit(&mut self.space, b));
        self.join_numbers(a, b)
    }

    #[inline]
    pub(super) fn join_numbers(&mut self, a: u32, b: u32) -> bool {
        let were_apart = self.sets.unite(a, b);
        self.joins += usize::from(were_apart);
        were_apart
    }

    /// Whether `a` and `b` are in one set.
    #[inline]
    #[track_caller]
    pub fn same(&mut self, a: S::Node, b: S::Node) -> bool {
        if let (Some(a), Some(b)) = (look_up(&self.space, &a), look_up(&self.space, &b)) {
            return self.sets.leader(a) == self.sets.leader(b);
        }
        let mut both = self.blank.clone();
        both.enter(a) == both.enter(b)
    }

    /// How many nodes the set of `node` has.
    #[track_caller]
    pub fn size(&mut self, node: S::Node) -> usize {
        look_up(&self.space, &node).map_or(1, |node| self.sets.find(node).1 as usize)
    }

    /// The member that stands for the set of `node`, until that set is next joined.
    #[track_caller]
    pub fn leader(&mut self, node: S::Node) -> S::Node {
        let leader = look_up(&self.space, &node).map(|node| self.sets.leader(node));
        leader.map_or(node, |leader| self.space.node(leader))
    }

    /// How many sets there are.
    pub fn count(&self) -> usize {
        self.space.size() as usize - self.joins
    }

    /// The sets. They and their members are in the order of the space. O(nodes).
    pub fn groups(&mut self) -> Vec<Vec<S::Node>> {
        let members = self.sets.members(self.space.size() as u32);
        let named = |set| members.heads_of(set).map(|node| self.space.node(node)).collect();
        members.tails().map(named).collect()
    }
}

/// The size of a space, which union-find must be able to hold.
#[track_caller]
pub fn size_for_sets(space: &impl Space) -> u32 {
    assert!(space.size() <= UnionFind::CAPACITY, "{:?} has too many nodes: use `Hashed`", space);
    space.size() as u32
}

impl<S: Space> fmt::Debug for DisjointSets<S>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.clone().groups()).finish()
    }
}
