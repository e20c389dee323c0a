//! The primitive integers, as one bound.

use std::{fmt::Debug, str::FromStr};

/// Every primitive integer type, from 8 to 128 bits.
pub trait Integer: Copy + Ord + Debug + FromStr + TryFrom<i128> {}

impl<T: Copy + Ord + Debug + FromStr + TryFrom<i128>> Integer for T {}
