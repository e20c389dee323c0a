//! A segment tree whose values never change.

use std::ops::Range;

/// Folds ranges by an associative operation, which need not be commutative.
pub struct SegmentTree<V> {
    /// The second half has the values, and each entry `i` before it the fold of `2i` and `2i + 1`.
    folds: Vec<V>,
}

impl<V: Clone> SegmentTree<V> {
    pub fn new(values: Vec<V>, combine: impl Fn(V, V) -> V) -> Self {
        let mut folds = [&values[..], &values[..]].concat();
        for at in (1..values.len()).rev() {
            folds[at] = combine(folds[2 * at].clone(), folds[2 * at + 1].clone());
        }
        Self { folds }
    }

    /// `before`, combined with each value of `range` from left to right.
    pub fn fold_range(&self, mut before: V, range: Range<usize>, combine: impl Fn(V, V) -> V) -> V {
        let (mut at, end) = (range.start + self.folds.len() / 2, range.end + self.folds.len() / 2);
        while at < end {
            // The largest aligned block that starts here and fits.
            let level = at.trailing_zeros().min((end - at).ilog2());
            before = combine(before, self.folds[at >> level].clone());
            at += 1 << level;
        }
        before
    }
}
