//! Reading edges of which the statement promises something.

use super::read::place;
#[cfg(feature = "invent")]
use crate::invent::{Demand, Span};
use crate::io::{Integer, Reader, Result};
use crate::space::{Bounded, Numbering};
use crate::traverse::{DisjointSets, Table};
use std::collections::HashSet;
use std::fmt::Debug;
use std::ops::RangeBounds;

/// Something that a list of edges is promised to be, for [`Reader::edges_with`].
#[derive(Clone, Copy)]
pub struct Property {
    words: &'static str,
    /// It gets the number of nodes, and edges between numbers below that.
    holds: fn(u32, &[(u32, u32)]) -> bool,
    #[cfg(feature = "invent")]
    demand: Demand,
}

/// No edge is a loop, and no two join the same nodes, in whichever direction.
pub const SIMPLE: Property = Property {
    words: "is no loop, and joins two nodes at most once",
    holds: |_, edges| are_distinct(edges.iter().map(|&(a, b)| (a.min(b), a.max(b)))),
    #[cfg(feature = "invent")]
    demand: Demand::Simple,
};

/// Like [`SIMPLE`], but there may be an edge in each direction.
pub const SIMPLE_ONE_WAY: Property = Property {
    words: "is no loop, and is not repeated",
    holds: |_, edges| are_distinct(edges.iter().copied()),
    #[cfg(feature = "invent")]
    demand: Demand::SimpleOneWay,
};

/// The edges join all nodes, if their directions are ignored.
pub const CONNECTED: Property = Property {
    words: "leaves no node cut off",
    holds: |nodes, edges| joins(nodes, edges) + 1 >= nodes as usize,
    #[cfg(feature = "invent")]
    demand: Demand::Connected,
};

/// The edges are one-way, and form no cycle.
pub const ACYCLIC: Property = Property {
    words: "closes no one-way cycle",
    holds: is_acyclic,
    #[cfg(feature = "invent")]
    demand: Demand::Acyclic,
};

/// The edges are two-way, and form no cycle.
pub const FOREST: Property = Property {
    words: "closes no cycle",
    holds: |nodes, edges| joins(nodes, edges) == edges.len(),
    #[cfg(feature = "invent")]
    demand: Demand::Forest,
};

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
        nodes: impl Bounded<Node = T> + RangeBounds<T> + Debug,
        properties: &[Property],
    ) -> Result<Vec<(T, T)>> {
        self.checked_edges(name, count, nodes, properties, |_, a, b| Ok((a, b)))
    }

    /// Like [`edges_with`](Self::edges_with), with one of `weights` after the ends of each edge.
    pub fn weighted_edges_with<T: Integer, W: Integer>(
        &mut self,
        name: &str,
        count: usize,
        nodes: impl Bounded<Node = T> + RangeBounds<T> + Debug,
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
        nodes: impl Bounded<Node = T> + RangeBounds<T> + Debug,
        properties: &[Property],
        mut edge: impl FnMut(&mut Self, T, T) -> Result<E>,
    ) -> Result<Vec<E>> {
        #[cfg(feature = "invent")]
        self.invent(|inventor| {
            let demands: Vec<Demand> = properties.iter().map(|property| property.demand).collect();
            inventor.edges(name, count, Span::of(&nodes), &demands)
        });
        let (numbering, mut numbered) = (self.numbering_of(name, &nodes)?, Vec::new());
        let edges = self.list(count, |input| {
            let (a, b) = input.two_nodes(name, &nodes)?;
            numbered.push((place(&numbering, a), place(&numbering, b)));
            edge(input, a, b)
        })?;
        match properties.iter().find(|property| !(property.holds)(numbering.size(), &numbered)) {
            Some(property) => Err(self.broken(&format!("{name} {}", property.words))),
            None => Ok(edges),
        }
    }
}

fn are_distinct(mut edges: impl Iterator<Item = (u32, u32)>) -> bool {
    let mut seen = HashSet::new();
    edges.all(|(a, b)| a != b && seen.insert((a, b)))
}

/// How many edges join two parts that were apart.
fn joins(nodes: u32, edges: &[(u32, u32)]) -> usize {
    let mut parts = DisjointSets::new(nodes);
    edges.iter().filter(|&&(a, b)| parts.unite(a, b)).count()
}

/// Whether all edges go, when those are taken away again and again whose starts no edge enters.
fn is_acyclic(nodes: u32, edges: &[(u32, u32)]) -> bool {
    let mut entering: Table<u32> = Table::new(nodes);
    edges.iter().for_each(|&(_, to)| entering[to] += 1);
    let mut sorted = edges.to_vec();
    sorted.sort_unstable();
    let mut free: Vec<u32> =
        edges.iter().filter(|edge| entering[edge.0] == 0).map(|edge| edge.1).collect();
    let mut left = edges.len();
    while let Some(to) = free.pop() {
        (left, entering[to]) = (left - 1, entering[to] - 1);
        if entering[to] == 0 {
            let onward = sorted[sorted.partition_point(|edge| edge.0 < to)..].iter();
            free.extend(onward.take_while(|edge| edge.0 == to).map(|edge| edge.1));
        }
    }
    left == 0
}
