//! Printing values without the cost of `fmt`.

use crate::{Result, Writer};

/// What [`Writer::print`] takes: any integer, `char`, `str`, `String`, or a reference to one.
/// For use as a bound, not for implementing. Floats need a precision, so use `write!` for them.
pub trait Print {
    #[doc(hidden)]
    fn append_to(&self, text: &mut Vec<u8>);
}

impl Writer<'_> {
    /// Prints a value. O(length).
    #[inline(always)]
    pub fn print(&mut self, value: impl Print) -> Result {
        value.append_to(&mut self.held);
        if self.held.len() > self.limit {
            self.flush()
        } else {
            Ok(())
        }
    }

    /// Prints a value and ends the line. O(length).
    #[inline(always)]
    pub fn println(&mut self, value: impl Print) -> Result {
        value.append_to(&mut self.held);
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
                separator.append_to(&mut self.held);
            }
            self.print(value)?;
        }
        self.print("\n")
    }
}

#[inline(always)]
fn append_digits(text: &mut Vec<u8>, negative: bool, value: u64) {
    const GROUP: u64 = 100_000_000;
    // Writing a fixed number of bytes and taking some back needs no branch and no `memcpy`.
    let mut append = |bytes: u64, count: usize| {
        let end = text.len() + count;
        text.extend_from_slice(&bytes.to_le_bytes());
        text.truncate(end);
    };
    append(b'-' as u64, negative as usize);
    let (head, groups) = match value {
        _ if value < GROUP => (value, 0),
        _ if value < GROUP * GROUP => (value / GROUP, 1),
        _ => (value / (GROUP * GROUP), 2),
    };
    let count = (head as u32 | 1).ilog10() as usize + 1;
    append(eight_digits(head) >> (64 - 8 * count), count);
    if groups > 1 {
        append(eight_digits(value / GROUP % GROUP), 8);
    }
    if groups > 0 {
        append(eight_digits(value % GROUP), 8);
    }
}

/// Eight ASCII digits, the first in the lowest byte. It halves groups of 8, 4 and 2 digits, and
/// divides by multiplying.
#[inline]
fn eight_digits(value: u64) -> u64 {
    let fours = (value / 10000) | (value % 10000) << 32;
    let high = ((fours * 10486) >> 20) & 0x7f0000007f;
    let twos = high | (fours - high * 100) << 16;
    let high = ((twos * 103) >> 10) & 0x000f000f000f000f;
    high | (twos - high * 10) << 8 | 0x3030303030303030
}

macro_rules! print_integers {
    ($($int:ty)*) => {$(
        impl Print for $int {
            #[inline(always)]
            fn append_to(&self, text: &mut Vec<u8>) {
                match u64::try_from(self.abs_diff(0) as u128) {
                    Ok(magnitude) => append_digits(text, *self < Self::default(), magnitude),
                    Err(_) => self.to_string().append_to(text),
                }
            }
        }
    )*};
}

print_integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl Print for str {
    #[inline(always)]
    fn append_to(&self, text: &mut Vec<u8>) {
        match *self.as_bytes() {
            [byte] => text.push(byte),
            ref bytes => text.extend_from_slice(bytes),
        }
    }
}

impl Print for String {
    fn append_to(&self, text: &mut Vec<u8>) {
        self.as_str().append_to(text)
    }
}

impl Print for char {
    fn append_to(&self, text: &mut Vec<u8>) {
        self.encode_utf8(&mut [0; 4]).append_to(text)
    }
}

impl<T: Print + ?Sized> Print for &T {
    #[inline(always)]
    fn append_to(&self, text: &mut Vec<u8>) {
        (**self).append_to(text)
    }
}
