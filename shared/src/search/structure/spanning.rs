//! Minimum spanning forests.

use crate::algorithms::kruskal::{forest_of, kruskal};
use crate::graphs::cost::{Cost, RealCost, Signed};
use crate::graphs::edge::{numbered, Edge};
use crate::graphs::kind::{Is, Timeless};
use crate::graphs::{Graph, Node};
use crate::integer::{wide, Integer};
use crate::io::Result;
use crate::search::disjoint_sets::size_for_sets;
use crate::search::Search;
use crate::space::Space;
use std::convert::TryFrom;

/// The lightest edges that join all that can be joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forest<N, W = i64> {
    /// The sum of the weights.
    pub weight: W,
    /// Both ends and the weight of each, the lightest first. A tree has one fewer than its nodes.
    pub edges: Vec<(N, N, W)>,
}

/// A [`Forest`] with real weights.
pub type RealForest<N> = Forest<N, f64>;

/// A minimum spanning forest of a list of edges, whose weights may be negative. O(E log E).
///
/// It is [`Search::spanning_forest`] with no graph to build first.
/// It is an error if the sum does not fit an `i64`.
///
/// ```
/// let forest = shared::graph::spanning_forest(1..=3, [(1, 2, 5), (2, 3, -1), (1, 3, 2)])?;
/// assert_eq!((forest.weight, forest.edges), (1, vec![(2, 3, -1), (1, 3, 2)]));
/// # shared::Result::Ok(())
/// ```
///
/// # Panics
/// If an edge has an end outside `space` or a weight beyond `i64`, or the space has 2^31 nodes or more.
#[track_caller]
pub fn spanning_forest<S: Space>(
    mut space: S,
    edges: impl IntoIterator<Item = impl Edge<S::Node, Weight = impl Integer>>,
) -> Result<Forest<S::Node>> {
    let edges = numbered(&mut space, edges).into_iter();
    let mut edges: Vec<(_, _, Signed)> = edges.map(|(a, b, (cost, ()))| (a, b, cost)).collect();
    trace!({
        let named = edges.iter().map(|&(a, b, cost)| (space.node(a), space.node(b), cost.amount()));
        report_search(&crate::graphs::edge_list::undirected_signed(space.clone(), named));
        tell(Sight::Structure)
    });
    kruskal(size_for_sets(&space), &mut edges);
    trace!({
        let ends = edges.iter().flat_map(|&(a, b, _)| [a, b]);
        report_answer(&space, Mark::Edges("in the forest"), ends)
    });
    of_integers(&space, edges)
}

fn of_integers<S: Space, C: Cost>(space: &S, edges: Vec<(u32, u32, C)>) -> Result<Forest<S::Node>>
where
    C::Value: Integer,
{
    let sum: i128 = edges.iter().map(|edge| wide(edge.2.amount())).sum();
    let weight = i64::try_from(sum).map_err(|_| "a forest's weight does not fit in 64 bits")?;
    // No kind of cost goes beyond an `i64`.
    let named =
        |(a, b, cost): (_, _, C)| (space.node(a), space.node(b), wide(cost.amount()) as i64);
    Ok(Forest { weight, edges: edges.into_iter().map(named).collect() })
}

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T>
where
    <G::Cost as Cost>::Value: Integer,
{
    /// The lightest edges that join all that can be joined, whatever their directions.
    /// O(E log V) time and O(V) memory.
    ///
    /// It is an error if their sum does not fit an `i64`. For a list of edges,
    /// [`graph::spanning_forest`](crate::graph::spanning_forest) needs no graph.
    ///
    /// ```
    /// let places = [0i64, 7, 3];
    /// let gaps = shared::graph::signed(0..3, |a| (0..3).map(move |b| (b, (places[a] - places[b]).abs())));
    /// assert_eq!(shared::search_all(&gaps).spanning_forest()?.weight, 3 + 4);
    /// # shared::Result::Ok(())
    /// ```
    #[track_caller]
    pub fn spanning_forest(self) -> Result<Forest<Node<G>>> {
        let mut walk = self.for_structure();
        let edges = forest_of(&mut walk);
        of_integers(&walk.space, edges)
    }
}

impl<G: Graph<Cost = RealCost>, S, T: Is<Timeless>> Search<'_, G, S, T> {
    /// Like [`spanning_forest`](Self::spanning_forest), for real weights, which may be negative.
    ///
    /// ```
    /// let wires = shared::graph::undirected_real(1..=3, [(1, 2, 0.5), (2, 3, 0.75), (1, 3, -2.0)]);
    /// assert_eq!(shared::search_all(&wires).real_spanning_forest().weight, -1.5);
    /// ```
    ///
    /// # Panics
    /// If the sum is beyond `f64`.
    #[track_caller]
    pub fn real_spanning_forest(self) -> RealForest<Node<G>> {
        let mut walk = self.for_structure();
        let edges = forest_of(&mut walk);
        let weight = edges.iter().fold(0.0, |sum, edge| sum + edge.2.amount());
        assert!(f64::is_finite(weight), "a forest's weight does not fit in 64 bits");
        let named = |(a, b, cost): (_, _, RealCost)| {
            (walk.space.node(a), walk.space.node(b), cost.amount())
        };
        Forest { weight, edges: edges.into_iter().map(named).collect() }
    }
}
