//! What can be printed, and the calls that print it.

use super::writer::Writer;
use super::Result;
use std::fmt::Display;
use std::marker::PhantomData;

/// What [`Writer::print`] takes: anything that is `Display`, and a tuple, slice, array or `Vec` of
/// such values, which gets spaces between them. A real never prints with an exponent.
///
/// The compiler infers `Kind`. It only keeps the implementations apart.
pub trait Print<Kind> {
    /// Prints `value`.
    fn print_to(value: &Self, output: &mut Writer) -> Result;
}

/// The kind of a value that is `Display`.
#[derive(Debug)]
pub struct Single;

/// The kind of several values, whose own kinds are `K`.
#[derive(Debug)]
pub struct Several<K>(PhantomData<K>);

impl Writer<'_> {
    /// Prints a value. O(length).
    pub fn print<K, T: Print<K>>(&mut self, value: T) -> Result {
        T::print_to(&value, self)
    }

    /// Prints a value and ends the line. O(length).
    ///
    /// ```
    /// let printed = shared::run_on("", |_, output| output.println((1, "and", vec![0.5, 1e-7])));
    /// assert_eq!(printed.unwrap(), "1 and 0.5 0.0000001\n");
    /// ```
    pub fn println<K, T: Print<K>>(&mut self, value: T) -> Result {
        T::print_to(&value, self)?;
        self.held.push('\n');
        self.flush_if_full()
    }

    /// Prints values with `separator` between them, and ends the line. O(length).
    ///
    /// ```
    /// let printed = shared::run_on("", |_, output| output.println_all([1, -2, 3], ", "));
    /// assert_eq!(printed.unwrap(), "1, -2, 3\n");
    /// ```
    #[inline]
    pub fn println_all<K>(
        &mut self,
        values: impl IntoIterator<Item = impl Print<K>>,
        separator: &str,
    ) -> Result {
        self.println_each(values.into_iter(), separator, |value, output| output.print(value))
    }

    /// Prints each of `values` by `print`, with `separator` between them, and ends the line.
    #[inline]
    pub(crate) fn println_each<T>(
        &mut self,
        values: impl Iterator<Item = T>,
        separator: &str,
        print: impl Fn(T, &mut Self) -> Result,
    ) -> Result {
        for (at, value) in values.enumerate() {
            str::chars(separator).filter(|_| at > 0).for_each(|c| self.held.push(c));
            print(value, self)?;
        }
        self.println("")
    }

    /// Prints bytes as the text that they are, and ends the line. O(length).
    #[inline]
    pub fn println_bytes(&mut self, bytes: impl AsRef<[u8]>) -> Result {
        match std::str::from_utf8(bytes.as_ref()) {
            Ok(text) => self.held.push_str(text),
            Err(_) => self.flush().and_then(|()| Ok(self.sink.write_all(bytes.as_ref())?))?,
        }
        self.held.push('\n');
        self.flush_if_full()
    }
}

impl<T: Display> Print<Single> for T {
    fn print_to(value: &T, output: &mut Writer) -> Result {
        write!(output, "{}", *value)
    }
}

impl<K, T: Print<Several<K>> + ?Sized> Print<Several<K>> for &T {
    fn print_to(value: &Self, output: &mut Writer) -> Result {
        T::print_to(value, output)
    }
}

impl<K, T: Print<Several<K>> + ?Sized> Print<Several<K>> for &mut T {
    fn print_to(value: &Self, output: &mut Writer) -> Result {
        T::print_to(value, output)
    }
}

impl<K, T: Print<K>> Print<Several<K>> for [T] {
    fn print_to(values: &Self, output: &mut Writer) -> Result {
        values.iter().enumerate().try_for_each(|(at, value)| {
            output.held.extend((at > 0).then_some(' '));
            T::print_to(value, output)
        })
    }
}

impl<K, T: Print<K>> Print<Several<K>> for Vec<T> {
    fn print_to(values: &Self, output: &mut Writer) -> Result {
        <[T]>::print_to(values, output)
    }
}

impl<K, T: Print<K>, const N: usize> Print<Several<K>> for [T; N] {
    fn print_to(values: &Self, output: &mut Writer) -> Result {
        <[T]>::print_to(values, output)
    }
}

macro_rules! print_tuples {
    ($(($($part:ident $kind:ident $at:tt),*))*) => {$(
        impl<A: Print<K>, K, $($part: Print<$kind>, $kind),*> Print<Several<(K, $($kind),*)>> for (A, $($part),*) {
            fn print_to(values: &Self, output: &mut Writer) -> Result {
                A::print_to(&values.0, output)?;
                $(
                    output.held.push(' ');
                    $part::print_to(&values.$at, output)?;
                )*
                Ok(())
            }
        }
    )*};
}

print_tuples!((B L 1) (B L 1, C M 2) (B L 1, C M 2, D N 3) (B L 1, C M 2, D N 3, E O 4) (B L 1, C M 2, D N 3, E O 4, F P 5));
