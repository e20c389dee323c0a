//! The nodes that Dijkstra's algorithm has found, with the best distance to each so far.

use super::edges::{Step, Visit, TOO_FAR};
use super::radix_heap::RadixHeap;
use super::table::Table;

pub struct Frontier<V> {
    /// The complement of each distance, so that 0 is none and more is nearer.
    nearness: Table<u64>,
    /// A node that was offered again keeps its older entries, which are skipped when they come up.
    heap: RadixHeap<V>,
}

impl<V: Visit> Frontier<V> {
    pub fn new(size: u32, starts: &[u32]) -> Self {
        let mut frontier = Self { nearness: Table::new(size), heap: RadixHeap::new() };
        for &start in starts {
            frontier.relax(start, 0, Step::edge(start, 0, 0));
        }
        frontier
    }

    pub fn known_distance(&self, node: u32) -> Option<u64> {
        Some(!self.nearness[node]).filter(|&distance| distance <= TOO_FAR)
    }

    /// Takes a step from a node at `distance` if it is the shortest way to its end so far, and tells
    /// whether it was.
    #[inline]
    pub fn relax(&mut self, from: u32, distance: u64, step: Step) -> bool {
        let sum = distance.saturating_add(step.cost).min(TOO_FAR);
        let is_shorter = step.is_edge && !sum > self.nearness[step.to];
        if is_shorter {
            self.nearness[step.to] = !sum;
            self.heap.push(sum, V::by_step(from, step));
        }
        is_shorter
    }

    /// The nearest node that has not been taken. Its distance is final.
    #[inline]
    pub fn take_nearest(&mut self) -> Option<(u64, V)> {
        loop {
            let (distance, visit) = self.heap.pop()?;
            if self.nearness[visit.reached()] == !distance {
                return Some((distance, visit));
            }
        }
    }
}
