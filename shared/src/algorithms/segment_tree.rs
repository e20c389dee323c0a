//! A segment tree whose values never change.

use std::ops::Range;

/// Folds ranges by an associative operation, which need not be commutative.
pub struct SegmentTree<V> {
    /// The second half has the values, and each entry `i` before it the fold of `2i` and `2i + 1`.
    folds: Vec<V>,
}

impl<V: Clone> SegmentTree<V> {
    /// No range may reach across an index that is not `joined` to the one before it. Nothing is
    /// combined there, since that might overflow.
    pub fn new(
        values: Vec<V>,
        joined: impl Fn(usize) -> bool,
        combine: impl Fn(V, V) -> V,
    ) -> Self {
        let (count, mut folds) = (values.len(), [&values[..], &values[..]].concat());
        // The values that each entry stands for, unless no range can use it.
        let mut spans: Vec<_> =
            (0..2 * count).map(|at| at.checked_sub(count).map(|at| (at, at + 1))).collect();
        for at in (1..count).rev() {
            let (Some(left), Some(right)) = (spans[2 * at], spans[2 * at + 1]) else { continue };
            if left.1 == right.0 && joined(right.0) {
                spans[at] = Some((left.0, right.1));
                folds[at] = combine(folds[2 * at].clone(), folds[2 * at + 1].clone());
            }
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
