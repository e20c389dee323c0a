//! Graphs from lists of edges.

use super::adjacency::{Adjacency, OutEdge};
use super::cost::{checked_cost, Cost, FromWeight, HasWeight};
use super::cost::{RealCost, Signed, Unit, Weighted, ZeroOne};
use super::edge::{edge_name, numbered, Edge, Step};
use super::kind::{Directions, Is, Listed, OneWay, Positional, Timeless, TwoWay, Ways};
use super::shortcuts::{Incoming, Marks, Storage, Walls};
use super::Graph;
use crate::integer::Integer;
use crate::space::{look_up, node_count, Space};
use std::fmt;
use std::marker::PhantomData;
use std::sync::{Mutex, OnceLock};

/// A graph of two-way edges that cost 1. O(nodes + edges).
///
/// Parallel edges are kept, as different ways. There must be fewer than 2^31 edges.
///
/// ```
/// let roads = shared::graph::undirected(1..=3, [(1, 2), (2, 3)]);
/// assert_eq!(shared::search(&roads, [3]).distance_to(1), Some(2));
/// ```
///
/// # Panics
/// If an edge has an end outside `space`.
#[track_caller]
pub fn undirected<S: Space, I: Copy + Default>(
    space: S,
    edges: impl IntoIterator<Item = impl Edge<S::Node, I, Weight = ()>>,
) -> EdgeList<S, Unit, TwoWay, I> {
    EdgeList::new(space, edges)
}

/// Like [`undirected`], for edges that lead from their first end to their second.
#[track_caller]
pub fn directed<S: Space, I: Copy + Default>(
    space: S,
    edges: impl IntoIterator<Item = impl Edge<S::Node, I, Weight = ()>>,
) -> EdgeList<S, Unit, OneWay, I> {
    EdgeList::new(space, edges)
}

/// Like [`directed`], for edges `(from, to, weight)`. It panics on a negative weight.
///
/// ```
/// let roads = shared::graph::directed_weighted(1..=3, [[1, 3, 9], [1, 2, 4], [2, 3, 4]]);
/// assert_eq!(shared::search(&roads, [1]).distance_to(3), Some(8));
/// ```
#[track_caller]
pub fn directed_weighted<S: Space, I: Copy + Default>(
    space: S,
    edges: impl IntoIterator<Item = impl Edge<S::Node, I, Weight = impl Integer>>,
) -> EdgeList<S, Weighted, OneWay, I> {
    EdgeList::new(space, edges)
}

/// Like [`directed_weighted`], for edges that lead both ways.
#[track_caller]
pub fn undirected_weighted<S: Space, I: Copy + Default>(
    space: S,
    edges: impl IntoIterator<Item = impl Edge<S::Node, I, Weight = impl Integer>>,
) -> EdgeList<S, Weighted, TwoWay, I> {
    EdgeList::new(space, edges)
}

/// Like [`directed_weighted`], with weights that may be negative.
#[track_caller]
pub fn directed_signed<S: Space, I: Copy + Default>(
    space: S,
    edges: impl IntoIterator<Item = impl Edge<S::Node, I, Weight = impl Integer>>,
) -> EdgeList<S, Signed, OneWay, I> {
    EdgeList::new(space, edges)
}

/// Like [`directed_signed`], for edges that lead both ways. A negative one is a negative cycle.
#[track_caller]
pub fn undirected_signed<S: Space, I: Copy + Default>(
    space: S,
    edges: impl IntoIterator<Item = impl Edge<S::Node, I, Weight = impl Integer>>,
) -> EdgeList<S, Signed, TwoWay, I> {
    EdgeList::new(space, edges)
}

/// Like [`directed_weighted`], with real weights. It panics on NaN or an infinity.
#[track_caller]
pub fn directed_real<S: Space, I: Copy + Default>(
    space: S,
    edges: impl IntoIterator<Item = impl Edge<S::Node, I, Weight = f64>>,
) -> EdgeList<S, RealCost, OneWay, I> {
    EdgeList::new(space, edges)
}

