//! Graphs in which each node has one successor.

use crate::algorithms::functional::{cut_cycles, CutCycles};
use crate::algorithms::heavy_chains::HeavyChains;
use crate::algorithms::heavy_order::HeavyOrder;
use crate::graphs::kind::{Is, OneWay, Timeless};
use crate::graphs::Graph;
use crate::search::Search;
use crate::space::{Places, Space};
use std::fmt;

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T>
where
    G::Ways: Is<OneWay>,
{
    /// Prepares for long walks in a graph in which one edge leaves each node. O(V).
    ///
    /// ```
    /// let doubling = shared::graph::unit(0..10, |x| [2 * x % 10]);
    /// let walks = shared::search_all(&doubling).successors();
    /// assert_eq!((walks.after(1, 10u64.pow(18)), walks.steps_between(1, 8)), (6, Some(3)));
    /// assert_eq!((walks.steps_to_cycle(3), walks.cycle_of(3)), (1, vec![6, 2, 4, 8]));
    /// ```
    ///
    /// # Panics
    /// If a node has no edge or several. A move that leaves the space is no edge.
    #[track_caller]
    pub fn successors(self) -> Successors<G::Space> {
        let mut walk = self.for_structure();
        let CutCycles { places, parents, restarts } = cut_cycles(&mut walk);
        let chains = HeavyChains::new(&parents);
        let order = HeavyOrder::new(&parents, &chains);
        Successors { space: walk.space, places, restarts, chains, order }
    }
}

/// Where each node leads, from [`Search::successors`]. It counts edges, whatever they cost.
///
/// # Panics
/// On a walk from a node that the starts did not reach.
pub struct Successors<S> {
    space: S,
    places: Places,
    /// For each place, the successor of its root. A walk climbs to the root, and then repeats the
    /// climb from that successor for ever.
    restarts: Vec<u32>,
    chains: HeavyChains,
    order: HeavyOrder,
}

impl<S: Space> Successors<S> {
    /// The node that `k` steps from `node` lead to. O(log V).
    #[inline]
    #[track_caller]
    pub fn after(&self, node: S::Node, k: u64) -> S::Node {
        self.node_after(self.start_of(&node), k)
    }

    /// The fewest steps from `a` to `b`, or `None` if the walk never gets there. O(1).
    #[track_caller]
    pub fn steps_between(&self, a: S::Node, b: S::Node) -> Option<u64> {
        let (a, b) = (self.start_of(&a), self.places.of_node(&self.space, &b)?);
        let below = self.order.subtree(&self.chains, b);
        let up_from = |place: usize| {
            let is_below = below.contains(&(self.order.positions[place] as usize));
            is_below.then(|| self.height(place) - self.height(b))
        };
        up_from(a).or_else(|| Some(self.height(a) + up_from(self.restarts[a] as usize)?))
    }

    /// How many steps from `node` lead to the first node of a cycle. O(log V).
    #[track_caller]
    pub fn steps_to_cycle(&self, node: S::Node) -> u64 {
        self.tail_length(self.start_of(&node))
    }

    /// How many nodes that cycle has. O(1).
    #[track_caller]
    pub fn cycle_length(&self, node: S::Node) -> u64 {
        self.height(self.restarts[self.start_of(&node)] as usize)
    }

    /// Those nodes, in the order in which the walk from `node` meets them. O(length × log V).
    #[track_caller]
    pub fn cycle_of(&self, node: S::Node) -> Vec<S::Node> {
        let place = self.start_of(&node);
        let first = self.tail_length(place);
        (first..first + self.cycle_length(node)).map(|k| self.node_after(place, k)).collect()
    }

    /// Each cycle, once. O(V log V).
    pub fn cycles(&self) -> Vec<Vec<S::Node>> {
        let firsts = (0..).zip(&self.restarts).filter(|&(place, &restart)| place == restart);
        firsts.map(|(place, _)| self.cycle_of(self.space.node(self.places.number(place)))).collect()
    }

    #[inline]
    fn node_after(&self, place: usize, k: u64) -> S::Node {
        let restart = self.restarts[place] as usize;
        let (from, steps) = match k.checked_sub(self.height(place)) {
            Some(rest) => (restart, rest % self.height(restart)),
            None => (place, k),
        };
        let end = self.order.level_ancestor(&self.chains, from, steps);
        self.space.node(self.places.numbers[end.expect("it stops at the root or before")])
    }

    fn tail_length(&self, place: usize) -> u64 {
        let entry = self.chains.lowest_common_ancestor(place, self.restarts[place] as usize);
        self.height(place) - self.height(entry.expect("a restart is in the same tree"))
    }

    /// How many steps lead from `place` to the successor of its root.
    #[inline]
    fn height(&self, place: usize) -> u64 {
        u64::from(self.chains.depths[place]) + 1
    }

    #[inline]
    #[track_caller]
    fn start_of(&self, node: &S::Node) -> usize {
        self.places.reached(&self.space, node)
    }
}

/// Each node with its successor.
impl<S: Space> fmt::Debug for Successors<S>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let edge = |place| (self.node_after(place, 0), self.node_after(place, 1));
        formatter.debug_map().entries((0..self.restarts.len()).map(edge)).finish()
    }
}
