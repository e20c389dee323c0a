//! A minimum spanning forest.

use super::edge::{number_ends, SignedEdge};
use crate::io::Result;
use crate::space::{Numbering, Space};
use crate::traverse::kruskal;
use std::convert::TryFrom;

/// The lightest edges that join all that can be joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forest<N> {
    /// The sum of the weights.
    pub weight: i64,
    /// Both ends and the weight of each, the lightest first. A tree has one fewer than its nodes.
    pub edges: Vec<(N, N, i64)>,
}

/// A minimum spanning forest of a list of edges, whose weights may be negative. O(E log E).
///
/// It is [`Search::spanning_forest`](crate::Search::spanning_forest) with no graph to build first.
/// It is an error if the sum does not fit an `i64`.
///
/// ```
/// let forest = shared::graph::spanning_forest(1..=3, [(1, 2, 5), (2, 3, -1), (1, 3, 2)])?;
/// assert_eq!((forest.weight, forest.edges), (1, vec![(2, 3, -1), (1, 3, 2)]));
/// # shared::Result::Ok(())
/// ```
///
/// # Panics
/// If an edge has an end outside `space`, or a weight beyond `i64`.
pub fn spanning_forest<S: Space>(
    space: S,
    edges: impl IntoIterator<Item = impl SignedEdge<S::Node>>,
) -> Result<Forest<S::Node>> {
    let mut numbering = space.numbering();
    let numbered = edges.into_iter().map(|edge| {
        let (ends, weight) = edge.ends_and_signed_weight();
        let [a, b] = number_ends(&mut numbering, ends);
        (a, b, weight)
    });
    let numbered = numbered.collect();
    forest_of(&numbering, numbered)
}

pub fn forest_of<N: Numbering>(
    numbering: &N,
    mut edges: Vec<(u32, u32, i64)>,
) -> Result<Forest<N::Node>> {
    kruskal(numbering.size(), &mut edges);
    let sum: i128 = edges.iter().map(|&(_, _, weight)| i128::from(weight)).sum();
    let weight = i64::try_from(sum).map_err(|_| "a forest's weight does not fit in 64 bits")?;
    let edges =
        edges.into_iter().map(|(a, b, weight)| (numbering.node(a), numbering.node(b), weight));
    Ok(Forest { weight, edges: edges.collect() })
}
