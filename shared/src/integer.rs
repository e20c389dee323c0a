//! The integer types, as one.

use std::convert::{TryFrom, TryInto};
use std::fmt::Debug;
use std::str::FromStr;

/// Every primitive integer type, from 8 to 128 bits.
pub trait Integer: Copy + Ord + Debug + FromStr + TryFrom<i128> + TryInto<i128> {}

impl<T: Copy + Ord + Debug + FromStr + TryFrom<i128> + TryInto<i128>> Integer for T {}

/// Any integer as an `i128`, so that arithmetic needs no code for each type.
#[inline]
pub fn wide(value: impl Integer) -> i128 {
    value.try_into().ok().expect("a node or a cost must be below 2^127")
}
