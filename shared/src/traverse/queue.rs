//! A list that takes or declines an item without a branch.

use crate::graph::{Graph, Seen};

/// Whether a neighbour is new is as good as random, and a mispredicted branch costs more than the
/// rest of a step. So every candidate is written, and the length moves on only for a keeper.
#[derive(Default)]
pub struct Queue<T> {
    /// From `length` on, these are leftovers.
    slots: Vec<T>,
    length: usize,
}

impl<T: Copy + Default> Queue<T> {
    #[inline]
    pub fn push_if(&mut self, item: T, is_kept: bool) {
        while self.length >= self.slots.len() {
            self.slots = lengthened(std::mem::take(&mut self.slots));
        }
        self.slots[self.length] = item;
        self.length += usize::from(is_kept);
    }

    pub fn items(&self) -> &[T] {
        &self.slots[..self.length]
    }

    /// Drops the first `count` items.
    pub fn discard(&mut self, count: usize) {
        self.slots.copy_within(count..self.length, 0);
        self.length -= count;
    }

    pub fn clear(&mut self) {
        self.length = 0;
    }
}

impl<V: Copy + Default + Into<u32>> Queue<V> {
    /// Of the nodes from `first` on, keeps those that are not `seen` yet, and adds them to that.
    #[inline(never)]
    pub fn keep_new(&mut self, first: usize, seen: &mut Seen<impl Graph>) {
        let (nodes, mut kept) = (&mut self.slots[first..self.length], 0);
        let Some(flags) = seen.flags() else {
            for at in 0..nodes.len() {
                nodes[kept] = nodes[at];
                kept += usize::from(seen.insert(nodes[at].into()));
            }
            return self.length = first + kept;
        };
        for start in (0..nodes.len()).step_by(64) {
            // With the answers gathered as bits, no look-up waits for the one before.
            let (chunk, mut old) = (&nodes[start..nodes.len().min(start + 64)], 0u64);
            for &node in chunk {
                old =
                    2 * old + u64::from(std::mem::replace(&mut flags[node.into() as usize], true));
            }
            let mut new = (!old).reverse_bits() >> (64 - chunk.len());
            while new != 0 {
                nodes[kept] = nodes[start + new.trailing_zeros() as usize];
                (kept, new) = (kept + 1, new & (new - 1));
            }
        }
        seen.note(&nodes[..kept]);
        self.length = first + kept;
    }
}

/// It takes the slots by value, so that the queue's fields can stay in registers.
#[cold]
#[inline(never)]
fn lengthened<T: Copy + Default>(mut slots: Vec<T>) -> Vec<T> {
    const MORE: usize = 128;
    slots.resize(slots.len() + MORE, T::default());
    slots
}
