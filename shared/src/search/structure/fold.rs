//! Dynamic programming over an acyclic graph.

use crate::algorithms::explored::Explored;
use crate::algorithms::topological_sort::topological_sort;
use crate::graphs::cost::Cost;
use crate::graphs::kind::{Is, OneWay, Timeless};
use crate::graphs::{Graph, Node};
use crate::search::Search;
use crate::space::{Places, Space};
use std::fmt;
use std::ops::Index;

/// The other end of an edge, the value there, and the edge's cost.
type Link<'a, G, V> = (Node<G>, &'a V, <<G as Graph>::Cost as Cost>::Value);

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T>
where
    G::Ways: Is<OneWay>,
{
    /// A value for each node, made from those before it, or `None` if there is a cycle. O(V log V + E),
    /// and it holds all edges in memory.
    ///
    /// `value` gets the nodes in a topological order. With each it gets a list of the edges into it,
    /// as `(from, &value there, cost)`.
    ///
    /// ```
    /// let roads = shared::graph::directed_weighted(1..=3, [(1, 2, 4), (2, 3, 4), (1, 3, 5)]);
    /// let longest = shared::search(&roads, [1]).fold_in_order(|_, before| {
    ///     before.iter().map(|&(_, &length, cost)| length + cost).max().unwrap_or(0)
    /// });
    /// assert_eq!(longest.unwrap().of(3), Some(&8u64));
    /// ```
    #[track_caller]
    pub fn fold_in_order<V>(
        self,
        value: impl FnMut(Node<G>, &[Link<G, V>]) -> V,
    ) -> Option<Folded<G::Space, V>> {
        self.fold_along(false, value)
    }

    /// The same from the other end: each node gets the edges out of it, as `(to, &value there, cost)`.
    ///
    /// ```
    /// let stones = shared::graph::unit(0..=9, |left| [left - 1, left - 2]);
    /// let wins = shared::search(&stones, [9])
    ///     .fold_in_reverse(|_, after| -> bool { after.iter().any(|&(_, &wins, _)| !wins) });
    /// assert_eq!(wins.unwrap().of(9), Some(&false));
    /// ```
    #[track_caller]
    pub fn fold_in_reverse<V>(
        self,
        value: impl FnMut(Node<G>, &[Link<G, V>]) -> V,
    ) -> Option<Folded<G::Space, V>> {
        self.fold_along(true, value)
    }

    #[track_caller]
    fn fold_along<V>(
        self,
        is_reversed: bool,
        mut value: impl FnMut(Node<G>, &[Link<G, V>]) -> V,
    ) -> Option<Folded<G::Space, V>> {
        let mut walk = self.for_structure();
        let Explored { places, edges, .. } = Explored::new(&mut walk);
        let turned = edges.turned();
        let (onward, back) = if is_reversed { (turned, edges) } else { (edges, turned) };
        let order = topological_sort(&onward, |_| ());
        if order.len() < places.numbers.len() {
            return None;
        }
        let numbers: Vec<u32> = order.iter().map(|&place| places.number(place)).collect();
        let (sorted, mut values) = (Places::new(walk.count(), &numbers), Vec::new());
        for (place, number) in order.into_iter().zip(numbers) {
            let links = back.list_of(place).iter().filter_map(|edge| {
                let other = places.number(edge.to);
                Some((
                    walk.space.node(other),
                    &values[sorted.of(other)? as usize],
                    edge.label.amount(),
                ))
            });
            let own = value(walk.space.node(number), &links.collect::<Vec<_>>());
            values.push(own);
        }
        Some(Folded { space: walk.space, places: sorted, values })
    }
}

/// A value for each node of the space `S`, from a fold such as [`Search::fold_in_order`].
///
/// Indexing it by a node gives that value, and panics if the node was not reached.
pub struct Folded<S, V> {
    pub(crate) space: S,
    pub(crate) places: Places,
    pub(crate) values: Vec<V>,
}

impl<S: Space, V> Folded<S, V> {
    /// The value of `node`, or `None` if it was not reached. O(1).
    #[track_caller]
    pub fn of(&self, node: S::Node) -> Option<&V> {
        Some(&self.values[self.places.of_node(&self.space, &node)?])
    }

    /// Each node with its value, in the order in which they were made. O(1) for each.
    pub fn iter(&self) -> impl Iterator<Item = (S::Node, &V)> + '_ {
        self.places.numbers.iter().map(move |&number| self.space.node(number)).zip(&self.values)
    }
}

impl<S: Space, V> Index<S::Node> for Folded<S, V> {
    type Output = V;

    #[track_caller]
    fn index(&self, node: S::Node) -> &V {
        &self.values[self.places.reached(&self.space, &node)]
    }
}

impl<S: Space, V: fmt::Debug> fmt::Debug for Folded<S, V>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_map().entries(self.iter()).finish()
    }
}
