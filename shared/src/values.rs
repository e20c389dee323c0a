//! Reading all that is not a lone integer.

use crate::{Reader, Result};

impl Reader<'_> {
    /// Reads `count` items. Memory grows with what is read, so a huge `count` does no harm.
    ///
    /// ```
    /// let mut input = shared::Reader::new(&b"1 2  3 4"[..]);
    /// let pairs = input.list(2, |input| Ok((input.int("a", 1..=9)?, input.int("b", 1..=9)?)))?;
    /// assert_eq!(pairs, [(1, 2), (3, 4)]);
    /// # shared::Result::Ok(())
    /// ```
    #[inline]
    pub fn list<T>(
        &mut self,
        count: usize,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::with_capacity(count.min(1 << 20));
        for _ in 0..count {
            items.push(item(self)?);
        }
        Ok(items)
    }
}
