//! A value of the caller's for each node.

use super::{admit, look_up, node_count, Bounded, Space};
use std::fmt;
use std::ops::{Index, IndexMut};

/// A value for each node of the space `S`, indexed by the node in O(1).
///
/// [`Reader::per_node`](crate::Reader::per_node) reads one. It takes memory for the whole space, and
/// over [`Hashed`](crate::Hashed) for the nodes that were written to.
///
/// ```
/// let mut degrees = shared::PerNode::new(1..=3, 0);
/// degrees[3] += 2;
/// assert_eq!((degrees[3], degrees.values()), (2, &[0, 0, 2][..]));
/// ```
///
/// # Panics
/// On a node outside the space.
#[derive(Clone)]
pub struct PerNode<S, V> {
    space: S,
    values: Vec<V>,
    /// In a space that grows, the value of each node that is yet to be met.
    blank: Option<V>,
}

impl<S: Space, V> PerNode<S, V> {
    /// Each node starts with `value`. O(nodes).
    #[track_caller]
    pub fn new(space: S, value: V) -> Self
    where
        V: Clone,
    {
        Self { values: vec![value.clone(); node_count(&space) as usize], blank: Some(value), space }
    }

    /// The nodes in ascending order have these values. It panics unless each has one. O(1).
    #[track_caller]
    pub fn from_values(space: S, values: Vec<V>) -> Self
    where
        S: Bounded,
    {
        let (nodes, count) = (node_count(&space) as usize, values.len());
        assert!(nodes == count, "{:?} has {} nodes, and there are {} values", space, nodes, count);
        Self { space, values, blank: None }
    }

    /// The values, in the order of the space. O(1).
    pub fn values(&self) -> &[V] {
        &self.values
    }

    /// Each node with its value, in that order. O(1) for each.
    pub fn iter(&self) -> impl Iterator<Item = (S::Node, &V)> + '_ {
        (0..).zip(&self.values).map(move |(number, value)| (self.space.node(number), value))
    }
}

impl<S: Space, V> Index<S::Node> for PerNode<S, V> {
    type Output = V;

    #[inline]
    #[track_caller]
    fn index(&self, node: S::Node) -> &V {
        match look_up(&self.space, &node) {
            Some(number) => &self.values[number as usize],
            None => self.blank.as_ref().expect("only `new` takes a space that grows"),
        }
    }
}

impl<S: Space, V: Clone> IndexMut<S::Node> for PerNode<S, V> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, node: S::Node) -> &mut V {
        let number = admit(&mut self.space, node) as usize;
        if number == self.values.len() {
            self.values.extend(self.blank.clone());
        }
        &mut self.values[number]
    }
}

impl<S: Space, V: fmt::Debug> fmt::Debug for PerNode<S, V>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_map().entries(self.iter()).finish()
    }
}