/// Like [`directed_real`], for edges that lead both ways.
#[track_caller]
pub fn undirected_real<S: Space, I: Copy + Default>(
    space: S,
    edges: impl IntoIterator<Item = impl Edge<S::Node, I, Weight = f64>>,
) -> EdgeList<S, RealCost, TwoWay, I> {
    EdgeList::new(space, edges)
}

/// A graph that stores its edges. It takes 4 bytes for each node, and for each direction of an edge
/// 4, or 12 with a weight.
pub struct EdgeList<S, C, W, I = ()> {
    pub(super) space: S,
    /// A two-way loop is there twice in a row.
    pub(crate) adjacency: Adjacency<(C, I)>,
    /// These two are worked out when a search first asks.
    turned: OnceLock<Adjacency<(C, I)>>,
    has_negative_cost: OnceLock<bool>,
    marks: Mutex<Option<Marks>>,
    ways: PhantomData<W>,
}

impl<S: Space, C: Cost, W, I: Copy + Default> EdgeList<S, C, W, I> {
    #[track_caller]
    pub(crate) fn new<K: Copy + fmt::Debug>(
        mut space: S,
        edges: impl IntoIterator<Item = impl Edge<S::Node, I, Weight = K>>,
    ) -> Self
    where
        C: FromWeight<K>,
        W: Ways,
    {
        let edges = numbered(&mut space, edges);
        space.settle();
        let adjacency = Adjacency::new(node_count(&space), &edges, W::IS_TWO_WAY);
        Self::with_adjacency(space, adjacency)
    }

    fn with_adjacency(space: S, adjacency: Adjacency<(C, I)>) -> Self {
        let (turned, has_negative_cost, marks, ways) = Default::default();
        Self { space, adjacency, turned, has_negative_cost, marks, ways }
    }

    /// The same graph with each edge turned round. O(nodes + edges).
    ///
    /// A node's neighbours then come in the order of the space, and parallel edges in that of the list.
    ///
    /// ```
    /// let back = shared::graph::directed(1..=3, [(2, 3), (1, 3)]).reversed();
    /// assert_eq!(back.neighbours(3).collect::<Vec<_>>(), [1, 2]);
    /// ```
    pub fn reversed(&self) -> Self {
        Self::with_adjacency(self.space.clone(), self.adjacency.turned())
    }

    #[track_caller]
    pub(super) fn edges_at(&self, node: S::Node) -> &[OutEdge<(C, I)>] {
        look_up(&self.space, &node).map_or(&[], |node| self.adjacency.list_of(node))
    }
}

impl<S: Space, W, I: Copy + Default> EdgeList<S, Unit, W, I> {
    /// The nodes that the edges of `node` lead to, in the order of the list. O(1) for each.
    ///
    /// A two-way loop comes twice, so their number is the degree.
    ///
    /// ```
    /// let roads = shared::graph::undirected(1..=3, [(2, 3), (1, 2)]);
    /// assert_eq!(roads.neighbours(2).collect::<Vec<_>>(), [3, 1]);
    /// ```
    #[track_caller]
    pub fn neighbours(&self, node: S::Node) -> impl ExactSizeIterator<Item = S::Node> + '_ {
        self.edges_at(node).iter().map(move |edge| self.space.node(edge.to))
    }
}

impl<S: Space, C: HasWeight, W, I: Copy + Default> EdgeList<S, C, W, I> {
    /// The same, each with the weight of its edge.
    #[track_caller]
    pub fn neighbours(
        &self,
        node: S::Node,
    ) -> impl ExactSizeIterator<Item = (S::Node, C::Value)> + '_ {
        let edges = self.edges_at(node).iter();
        edges.map(move |&OutEdge { to, label: (cost, _) }| (self.space.node(to), cost.amount()))
    }
}

