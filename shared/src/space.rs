//! The set of a graph's nodes, and their numbering.

/// The nodes of a graph, fewer than 2^32. For use as a bound, not for implementing.
///
/// A space is a range of integers such as `0..n` or `-9..=9`, the cells of a grid,
/// [`pairs`](crate::pairs()) of those, or [`Hashed`](crate::Hashed). A move that leaves the space
/// is ignored, so moves need no bounds checks. They must not overflow, though: on unsigned nodes,
/// step down with `x.wrapping_sub(1)`. A range must lie within `i64`.
pub trait Space: Clone {
    /// The type of a node.
    type Node;

    /// How many nodes have a number.
    #[doc(hidden)]
    fn size(&self) -> usize;

    /// The number of a node, which a space that grows hands out on first sight.
    #[doc(hidden)]
    fn enter(&mut self, node: Self::Node) -> Option<usize>;

    /// The node that has a number.
    #[doc(hidden)]
    fn node(&self, number: usize) -> Self::Node;

    /// The number of a node, if it has one.
    #[doc(hidden)]
    fn number(&self, node: Self::Node) -> Option<usize> {
        self.clone().enter(node)
    }

    /// A node's entry in a table, which a space that grows extends first. Tables start as zeros,
    /// which cost nothing until they are touched.
    #[doc(hidden)]
    fn entry<T: Copy + Default>(table: &mut Vec<T>, number: usize) -> &mut T {
        &mut table[number]
    }
}

/// Both `a..b` and `a..=b`. Each method is O(1).
impl<T: TryInto<i64>, R: Clone + Iterator<Item = T> + std::ops::RangeBounds<T>> Space for R {
    type Node = T;

    fn size(&self) -> usize {
        self.size_hint().0
    }

    fn enter(&mut self, node: T) -> Option<usize> {
        let first = self.clone().next()?.try_into().ok()?;
        let number = node.try_into().ok()?.wrapping_sub(first) as u64;
        (number < self.size() as _).then_some(number as _)
    }

    fn node(&self, number: usize) -> T {
        self.clone().nth(number).unwrap()
    }
}
