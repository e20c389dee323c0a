//! Printing values without the cost of `fmt`.

use crate::{Result, Writer};
use std::io::Write;

/// What [`Writer::print`] takes: any integer, `char`, `str`, `String`, or a reference to one.
/// For use as a bound, not for implementing. Floats need a precision, so use `write!` for them.
pub trait Print {
    #[doc(hidden)]
    fn print_to(&self, output: &mut Writer) -> Result;
}

impl Writer<'_> {
    /// Prints a value. O(length).
    #[inline]
    pub fn print(&mut self, value: impl Print) -> Result {
        value.print_to(self)
    }

    /// Prints a value and ends the line. O(length).
    #[inline]
    pub fn println(&mut self, value: impl Print) -> Result {
        self.print(value)?;
        self.print("\n")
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
            if at > 0 {
                self.print(separator)?;
            }
            self.print(value)?;
        }
        self.print("\n")
    }

    /// Prints the digits of `value`, after a minus sign if it is `negative`.
    #[inline]
    fn digits(&mut self, negative: bool, mut value: u64) -> Result {
        let (mut text, mut start) = ([0; 24], 24);
        loop {
            let digits = eight_digits(value % 100_000_000);
            value /= 100_000_000;
            start -= 8;
            text[start..start + 8].copy_from_slice(&(digits | 0x3030303030303030).to_le_bytes());
            if value == 0 {
                // Leading zeros go, but for the last digit.
                start += (digits | 1 << 56).trailing_zeros() as usize / 8;
                text[start - 1] = b'-';
                return Ok(self.0.write_all(&text[start - negative as usize..])?);
            }
        }
    }
}

/// One digit in each byte, the first in the lowest. It halves groups of 8, 4 and 2 digits, and
/// divides by multiplying.
#[inline]
fn eight_digits(value: u64) -> u64 {
    let fours = (value / 10000) | (value % 10000) << 32;
    let high = ((fours * 10486) >> 20) & 0x7f0000007f;
    let twos = high | (fours - high * 100) << 16;
    let high = ((twos * 103) >> 10) & 0x000f000f000f000f;
    high | (twos - high * 10) << 8
}

macro_rules! print_integers {
    ($($int:ty)*) => {$(
        impl Print for $int {
            #[inline]
            fn print_to(&self, output: &mut Writer) -> Result {
                match u64::try_from(self.abs_diff(0) as u128) {
                    Ok(magnitude) => output.digits(*self < Self::default(), magnitude),
                    Err(_) => write!(output, "{self}"),
                }
            }
        }
    )*};
}

print_integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl Print for str {
    #[inline]
    fn print_to(&self, output: &mut Writer) -> Result {
        Ok(output.0.write_all(self.as_bytes())?)
    }
}

impl Print for String {
    fn print_to(&self, output: &mut Writer) -> Result {
        self.as_str().print_to(output)
    }
}

impl Print for char {
    fn print_to(&self, output: &mut Writer) -> Result {
        self.encode_utf8(&mut [0; 4]).print_to(output)
    }
}

impl<T: Print + ?Sized> Print for &T {
    #[inline]
    fn print_to(&self, output: &mut Writer) -> Result {
        (**self).print_to(output)
    }
}
