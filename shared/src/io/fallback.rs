//! What to print in place of a missing value.

use super::print::{Print, Several};
use super::{Result, Writer};
use std::fmt;

/// A value, or a fallback of another type, from [`OrPrint::or_print`].
#[derive(Clone, Copy, Debug)]
pub struct Or<T, F>(pub(crate) Option<T>, pub(crate) F);

/// Gives an `Option` a fallback for printing.
pub trait OrPrint<T> {
    /// Something that prints as the value, or as `fallback` if there is none. O(1).
    ///
    /// It goes wherever both can be printed: `println`, `println_result`, `write!` and `join`.
    ///
    /// ```
    /// use shared::OrPrint;
    ///
    /// let distances = [Some(4u64), None].map(|distance| distance.or_print(-1));
    /// let printed = shared::run_on("", |_, output| output.println_all(distances, " "));
    /// assert_eq!(printed.unwrap(), "4 -1\n");
    /// ```
    fn or_print<F>(self, fallback: F) -> Or<T, F>;
}

impl<T> OrPrint<T> for Option<T> {
    fn or_print<F>(self, fallback: F) -> Or<T, F> {
        Or(self, fallback)
    }
}

impl<K, J, T: Print<Several<K>>, F: Print<J>> Print<Several<(K, J)>> for Or<T, F> {
    fn print_to(Or(value, fallback): &Self, output: &mut Writer) -> Result {
        match value {
            Some(value) => T::print_to(value, output),
            None => F::print_to(fallback, output),
        }
    }
}

impl<T: fmt::Display, F: fmt::Display> fmt::Display for Or<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(formatter),
            None => self.1.fmt(formatter),
        }
    }
}
