//! The product of two spaces.

use crate::Space;

/// The space of [`pairs`].
#[derive(Clone)]
pub struct Pairs<A, B>(A, B);

/// The space of all `(a, b)`, such as a cell and the number of walls broken. O(1).
///
/// Each side is a range, the cells of a grid, or pairs again. For a part with no bound, put the
/// whole state in [`Hashed`](crate::Hashed).
///
/// ```
/// use shared::{graph, pairs, search};
///
/// // A position, and the jumps that are left.
/// let line = graph::unit(pairs(0..100, 0..=1), |(x, jumps)| [(x + 1, jumps), (x + 50, jumps - 1)]);
/// assert_eq!(search(&line, [(0, 1)]).nearest(|&(x, _)| x == 60), Some(((60, 0), 11)));
/// ```
pub fn pairs<A: Bounded, B: Bounded>(first: A, second: B) -> Pairs<A, B> {
    Pairs(first, second)
}

/// A space whose nodes are all numbered from the start.
pub trait Bounded: Space {}

impl<R: Space + Iterator> Bounded for R {}

impl<A: Bounded, B: Bounded> Bounded for Pairs<A, B> {}

impl<A: Space, B: Space> Space for Pairs<A, B> {
    type Node = (A::Node, B::Node);

    fn size(&self) -> usize {
        self.0.size().saturating_mul(self.1.size())
    }

    #[inline]
    fn enter(&mut self, (a, b): Self::Node) -> Option<usize> {
        Some(self.0.enter(a)? * self.1.size() + self.1.enter(b)?)
    }

    #[inline]
    fn node(&self, number: usize) -> Self::Node {
        // Numbers fit in 32 bits, where division is faster.
        let (number, width) = (number as u32, self.1.size() as u32);
        (self.0.node((number / width) as _), self.1.node((number % width) as _))
    }
}
