//! Reading structures on a range of nodes: edges, trees and permutations.

use crate::algorithms::union_find::UnionFind;
use crate::io::{Integer, Reader, Result};
use crate::space::{Bounded, Space, Table};
use std::fmt::Debug;
use std::ops::RangeBounds;

impl Reader<'_> {
    /// Reads `count` edges, each as two of `nodes`. Loops and repeats are allowed. O(length).
    ///
    /// ```
    /// let mut input = shared::Reader::new(&b"1 2\n3 1\n"[..]);
    /// assert_eq!(input.edges("a road", 2, 1..=3)?, [(1, 2), (3, 1)]);
    /// # shared::Result::Ok(())
    /// ```
    pub fn edges<T: Integer>(
        &mut self,
        name: &str,
        count: usize,
        nodes: impl Bounded<Node = T> + RangeBounds<T>,
    ) -> Result<Vec<(T, T)>> {
        describe!(self, Want::Structure(name, Edges(count, integers(&nodes), Vec::new())));
        self.list(count, |input| input.two_nodes(name, &nodes))
    }

    /// Like [`edges`](Self::edges), with one of `weights` after the ends of each. O(length).
    pub fn weighted_edges<T: Integer, W: Integer>(
        &mut self,
        name: &str,
        count: usize,
        nodes: impl Bounded<Node = T> + RangeBounds<T>,
        weights: impl RangeBounds<W> + Clone + Debug,
    ) -> Result<Vec<(T, T, W)>> {
        let weight = format!("the weight of {name}");
        describe!(self, Want::Structure(name, Edges(count, integers(&nodes), Vec::new())));
        self.list(count, |input| {
            let (a, b) = input.two_nodes(name, &nodes)?;
            Ok((a, b, input.int(&weight, weights.clone())?))
        })
    }

    /// Reads the edges of a tree on `nodes`, one fewer than those. A cycle is an error.
    /// O(length × log(nodes)).
    pub fn tree<T: Integer>(
        &mut self,
        name: &str,
        nodes: impl Bounded<Node = T> + RangeBounds<T>,
    ) -> Result<Vec<(T, T)>> {
        self.tree_of(name, nodes, |_, a, b| Ok((a, b)))
    }

    /// Like [`tree`](Self::tree), with one of `weights` after the ends of each edge.
    pub fn weighted_tree<T: Integer, W: Integer>(
        &mut self,
        name: &str,
        nodes: impl Bounded<Node = T> + RangeBounds<T>,
        weights: impl RangeBounds<W> + Clone + Debug,
    ) -> Result<Vec<(T, T, W)>> {
        let weight = format!("the weight of {name}");
        self.tree_of(name, nodes, |input, a, b| Ok((a, b, input.int(&weight, weights.clone())?)))
    }

    /// Reads each of `values` once, in any order. A repeat is an error. O(length).
    pub fn permutation<T: Integer>(
        &mut self,
        name: &str,
        values: impl Bounded<Node = T> + RangeBounds<T>,
    ) -> Result<Vec<T>> {
        let size = self.count_nodes(name, &values)?;
        describe!(self, Want::Structure(name, Distinct(size as usize, integers(&values))));
        let mut is_taken = Table::new(size);
        self.list(size as usize, |input| {
            let value = input.int(name, values.clone())?;
            if std::mem::replace(&mut is_taken[place(&values, value)], true) {
                return Err(input.refuse(&format!("{name} repeats {value:?}")));
            }
            Ok(value)
        })
    }

    pub(super) fn count_nodes(&self, name: &str, nodes: &impl Bounded) -> Result<u32> {
        if nodes.size() > UnionFind::CAPACITY {
            return Err(
                self.refuse(&format!("{nodes:?} has 2^31 values or more, too many for {name}"))
            );
        }
        Ok(nodes.size() as u32)
    }

    #[inline]
    pub(super) fn two_nodes<T: Integer>(
        &mut self,
        name: &str,
        nodes: &(impl RangeBounds<T> + Clone + Debug),
    ) -> Result<(T, T)> {
        Ok((self.int(name, nodes.clone())?, self.int(name, nodes.clone())?))
    }

    /// `edge` reads what follows the two ends.
    fn tree_of<T: Integer, E>(
        &mut self,
        name: &str,
        nodes: impl Bounded<Node = T> + RangeBounds<T>,
        mut edge: impl FnMut(&mut Self, T, T) -> Result<E>,
    ) -> Result<Vec<E>> {
        describe!(self, Want::Structure(name, Tree(integers(&nodes))));
        let size = self.count_nodes(name, &nodes)?;
        let mut parts = UnionFind::new(size);
        self.list(size.saturating_sub(1) as usize, |input| {
            let (a, b) = input.two_nodes(name, &nodes)?;
            if !parts.unite(place(&nodes, a), place(&nodes, b)) {
                return Err(input.refuse(&format!("{name} {a:?} {b:?} closes a cycle in a tree")));
            }
            edge(input, a, b)
        })
    }
}

pub fn place<S: Space>(range: &S, node: S::Node) -> u32 {
    range.number(&node).expect("it was read from that range")
}
