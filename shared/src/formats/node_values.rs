//! Reading and printing a value for each node.

use crate::io::{Print, Reader, Result, Several, Writer};
use crate::space::{node_count, Bounded, PerNode, Space};

impl Reader<'_> {
    /// Reads an `item` for each of `nodes`, in ascending order. O(length).
    ///
    /// ```
    /// let mut input = shared::Reader::new(&b"7 8 9"[..]);
    /// assert_eq!(input.per_node(1..=3, |input| input.int("a value", 0..=9))?[1], 7);
    /// # shared::Result::Ok(())
    /// ```
    #[track_caller]
    pub fn per_node<S: Bounded, V>(
        &mut self,
        nodes: S,
        item: impl FnMut(&mut Self) -> Result<V>,
    ) -> Result<PerNode<S, V>> {
        let values = self.list(node_count(&nodes) as usize, item)?;
        Ok(PerNode::from_values(nodes, values))
    }
}

/// The values, in the order of the space.
impl<K, S: Space, V: Print<K>> Print<Several<K>> for PerNode<S, V> {
    fn print_to(values: &Self, output: &mut Writer) -> Result {
        <[V]>::print_to(values.values(), output)
    }
}
