//! Reading edges of which the statement promises something.

use super::edges::place;
use super::properties::Property;
use crate::io::{Integer, Reader, Result};
use crate::space::Bounded;
use std::fmt::Debug;
use std::ops::RangeBounds;

impl Reader<'_> {
    /// Like [`edges`](Self::edges), with `properties` that are checked as a promise is.
    /// O(length × log(nodes)).
    ///
    /// ```
    /// use shared::graph::{CONNECTED, SIMPLE};
    ///
    /// let mut input = shared::Reader::new(&b"1 2  3 1    1 2  2 1"[..]);
    /// assert_eq!(input.edges_with("a road", 2, 1..=3, &[SIMPLE, CONNECTED])?, [(1, 2), (3, 1)]);
    /// assert!(input.edges_with("a road", 2, 1..=3, &[SIMPLE]).is_err());
    /// # shared::Result::Ok(())
    /// ```
    pub fn edges_with<T: Integer>(
        &mut self,
        name: &str,
        count: usize,
        nodes: impl Bounded<Node = T> + RangeBounds<T>,
        properties: &[Property],
    ) -> Result<Vec<(T, T)>> {
        self.checked_edges(name, count, nodes, properties, |_, a, b| Ok((a, b)))
    }

    /// Like [`edges_with`](Self::edges_with), with one of `weights` after the ends of each edge.
    pub fn weighted_edges_with<T: Integer, W: Integer>(
        &mut self,
        name: &str,
        count: usize,
        nodes: impl Bounded<Node = T> + RangeBounds<T>,
        weights: impl RangeBounds<W> + Clone + Debug,
        properties: &[Property],
    ) -> Result<Vec<(T, T, W)>> {
        let weight = format!("the weight of {name}");
        let edge = |input: &mut Self, a, b| Ok((a, b, input.int(&weight, weights.clone())?));
        self.checked_edges(name, count, nodes, properties, edge)
    }

    /// `edge` reads what follows the two ends.
    fn checked_edges<T: Integer, E>(
        &mut self,
        name: &str,
        count: usize,
        nodes: impl Bounded<Node = T> + RangeBounds<T>,
        properties: &[Property],
        mut edge: impl FnMut(&mut Self, T, T) -> Result<E>,
    ) -> Result<Vec<E>> {
        describe!(self, {
            let kinds = properties.iter().map(|property| property.kind).collect();
            Want::Structure(name, Edges(count, integers(&nodes), kinds))
        });
        let (size, mut numbered) = (self.count_nodes(name, &nodes)?, Vec::new());
        let edges = self.list(count, |input| {
            let (a, b) = input.two_nodes(name, &nodes)?;
            numbered.push((place(&nodes, a), place(&nodes, b)));
            edge(input, a, b)
        })?;
        match properties.iter().find(|property| !(property.holds)(size, &numbered)) {
            Some(property) => Err(self.broken(&format!("{name} {}", property.kind.words()))),
            None => Ok(edges),
        }
    }
}
