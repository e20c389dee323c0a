//! Disjoint sets that know the difference between two members.

use super::disjoint_sets::DisjointSets;
use crate::space::{admit, look_up, Space, Table};
use std::convert::TryFrom;
use std::fmt;

/// An unknown number for each node of a space, and what is known of their differences. Each operation
/// takes nearly O(1).
///
/// ```
/// let mut heights = shared::DifferenceSets::new(1..=4);
/// assert!(heights.relate(1, 2, 5) && heights.relate(2, 3, -1) && !heights.relate(3, 1, 0));
/// assert_eq!((heights.difference(1, 3), heights.difference(1, 4)), (Some(4), None));
/// ```
///
/// # Panics
/// As [`DisjointSets`] does.
#[derive(Clone)]
pub struct DifferenceSets<S> {
    joined: DisjointSets<S>,
    /// The number of each member, less that of its parent in the union-find.
    offsets: Table<i128>,
}

impl<S: Space> DifferenceSets<S> {
    /// Nothing is known yet.
    #[track_caller]
    pub fn new(space: S) -> Self {
        Self { offsets: Table::new(space.size() as u32), joined: DisjointSets::new(space) }
    }

    /// Records that `a` less `b` is `difference`. If that contradicts what is known, it changes nothing
    /// and gives false.
    #[track_caller]
    pub fn relate(&mut self, a: S::Node, b: S::Node, difference: i64) -> bool {
        let (a, b) = (admit(&mut self.joined.space, a), admit(&mut self.joined.space, b));
        let ((a, above_a), (b, above_b)) = (self.over_leader(a), self.over_leader(b));
        let between_leaders = i128::from(difference) - above_a + above_b;
        if !self.joined.join_numbers(a, b) {
            return between_leaders == 0;
        }
        match self.joined.sets.leader(a) == a {
            true => self.offsets[b] = -between_leaders,
            false => self.offsets[a] = between_leaders,
        }
        true
    }

    /// `a` less `b`, if that follows from what is known. It panics if that does not fit an `i64`.
    #[track_caller]
    pub fn difference(&mut self, a: S::Node, b: S::Node) -> Option<i64> {
        let space = &self.joined.space;
        let (Some(one), Some(other)) = (look_up(space, &a), look_up(space, &b)) else {
            return self.joined.same(a, b).then_some(0);
        };
        let ((a, above_a), (b, above_b)) = (self.over_leader(one), self.over_leader(other));
        let difference = i64::try_from((a == b).then_some(above_a - above_b)?);
        Some(difference.expect("a difference does not fit in 64 bits"))
    }

    /// How many nodes have a known difference from `node`, itself included.
    #[track_caller]
    pub fn size(&mut self, node: S::Node) -> usize {
        self.joined.size(node)
    }

    /// The leader of a member's set, and the member's number less the leader's.
    fn over_leader(&mut self, member: u32) -> (u32, i128) {
        let (offsets, mut total) = (&mut self.offsets, 0);
        let (leader, _) = self.joined.sets.climb(member, |child, parent| {
            let (own, next) = (offsets[child], offsets[parent]);
            (total, offsets[child]) = (total + own, own + next);
        });
        (leader, total)
    }
}

/// The sets, in which each member has its number less that of the first.
impl<S: Space> fmt::Debug for DifferenceSets<S>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (space, mut copy, mut list) =
            (&self.joined.space, self.clone(), formatter.debug_list());
        let members = copy.joined.sets.members(space.size() as u32);
        for set in members.tails() {
            let numbers: Vec<i128> =
                members.heads_of(set).map(|at| copy.over_leader(at).1).collect();
            let named = |(member, number)| (space.node(member), number - numbers[0]);
            list.entry(&members.heads_of(set).zip(&numbers).map(named).collect::<Vec<_>>());
        }
        list.finish()
    }
}
