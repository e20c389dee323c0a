//! Printing values without the cost of `fmt`.

use super::decimal::append_decimal;
use super::writer::Writer;
use super::Result;
use std::convert::TryFrom;

/// What [`Writer::print`] takes: any integer, `char`, `str` or `String`, the result of
/// [`or_print`](crate::OrPrint::or_print), a tuple of two to six of these, which gets spaces
/// between its parts, or a reference to one. Floats need a precision, so use `write!` for them.
///
/// It is sealed:
///
/// ```compile_fail,E0277
/// struct Mine;
/// impl shared::Print for Mine {}
/// ```
pub trait Print: Append {}

impl<T: Append + ?Sized> Print for T {}

pub trait Append {
    fn append_to(&self, text: &mut Vec<u8>);
}

impl Writer<'_> {
    /// Prints a value. O(length).
    #[inline]
    pub fn print(&mut self, value: impl Print) -> Result {
        self.write_with(|text| value.append_to(text))
    }

    /// Prints a value and ends the line. O(length).
    ///
    /// ```
    /// let printed = shared::run_on("", |_, output| output.println((1, "and", -2)));
    /// assert_eq!(printed.unwrap(), "1 and -2\n");
    /// ```
    #[inline]
    pub fn println(&mut self, value: impl Print) -> Result {
        self.write_with(|text| {
            value.append_to(text);
            text.push(b'\n');
        })
    }

    /// Prints values with `separator` between them, and ends the line. O(length).
    ///
    /// ```
    /// let printed = shared::run_on("", |_, output| output.println_all([1, -2, 3], " "));
    /// assert_eq!(printed.unwrap(), "1 -2 3\n");
    /// ```
    #[inline]
    pub fn println_all(
        &mut self,
        values: impl IntoIterator<Item = impl Print>,
        separator: &str,
    ) -> Result {
        for (at, value) in values.into_iter().enumerate() {
            self.write_with(|text| {
                if at > 0 {
                    separator.append_to(text);
                }
                value.append_to(text);
            })?;
        }
        self.print("\n")
    }
}

macro_rules! append_integers {
    ($($integer:ty)*) => {$(
        impl Append for $integer {
            #[inline]
            fn append_to(&self, text: &mut Vec<u8>) {
                let Ok(magnitude) = u64::try_from(self.abs_diff(0) as u128) else {
                    return self.to_string().append_to(text);
                };
                // A sign cannot be predicted, so it is written and then taken back.
                text.push(b'-');
                text.truncate(text.len() - usize::from(*self >= Self::default()));
                append_decimal(text, magnitude);
            }
        }
    )*};
}

append_integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! append_tuples {
    ($(($($part:ident $at:tt),*))*) => {$(
        impl<A: Append, $($part: Append),*> Append for (A, $($part),*) {
            fn append_to(&self, text: &mut Vec<u8>) {
                self.0.append_to(text);
                $(
                    text.push(b' ');
                    self.$at.append_to(text);
                )*
            }
        }
    )*};
}

append_tuples!((B 1) (B 1, C 2) (B 1, C 2, D 3) (B 1, C 2, D 3, E 4) (B 1, C 2, D 3, E 4, F 5));

impl Append for str {
    #[inline]
    fn append_to(&self, text: &mut Vec<u8>) {
        match *self.as_bytes() {
            [byte] => text.push(byte),
            ref bytes => text.extend_from_slice(bytes),
        }
    }
}

impl Append for String {
    fn append_to(&self, text: &mut Vec<u8>) {
        self.as_str().append_to(text)
    }
}

impl Append for char {
    fn append_to(&self, text: &mut Vec<u8>) {
        self.encode_utf8(&mut [0; 4]).append_to(text)
    }
}

impl<T: Append + ?Sized> Append for &T {
    #[inline]
    fn append_to(&self, text: &mut Vec<u8>) {
        (**self).append_to(text)
    }
}
