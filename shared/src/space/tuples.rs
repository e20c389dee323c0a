//! Products of spaces. Their nodes are tuples, numbered as the cells of a table, row by row.

use super::{Bounded, Space};

impl<A: Bounded, B: Bounded> Space for (A, B) {
    type Node = (A::Node, B::Node);

    #[inline]
    fn size(&self) -> u64 {
        self.0.size().saturating_mul(self.1.size())
    }

    #[inline]
    fn number(&self, (a, b): &Self::Node) -> Option<u32> {
        append(self.0.number(a)?, &self.1, b)
    }

    #[inline]
    fn node(&self, number: u32) -> Self::Node {
        let (number, b) = split(number, &self.1);
        (self.0.node(number), b)
    }

    fn show((a, b): &Self::Node) -> String {
        format!("({}, {})", A::show(a), B::show(b))
    }
}

impl<A: Bounded, B: Bounded, C: Bounded> Space for (A, B, C) {
    type Node = (A::Node, B::Node, C::Node);

    #[inline]
    fn size(&self) -> u64 {
        self.0.size().saturating_mul(self.1.size()).saturating_mul(self.2.size())
    }

    #[inline]
    fn number(&self, (a, b, c): &Self::Node) -> Option<u32> {
        append(append(self.0.number(a)?, &self.1, b)?, &self.2, c)
    }

    #[inline]
    fn node(&self, number: u32) -> Self::Node {
        let (number, c) = split(number, &self.2);
        let (number, b) = split(number, &self.1);
        (self.0.node(number), b, c)
    }

    fn show((a, b, c): &Self::Node) -> String {
        format!("({}, {}, {})", A::show(a), B::show(b), C::show(c))
    }
}

impl<A: Bounded, B: Bounded, C: Bounded, D: Bounded> Space for (A, B, C, D) {
    type Node = (A::Node, B::Node, C::Node, D::Node);

    #[inline]
    fn size(&self) -> u64 {
        let sizes = [self.0.size(), self.1.size(), self.2.size(), self.3.size()];
        sizes.iter().fold(1, |product, &size| product.saturating_mul(size))
    }

    #[inline]
    fn number(&self, (a, b, c, d): &Self::Node) -> Option<u32> {
        append(append(append(self.0.number(a)?, &self.1, b)?, &self.2, c)?, &self.3, d)
    }

    #[inline]
    fn node(&self, number: u32) -> Self::Node {
        let (number, d) = split(number, &self.3);
        let (number, c) = split(number, &self.2);
        let (number, b) = split(number, &self.1);
        (self.0.node(number), b, c, d)
    }

    fn show((a, b, c, d): &Self::Node) -> String {
        format!("({}, {}, {}, {})", A::show(a), B::show(b), C::show(c), D::show(d))
    }
}

impl<A: Bounded, B: Bounded> Bounded for (A, B) {}
impl<A: Bounded, B: Bounded, C: Bounded> Bounded for (A, B, C) {}
impl<A: Bounded, B: Bounded, C: Bounded, D: Bounded> Bounded for (A, B, C, D) {}

/// Gives a number one more digit: a node of `last`, whose size is the base.
#[inline]
fn append<S: Space>(number: u32, last: &S, node: &S::Node) -> Option<u32> {
    Some(number * last.size() as u32 + last.number(node)?)
}

/// Undoes [`append`].
#[inline]
fn split<S: Space>(number: u32, last: &S) -> (u32, S::Node) {
    let base = last.size() as u32;
    (number / base, last.node(number % base))
}
