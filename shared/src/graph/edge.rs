//! An edge, as a list gives it and as a search takes it.

use super::cost::{checked_cost, Cost};
use crate::space::{node_count, Space};

/// One way out of a node.
#[derive(Clone, Copy)]
pub struct Step<C> {
    pub to: u32,
    pub cost: C,
    /// Which of the node's moves or edges it is, counted from 0.
    pub index: usize,
}

/// An edge of a list: `(a, b)` or `(a, b, weight)`, the same as an array, or a reference to one.
pub trait Edge<N> {
    /// The type of its weight, or `()` if it has none.
    type Weight;

    /// Its two ends, and its weight.
    fn parts(edge: Self) -> (N, N, Self::Weight);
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

/// The edges between the numbers of their ends. `amount` makes an integer of a weight.
#[track_caller]
pub fn numbered<S: Space, E: Edge<S::Node>, C: Cost>(
    space: &mut S,
    edges: impl IntoIterator<Item = E>,
    amount: impl Fn(E::Weight) -> i128,
) -> Vec<(u32, u32, C)> {
    node_count(space);
    // Collecting renumbers a vector in place. A closure lacks the caller's line, so faults wait.
    let mut fault = None;
    let number = |edge: E| {
        let (a, b, weight) = E::parts(edge);
        let (amount, is_inside) =
            (amount(weight), S::GROWS || space.number(&a).and(space.number(&b)).is_some());
        let Some(cost) = C::checked(amount).filter(|_| is_inside) else {
            fault.get_or_insert((a, b, amount, is_inside));
            return Default::default();
        };
        (space.enter(a).unwrap_or(0), space.enter(b).unwrap_or(0), cost)
    };
    let edges = edges.into_iter().map(number).collect();
    if let Some((a, b, amount, is_inside)) = fault {
        let edge = format!("the edge from {} to {}", S::show(&a), S::show(&b));
        assert!(is_inside, "{} ends outside the space {:?}", edge, space);
        checked_cost::<C>(amount, || edge);
    }
    edges
}

/// An edge as a panic names it.
pub fn edge_name<S: Space>(space: &S, from: u32, to: u32) -> String {
    format!("the edge from {} to {}", S::show(&space.node(from)), S::show(&space.node(to)))
}
