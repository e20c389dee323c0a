//! Products of spaces, whose nodes are tuples.

use super::numbering::{checked_size, Bounded, Nodes, Numbering, SealedSpace, Space};

/// The space of [`pairs`], and of the cells of a grid. A `for` loop goes through its nodes.
#[derive(Clone)]
pub struct Pairs<A, B>(A, B);

/// The space of all `(a, b)`, such as a cell and the number of walls broken. O(1).
///
/// The tuple `(first, second)` is the same space. For a part with no bound, put the whole state in
/// [`Hashed`](crate::Hashed).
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

impl<A: Bounded, B: Bounded> IntoIterator for Pairs<A, B> {
    type Item = (A::Node, B::Node);
    type IntoIter = Nodes<Self>;

    fn into_iter(self) -> Nodes<Self> {
        self.nodes()
    }
}

/// Divides by one number many times, each by a multiplication.
#[derive(Clone, Copy)]
struct Divisor {
    divisor: u32,
    /// Just under 2^64 / `divisor`.
    reciprocal: u64,
}

impl Divisor {
    pub fn new(divisor: u32) -> Self {
        Self { divisor, reciprocal: u64::MAX / u64::from(divisor.max(1)) }
    }

    /// The quotient and the remainder.
    #[inline]
    fn divide(self, number: u32) -> (u32, u32) {
        // The reciprocal is rounded down, and the added 1 makes up for that.
        let scaled = u128::from(self.reciprocal) * u128::from(u64::from(number) + 1);
        let quotient = (scaled >> 64) as u32;
        (quotient, number - quotient * self.divisor)
    }
}

/// Numbers pairs as the cells of a table, row by row.
#[derive(Clone)]
pub struct Product<A, B> {
    rows: A,
    columns: B,
    width: Divisor,
}

impl<A: Numbering, B: Numbering> Product<A, B> {
    pub fn new(rows: A, columns: B) -> Self {
        checked_size(u128::from(rows.size()) * u128::from(columns.size()));
        Self { rows, width: Divisor::new(columns.size()), columns }
    }
}

impl<A: Numbering, B: Numbering> Numbering for Product<A, B> {
    type Node = (A::Node, B::Node);

    fn size(&self) -> u32 {
        self.rows.size() * self.columns.size()
    }

    #[inline]
    fn number(&self, (row, column): Self::Node) -> Option<u32> {
        Some(self.rows.number(row)? * self.columns.size() + self.columns.number(column)?)
    }

    #[inline]
    fn node(&self, number: u32) -> Self::Node {
        let (row, column) = self.width.divide(number);
        (self.rows.node(row), self.columns.node(column))
    }
}

/// Numbers `(a, b, c)` as `((a, b), c)`.
#[derive(Clone)]
pub struct Triples<A, B, C>(Product<Product<A, B>, C>);

impl<A: Numbering, B: Numbering, C: Numbering> Numbering for Triples<A, B, C> {
    type Node = (A::Node, B::Node, C::Node);

    fn size(&self) -> u32 {
        self.0.size()
    }

    #[inline]
    fn number(&self, (a, b, c): Self::Node) -> Option<u32> {
        self.0.number(((a, b), c))
    }

    #[inline]
    fn node(&self, number: u32) -> Self::Node {
        let ((a, b), c) = self.0.node(number);
        (a, b, c)
    }
}

/// Numbers `(a, b, c, d)` as `((a, b), c, d)`.
#[derive(Clone)]
pub struct Quadruples<A, B, C, D>(Triples<Product<A, B>, C, D>);

impl<A: Numbering, B: Numbering, C: Numbering, D: Numbering> Numbering for Quadruples<A, B, C, D> {
    type Node = (A::Node, B::Node, C::Node, D::Node);

    fn size(&self) -> u32 {
        self.0.size()
    }

    #[inline]
    fn number(&self, (a, b, c, d): Self::Node) -> Option<u32> {
        self.0.number(((a, b), c, d))
    }

    #[inline]
    fn node(&self, number: u32) -> Self::Node {
        let ((a, b), c, d) = self.0.node(number);
        (a, b, c, d)
    }
}

impl<A: Bounded, B: Bounded> Space for Pairs<A, B> {
    type Node = (A::Node, B::Node);
    type Numbering = Product<A::Numbering, B::Numbering>;

    fn numbering(&self) -> Self::Numbering {
        Product::new(self.0.numbering(), self.1.numbering())
    }
}

impl<A: Bounded, B: Bounded> Space for (A, B) {
    type Node = (A::Node, B::Node);
    type Numbering = Product<A::Numbering, B::Numbering>;

    fn numbering(&self) -> Self::Numbering {
        Product::new(self.0.numbering(), self.1.numbering())
    }
}

impl<A: Bounded, B: Bounded, C: Bounded> Space for (A, B, C) {
    type Node = (A::Node, B::Node, C::Node);
    type Numbering = Triples<A::Numbering, B::Numbering, C::Numbering>;

    fn numbering(&self) -> Self::Numbering {
        let first_two = Product::new(self.0.numbering(), self.1.numbering());
        Triples(Product::new(first_two, self.2.numbering()))
    }
}

impl<A: Bounded, B: Bounded, C: Bounded, D: Bounded> Space for (A, B, C, D) {
    type Node = (A::Node, B::Node, C::Node, D::Node);
    type Numbering = Quadruples<A::Numbering, B::Numbering, C::Numbering, D::Numbering>;

    fn numbering(&self) -> Self::Numbering {
        let (a, b, c, d) = self.clone();
        Quadruples(((a, b), c, d).numbering())
    }
}

impl<A, B> SealedSpace for Pairs<A, B> {}
impl<A, B> SealedSpace for (A, B) {}
impl<A, B, C> SealedSpace for (A, B, C) {}
impl<A, B, C, D> SealedSpace for (A, B, C, D) {}

impl<A: Bounded, B: Bounded> Bounded for Pairs<A, B> {}
impl<A: Bounded, B: Bounded> Bounded for (A, B) {}
impl<A: Bounded, B: Bounded, C: Bounded> Bounded for (A, B, C) {}
impl<A: Bounded, B: Bounded, C: Bounded, D: Bounded> Bounded for (A, B, C, D) {}

#[cfg(test)]
mod tests {
    use super::Divisor;

    #[test]
    fn division_is_exact_up_to_the_largest_numbers() {
        let edges = || (0..32).flat_map(|bit| [(1u32 << bit) - 1, 1 << bit, (1 << bit) + 1]);
        for divisor in edges().chain(1..300).chain([u32::MAX]).filter(|&divisor| divisor > 0) {
            let last = u32::MAX / divisor * divisor;
            for number in edges().chain([last - 1, last, u32::MAX]) {
                let expected = (number / divisor, number % divisor);
                assert_eq!(Divisor::new(divisor).divide(number), expected);
            }
        }
    }
}
