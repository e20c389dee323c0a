//! The primitive integers, as one bound.

/// Every primitive integer type, from 8 to 128 bits. For use as a bound, not for implementing.
pub trait Integer: Copy + Default + Ord + std::str::FromStr + TryFrom<i128> {
    #[doc(hidden)]
    const SIGNED: bool;

    /// The value modulo 2^128, in two's complement.
    #[doc(hidden)]
    fn bits(self) -> u128;

    /// The low bits of `bits`.
    #[doc(hidden)]
    fn from_bits(bits: u128) -> Self;
}

macro_rules! integers {
    ($($int:ty)*) => {$(
        impl Integer for $int {
            const SIGNED: bool = Self::MIN != 0;
            #[inline]
            fn bits(self) -> u128 {
                self as u128
            }
            #[inline]
            fn from_bits(bits: u128) -> Self {
                bits as Self
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
