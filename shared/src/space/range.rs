//! Ranges of integers as spaces.

use super::numbering::{checked_size, Bounded, Numbering, SealedSpace, Space};
use std::ops::{Range, RangeInclusive};

/// An integer type whose ranges are spaces.
pub trait Offset: Copy + Ord {
    /// `self - first`, wrapped so that it is never negative.
    fn offset_from(self, first: Self) -> u128;

    fn offset_by(self, offset: u32) -> Self;
}

macro_rules! offsets {
    ($($integer:ty, $unsigned:ty;)*) => {$(
        impl Offset for $integer {
            #[inline]
            fn offset_from(self, first: Self) -> u128 {
                self.wrapping_sub(first) as $unsigned as u128
            }

            #[inline]
            fn offset_by(self, offset: u32) -> Self {
                self.wrapping_add(offset as Self)
            }
        }
    )*};
}

offsets!(u8, u8; u16, u16; u32, u32; u64, u64; u128, u128; usize, usize;);
offsets!(i8, u8; i16, u16; i32, u32; i64, u64; i128, u128; isize, usize;);

/// Consecutive integers.
#[derive(Clone)]
pub struct Interval<T> {
    first: T,
    size: u32,
}

impl<T: Offset> Numbering for Interval<T> {
    type Node = T;

    fn size(&self) -> u32 {
        self.size
    }

    fn number(&self, node: T) -> Option<u32> {
        // A node below the first wraps round to an offset beyond the last.
        let offset = node.offset_from(self.first);
        (offset < u128::from(self.size)).then_some(offset as u32)
    }

    fn node(&self, number: u32) -> T {
        self.first.offset_by(number)
    }
}

impl<T: Offset> Space for Range<T> {
    type Node = T;
    type Numbering = Interval<T>;

    fn numbering(&self) -> Interval<T> {
        let size = if self.is_empty() { 0 } else { self.end.offset_from(self.start) };
        Interval { first: self.start, size: checked_size(size) }
    }
}

impl<T: Offset> Space for RangeInclusive<T> {
    type Node = T;
    type Numbering = Interval<T>;

    fn numbering(&self) -> Interval<T> {
        let first = *self.start();
        let size =
            if self.is_empty() { 0 } else { self.end().offset_from(first).saturating_add(1) };
        Interval { first, size: checked_size(size) }
    }
}

impl<T> SealedSpace for Range<T> {}
impl<T> SealedSpace for RangeInclusive<T> {}

impl<T: Offset> Bounded for Range<T> {
    fn is_too_large(&self) -> bool {
        !self.is_empty() && self.end.offset_from(self.start) > u32::MAX.into()
    }
}

impl<T: Offset> Bounded for RangeInclusive<T> {
    fn is_too_large(&self) -> bool {
        !self.is_empty() && self.end().offset_from(*self.start()) >= u32::MAX.into()
    }
}
