//! Reading the count of tests, with the statement's bounds on sums over all of them.

use super::reader::Reader;
use super::Result;
use std::fmt::Debug;
use std::ops::{RangeBounds, RangeInclusive};

impl Reader<'_> {
    /// Reads how many tests follow, and gives their numbers from 1. O(length).
    ///
    /// Each of `sums` is the name of a later read, and the most that it may add up to over all tests.
    /// A string or a word counts by its length. Names may be joined, as in `"n * m"` or `"n + q"`.
    /// The read that exceeds a sum is refused, as a broken [`promise`](Self::promise) is.
    ///
    /// ```
    /// let mut input = shared::Reader::new(&b"3  4 5 2"[..]);
    /// for test in input.tests("t", 1..=100, &[("n", 10)])? {
    ///     assert_eq!(input.int("n", 1..=10).is_ok(), test < 3);
    /// }
    /// # shared::Result::Ok(())
    /// ```
    pub fn tests(
        &mut self,
        name: &str,
        counts: impl RangeBounds<usize> + Debug,
        sums: &[(&str, u64)],
    ) -> Result<RangeInclusive<usize>> {
        describe!(self, {
            Want::Tests(name, sums.iter().map(|&(sum, most)| (products(sum), most)).collect())
        });
        let count = self.int(name, counts)?;
        let mut sums: Vec<Sum> = sums.iter().map(|&(sum, most)| Sum::new(sum, most)).collect();
        self.sums = Some(Box::new(move |name, size| {
            sums.iter_mut().find_map(|sum| sum.add_size(name, size))
        }));
        Ok(1..=count)
    }
}

/// The names of the factors of each product in `sum`.
fn products(sum: &str) -> Vec<Vec<&str>> {
    sum.split('+').map(|product| product.split(['*', '·', '×']).map(str::trim).collect()).collect()
}

struct Sum {
    text: String,
    most: u64,
    total: i128,
    /// Each factor has its size, from when it is read until its product is complete.
    products: Vec<Vec<(String, Option<i128>)>>,
}

impl Sum {
    fn new(text: &str, most: u64) -> Self {
        let unread = |names: Vec<&str>| names.iter().map(|&name| (name.into(), None)).collect();
        let products = products(text).into_iter().map(unread).collect();
        Self { text: text.into(), most, total: 0, products }
    }

    /// Gives the promise that this read breaks, if it does.
    fn add_size(&mut self, name: &str, size: i128) -> Option<String> {
        for factors in &mut self.products {
            factors.iter_mut().filter(|it| it.0 == name).for_each(|it| it.1 = Some(size));
            if factors.iter().all(|(_, size)| size.is_some()) {
                let sizes = factors.iter_mut().filter_map(|(_, size)| size.take());
                self.total = self.total.saturating_add(sizes.fold(1, i128::saturating_mul));
            }
        }
        let promise = || format!("the sum of {} is at most {}", self.text, self.most);
        (self.total > self.most.into()).then(promise)
    }
}
