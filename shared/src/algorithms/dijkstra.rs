//! Dijkstra's algorithm, which yields nodes nearest first.

use super::radix_heap::RadixHeap;
use super::source::EdgeSource;
use super::walk::{Arrival, Queued, Walk};
use crate::graphs::cost::Cost;
use crate::graphs::edge::Step;
use crate::graphs::Graph;
use crate::space::Table;
use std::cmp::Ordering;

/// Distances stop growing here, which leaves room to store one plus one.
const TOO_FAR: u64 = u64::MAX - 1;

#[inline]
#[track_caller]
pub fn assert_fits(distance: u64) {
    assert!(distance < TOO_FAR, "a distance does not fit in 64 bits");
}

/// A weight that is not negative.
pub trait Length {
    /// The distance at the head of an edge of this weight, given that at its tail.
    fn after(self, distance: u64) -> u64;
}

impl Length for u64 {
    #[inline]
    fn after(self, distance: u64) -> u64 {
        distance.saturating_add(self).min(TOO_FAR)
    }
}

/// A real distance is kept as its bits, which compare as the reals do.
impl Length for f64 {
    #[inline]
    fn after(self, distance: u64) -> u64 {
        let sum = f64::from_bits(distance) + self.max(0.0);
        if sum.is_finite() {
            sum.to_bits()
        } else {
            TOO_FAR
        }
    }
}

/// What a search knows of the distances of each node.
pub trait Labels {
    /// Takes `distance` if it is less than what is known, and tells how the two compare.
    fn relax(&mut self, node: u32, distance: u64) -> Ordering;

    /// Whether an entry that comes off the heap is still to be visited.
    fn is_due(&mut self, node: u32, distance: u64) -> bool;
}

/// The least distance so far, as its complement, so that a blank is infinitely far.
pub struct Least(Table<u64>);

impl Least {
    pub fn new(size: u32) -> Self {
        Self(Table::new(size))
    }

    pub fn distance(&self, node: u32) -> Option<u64> {
        Some(!self.0[node]).filter(|&distance| distance <= TOO_FAR)
    }
}

impl Labels for Least {
    #[inline]
    fn relax(&mut self, node: u32, distance: u64) -> Ordering {
        let known = &mut self.0[node];
        let order = distance.cmp(&!*known);
        if order.is_lt() {
            *known = !distance;
        }
        order
    }

    #[inline]
    fn is_due(&mut self, node: u32, distance: u64) -> bool {
        self.0[node] == !distance
    }
}

pub struct Dijkstra<V, L = Least> {
    pub labels: L,
    /// A node that comes nearer keeps its older entries, which are skipped when they come up.
    heap: RadixHeap<V>,
    /// The node that was yielded last, after its distance.
    last: Option<(u64, V)>,
}

impl<V: Queued, L: Labels> Dijkstra<V, L> {
    pub fn new(mut labels: L, starts: &[u32]) -> Self {
        let mut heap = RadixHeap::new();
        for &start in starts.iter().filter(|&&start| labels.relax(start, 0).is_lt()) {
            heap.push(0, Arrival::at_start(start).into());
        }
        Self { labels, heap, last: None }
    }

    /// Relaxes the edges of the last node, and yields the next after its distance, which is final.
    /// `watch` gets the tail of each edge, the edge, and how it compares with the best way so far.
    #[inline]
    #[track_caller]
    pub fn next_node<E: EdgeSource>(
        &mut self,
        source: &mut E,
        mut watch: impl FnMut(u32, Step<E::Cost>, Ordering),
    ) -> Option<(u64, V)>
    where
        <E::Cost as Cost>::Value: Length,
    {
        let Self { labels, heap, last } = self;
        if let Some((distance, here)) = last.take() {
            source.edges_from(here.into(), distance, |step| {
                let sum = step.cost.amount().after(distance);
                let order = labels.relax(step.to, sum);
                if order.is_lt() {
                    heap.push(sum, Arrival::by_step(here.into(), step).into());
                }
                watch(here.into(), step, order);
            });
        }
        while last.is_none() {
            let (distance, here) = heap.pop(|&soon| source.announce(soon.into()))?;
            *last = labels.is_due(here.into(), distance).then_some((distance, here));
        }
        *last
    }
}

/// Visits nodes by their distance from the starts, until `visit` returns true.
#[track_caller]
pub fn dijkstra<G: Graph, V: Queued>(
    walk: &mut Walk<G>,
    mut visit: impl FnMut(&G::Space, V, u64) -> bool,
) where
    G::Cost: Cost<Value = u64>,
{
    let (mut search, limit) = (Dijkstra::new(Least::new(walk.count()), &walk.starts), walk.limit);
    while let Some((distance, here)) =
        search.next_node(walk, |_, _, _| {}).filter(|next| next.0 <= limit)
    {
        assert_fits(distance);
        if visit(&walk.space, here, distance) {
            return;
        }
    }
}
