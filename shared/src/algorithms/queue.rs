//! A list that takes or declines an item without a branch.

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

/// It takes the slots by value, so that the queue's fields can stay in registers.
#[cold]
#[inline(never)]
fn lengthened<T: Copy + Default>(mut slots: Vec<T>) -> Vec<T> {
    const MORE: usize = 128;
    slots.resize(slots.len() + MORE, T::default());
    slots
}
