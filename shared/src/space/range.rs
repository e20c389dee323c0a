//! Ranges of integers as spaces.

use super::{Bounded, Space};
use crate::integer::{wide, Integer};
use std::ops::{Range, RangeInclusive};

impl<T: Integer> Space for Range<T> {
    type Node = T;

    #[inline]
    fn size(&self) -> u64 {
        wide(self.end).saturating_sub(wide(self.start)).clamp(0, u64::MAX.into()) as u64
    }

    #[inline]
    fn number(&self, node: &T) -> Option<u32> {
        offset_within(self.start, self.size(), *node)
    }

    #[inline]
    fn node(&self, number: u32) -> T {
        T::try_from(wide(self.start) + i128::from(number)).unwrap_or(self.start)
    }

    fn show(node: &T) -> String {
        format!("{node:?}")
    }
}

impl<T: Integer> Bounded for Range<T> {}

impl<T: Integer> Space for RangeInclusive<T> {
    type Node = T;

    #[inline]
    fn size(&self) -> u64 {
        wide(*self.end()).saturating_sub(wide(*self.start()) - 1).clamp(0, u64::MAX.into()) as u64
    }

    #[inline]
    fn number(&self, node: &T) -> Option<u32> {
        offset_within(*self.start(), self.size(), *node)
    }

    #[inline]
    fn node(&self, number: u32) -> T {
        T::try_from(wide(*self.start()) + i128::from(number)).unwrap_or(*self.start())
    }

    fn show(node: &T) -> String {
        format!("{node:?}")
    }
}

impl<T: Integer> Bounded for RangeInclusive<T> {}

/// How far `node` lies beyond `first`, if that is below `size`.
#[inline]
fn offset_within<T: Integer>(first: T, size: u64, node: T) -> Option<u32> {
    // A node below the first wraps round to an offset beyond the last.
    let offset = node.try_into().ok()?.wrapping_sub(wide(first)) as u128;
    let fits = std::mem::size_of::<T>() <= 8 || offset >> 64 == 0;
    (fits && (offset as u64) < size).then_some(offset as u32)
}
