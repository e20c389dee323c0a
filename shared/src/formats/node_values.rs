//! Reading a value for each node.

use crate::io::{Reader, Result};
use crate::space::{node_count, Bounded, PerNode};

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
