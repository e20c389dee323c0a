//! A priority queue for distances that never fall below the last one taken.

/// An entry waits in the bucket of the highest bit in which its distance differs from the least.
/// It only ever moves to a lower bucket, so it costs O(log(largest weight)) in all. Unlike a binary
/// heap, this compares no entries, and so has few branches to mispredict.
pub struct RadixHeap<T> {
    least: u64,
    /// The items at the least distance.
    at_least: Vec<T>,
    buckets: Vec<Vec<(u64, T)>>,
    /// A bit for each bucket that is not empty.
    filled: u64,
}

impl<T> RadixHeap<T> {
    pub fn new() -> Self {
        Self { least: 0, at_least: Vec::new(), buckets: Vec::new(), filled: 0 }
    }

    #[inline]
    pub fn push(&mut self, distance: u64, item: T) {
        let Some(bit) = (distance ^ self.least).checked_ilog2() else {
            return self.at_least.push(item);
        };
        if self.buckets.len() <= bit as usize {
            self.buckets.resize_with(bit as usize + 1, Vec::new);
        }
        self.buckets[bit as usize].push((distance, item));
        self.filled |= 1 << bit;
    }

    /// Takes an item at the least distance. `soon` gets some that are close behind, a few at a time.
    #[inline]
    pub fn pop(&mut self, soon: impl Fn(&T)) -> Option<(u64, T)> {
        if self.at_least.is_empty() && self.filled != 0 {
            let lowest = self.filled.trailing_zeros() as usize;
            self.filled &= !(1 << lowest);
            let mut entries = std::mem::take(&mut self.buckets[lowest]);
            self.least = entries.iter().map(|&(distance, _)| distance).min()?;
            if matches!(entries.len(), 8..=32) {
                entries.iter().for_each(|(_, item)| soon(item));
            }
            entries.drain(..).for_each(|(distance, item)| self.push(distance, item));
            self.buckets[lowest] = entries;
        }
        Some((self.least, self.at_least.pop()?))
    }
}