impl<S: Space, W, I: Copy + Default> EdgeList<S, Weighted, W, I> {
    /// The same graph, to be searched by 0-1 BFS. It panics on a weight above 1. O(nodes + edges).
    #[track_caller]
    pub fn into_zero_one(self) -> EdgeList<S, ZeroOne, W, I> {
        let mut lists = Vec::with_capacity(self.adjacency.lists.len());
        for (from, to, (weight, index)) in self.adjacency.edges() {
            let cost = checked_cost(weight.amount(), || edge_name(&self.space, from, to));
            lists.push(OutEdge { to, label: (cost, index) });
        }
        EdgeList::with_adjacency(self.space, Adjacency { offsets: self.adjacency.offsets, lists })
    }
}

impl<S: Space, C: Cost, W: Ways, I: Copy + Default> Graph for EdgeList<S, C, W, I> {
    type Space = S;
    type Cost = C;
    type Ways = W;
    type Time = Timeless;

    fn space(&self) -> &S {
        &self.space
    }

    #[inline]
    fn steps(&self, _: &mut S, from: u32, _: u64, mut visit: impl FnMut(Step<C>)) {
        trace!({
            let steps =
                self.adjacency.list_of(from).iter().map(|&OutEdge { to, label }| (to, label.0));
            report_steps(self, &self.space, from, steps)
        });
        let mut is_first_half = false;
        for (position, &OutEdge { to, label }) in self.adjacency.list_of(from).iter().enumerate() {
            is_first_half = W::IS_TWO_WAY && to == from && !is_first_half;
            if !is_first_half {
                visit(Step { to, cost: label.0, position });
            }
        }
    }

    fn directions(&self) -> Directions {
        if W::IS_TWO_WAY {
            Directions::Both
        } else {
            Directions::One
        }
    }
}

impl<S, C: Cost, W: Ways, I: Copy + Default> Storage<C> for EdgeList<S, C, W, I> {
    fn marks(&self) -> &Mutex<Option<Marks>> {
        &self.marks
    }

    #[inline]
    fn prefetch(&self, node: u32) {
        let list = self.adjacency.list_of(node);
        std::hint::black_box((list.first().copied(), list.last().copied()));
    }

    fn incoming(&self) -> Option<&dyn Incoming<C>> {
        let turned = || self.turned.get_or_init(|| self.adjacency.turned());
        Some(if W::IS_TWO_WAY { &self.adjacency } else { turned() })
    }

    fn listed_tail(&self, wanted: &dyn Fn(u32) -> bool) -> Option<u32> {
        self.adjacency
            .tails()
            .find(|&node| wanted(node) && !self.adjacency.list_of(node).is_empty())
    }

    fn has_negative_cost(&self) -> bool {
        let is_negative = |(_, _, (cost, _)): (_, _, (C, I))| cost.amount() < Default::default();
        *self.has_negative_cost.get_or_init(|| self.adjacency.edges().any(is_negative))
    }
}

impl<C: Cost, I: Copy + Default> Incoming<C> for Adjacency<(C, I)> {
    fn steps_back(&self, node: u32, visit: &mut dyn FnMut(Step<C>)) {
        for (position, &OutEdge { to, label }) in self.list_of(node).iter().enumerate() {
            visit(Step { to, cost: label.0, position });
        }
    }
}

impl<S, C, W, I> Walls for EdgeList<S, C, W, I> {}
impl<S, C, W, I> Is<Listed> for EdgeList<S, C, W, I> {}
impl<S, C, W, I> Is<Positional> for EdgeList<S, C, W, I> {}

/// Each node that has edges, with its neighbours and any weights.
impl<S: Space, C: Cost, W, I: Copy + Default> fmt::Debug for EdgeList<S, C, W, I>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (mut map, has_weights) = (formatter.debug_map(), std::mem::size_of::<C>() > 0);
        for from in self.adjacency.tails().filter(|&from| !self.adjacency.list_of(from).is_empty())
        {
            let shown = |&OutEdge { to, label: (cost, _) }: &OutEdge<(C, I)>| match has_weights {
                true => format!("{:?}", (self.space.node(to), cost.amount())),
                false => format!("{:?}", self.space.node(to)),
            };
            let list: Vec<String> = self.adjacency.list_of(from).iter().map(shown).collect();
            map.entry(&self.space.node(from), &format_args!("[{}]", list.join(", ")));
        }
        map.finish()
    }
}
