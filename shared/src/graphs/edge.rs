//! An edge, as a list gives it and as a search takes it.

use super::cost::{checked_cost, FromWeight};
use crate::space::{node_count, Space};
use std::fmt::Debug;

/// One way out of a node.
#[derive(Clone, Copy, Debug)]
pub struct Step<C> {
    pub to: u32,
    pub cost: C,
    /// Which of the node's moves or edges it is, counted from 0.
    pub position: usize,
}

/// An edge of a list: `(a, b)` or `(a, b, weight)`, the same as an array, or a reference to one.
///
/// `I` is what a list stores of its identity: nothing, unless it is [`indexed`](crate::graph::indexed).
pub trait Edge<N, I: Default = ()> {
    /// The type of its weight, or `()` if it has none.
    type Weight;

    /// Its two ends, and its weight.
    fn parts(edge: Self) -> (N, N, Self::Weight);

    /// Its index, if it has one.
    fn index_of(_: &Self) -> I {
        I::default()
    }
}

impl<N> Edge<N> for (N, N) {
    type Weight = ();

    fn parts(edge: Self) -> (N, N, ()) {
        (edge.0, edge.1, ())
    }
}

impl<N, W> Edge<N> for (N, N, W) {
    type Weight = W;

    fn parts(edge: Self) -> Self {
        edge
    }
}

impl<N> Edge<N> for [N; 2] {
    type Weight = ();

    fn parts(edge: Self) -> (N, N, ()) {
        let [a, b] = edge;
        (a, b, ())
    }
}

impl<N> Edge<N> for [N; 3] {
    type Weight = N;

    fn parts(edge: Self) -> (N, N, N) {
        let [a, b, weight] = edge;
        (a, b, weight)
    }
}

impl<N, E: Edge<N> + Clone> Edge<N> for &E {
    type Weight = E::Weight;

    fn parts(edge: Self) -> (N, N, E::Weight) {
        E::parts(edge.clone())
    }
}

/// The edges between the numbers of their ends, each with its cost and its index.
#[track_caller]
pub fn numbered<S: Space, K: Copy + Debug, C: FromWeight<K>, I: Default>(
    space: &mut S,
    edges: impl IntoIterator<Item = impl Edge<S::Node, I, Weight = K>>,
) -> Vec<(u32, u32, (C, I))> {
    node_count(space);
    // Collecting renumbers a vector in place. A closure lacks the caller's line, so faults wait.
    let mut fault = None;
    let number = |edge| {
        let (index, (a, b, weight)) = (Edge::index_of(&edge), Edge::parts(edge));
        let is_inside = S::GROWS || space.number(&a).and(space.number(&b)).is_some();
        let Some(cost) = C::from_weight(weight).filter(|_| is_inside) else {
            fault.get_or_insert((a, b, weight, is_inside));
            return Default::default();
        };
        (space.enter(a).unwrap_or(0), space.enter(b).unwrap_or(0), (cost, index))
    };
    let edges = edges.into_iter().map(number).collect();
    if let Some((a, b, weight, is_inside)) = fault {
        let edge = format!("the edge from {} to {}", S::show(&a), S::show(&b));
        assert!(is_inside, "{} ends outside the space {:?}", edge, space);
        checked_cost::<C, K>(weight, || edge);
    }
    edges
}

/// An edge as a panic names it.
pub fn edge_name<S: Space>(space: &S, from: u32, to: u32) -> String {
    format!("the edge from {} to {}", S::show(&space.node(from)), S::show(&space.node(to)))
}
