//! Reading by type, where a value has no bounds worth stating.

use crate::{Reader, Result};

/// What [`Reader::value`] reads: any integer, `f64`, a word as `String`, or a tuple of up to six of
/// these. For use as a bound, not for implementing.
pub trait Readable: Sized {
    #[doc(hidden)]
    fn read_from(input: &mut Reader, name: &str) -> Result<Self>;
}

impl Reader<'_> {
    /// Reads any value of the type `T`. O(length).
    ///
    /// ```
    /// let mut input = shared::Reader::new(&b"Ada -3 0.5"[..]);
    /// let (name, score, share): (String, i32, f64) = input.value("a record")?;
    /// assert_eq!((name.as_str(), score, share), ("Ada", -3, 0.5));
    /// # shared::Result::Ok(())
    /// ```
    #[inline]
    pub fn value<T: Readable>(&mut self, name: &str) -> Result<T> {
        T::read_from(self, name)
    }
}

macro_rules! readable {
    ($($type:ty)*: |$input:ident, $name:ident| $read:expr) => {$(
        impl Readable for $type {
            #[inline]
            fn read_from($input: &mut Reader, $name: &str) -> Result<Self> {
                $read
            }
        }
    )*};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Readable, $($rest: Readable),*> Readable for ($first, $($rest),*) {
            fn read_from(input: &mut Reader, name: &str) -> Result<Self> {
                Ok((input.value(name)?, $(input.value::<$rest>(name)?),*))
            }
        }
        readable!($($rest)*);
    };
    () => {};
}

readable!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize: |input, name| input.int(name, ..));
readable!(f64: |input, name| input.float(name, ..));
readable!(String: |input, name| input.word(name));
readable!(A B C D E F);
