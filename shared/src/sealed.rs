//! What keeps other crates from implementing this one's traits.

/// No other crate can name this, so none can implement a trait that requires it.
pub trait Sealed {}

impl<T> Sealed for std::ops::RangeInclusive<T> {}

impl<T, const N: usize> Sealed for [T; N] {}

impl<A, B> Sealed for (A, B) {}

impl<A, B, C> Sealed for (A, B, C) {}
