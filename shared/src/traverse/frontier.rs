//! The nodes that Dijkstra's algorithm has found, with the best distance to each so far.

use super::radix_heap::RadixHeap;
use super::walk::Arrival;
use crate::space::Table;

/// Sums of costs stop growing here, which leaves room to store a distance plus one.
const TOO_FAR: u64 = u64::MAX - 1;

#[inline]
#[track_caller]
pub fn assert_fits(distance: u64) {
    assert!(distance < TOO_FAR, "a distance does not fit in 64 bits");
}

pub struct Frontier<V> {
    /// The complement of each distance, so that 0 is none and more is nearer.
    nearness: Table<u64>,
    /// A node that was offered again keeps its older entries, which are skipped when they come up.
    heap: RadixHeap<V>,
}

impl<V: Copy + From<Arrival> + Into<u32>> Frontier<V> {
    pub fn new(size: u32, starts: &[u32]) -> Self {
        let mut frontier = Self { nearness: Table::new(size), heap: RadixHeap::new() };
        for &start in starts {
            frontier.relax(Arrival::at_start(start), 0, 0);
        }
        frontier
    }

    pub fn known_distance(&self, node: u32) -> Option<u64> {
        Some(!self.nearness[node]).filter(|&distance| distance <= TOO_FAR)
    }

    /// Takes a step of `cost` from a node at `distance` if it is the shortest way to its end so
    /// far, and tells whether it was.
    #[inline]
    pub fn relax(&mut self, arrival: Arrival, distance: u64, cost: u64) -> bool {
        let (sum, known) =
            (distance.saturating_add(cost).min(TOO_FAR), &mut self.nearness[arrival.node]);
        let is_shorter = !sum > *known;
        if is_shorter {
            *known = !sum;
            self.heap.push(sum, arrival.into());
        }
        is_shorter
    }

    /// The nearest node that has not been taken, after its distance, which is final. `soon`
    /// gets nodes that come soon after.
    #[inline]
    pub fn take_nearest(&mut self, soon: impl Fn(u32)) -> Option<(u64, V)> {
        loop {
            let (distance, nearest) = self.heap.pop(|&next| soon(next.into()))?;
            if self.nearness[nearest.into()] == !distance {
                return Some((distance, nearest));
            }
        }
    }
}
