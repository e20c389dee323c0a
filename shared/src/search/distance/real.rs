//! Distances where the costs are real numbers.

use crate::algorithms::dijkstra::{assert_fits, Dijkstra, Least};
use crate::algorithms::walk::Arrival;
use crate::graphs::cost::{Cost, RealCost};
use crate::graphs::edge::edge_name;
use crate::graphs::kind::Is;
use crate::graphs::{Graph, Node};
use crate::search::{Search, Starts};
use crate::space::{admit, look_up, Space, Table};
use std::fmt;

impl<G: Graph<Cost = RealCost>, S: Is<Starts>, T> Search<'_, G, S, T> {
    /// The distance and a shortest path to every node. O((V + E) log V).
    ///
    /// ```
    /// let roads = shared::graph::undirected_real(1..=4, [(1, 2, 0.5), (2, 3, 0.25), (1, 3, 1.0)]);
    /// let found = shared::search(&roads, [1]).real_distances();
    /// assert_eq!((found.to(3), found.nodes_to(3), found.to(4)), (Some(0.75), Some(vec![1, 2, 3]), None));
    /// ```
    ///
    /// # Panics
    /// If it meets a negative cost, or a distance beyond `f64`.
    #[track_caller]
    pub fn real_distances(self) -> RealDistances<G::Space> {
        self.settle_until(None)
    }

    /// The same for one goal, where it stops. It cannot see a closure's negative cost beyond that.
    #[track_caller]
    pub fn real_distance_to(mut self, goal: Node<G>) -> Option<f64> {
        let goal = admit(&mut self.walk.space, goal);
        // A list with a negative weight is searched to its end, which panics if that is in reach.
        let stop = Some(goal).filter(|_| !self.walk.graph.has_negative_cost());
        self.settle_until(stop).distance_of(goal)
    }

    #[track_caller]
    fn settle_until(self, goal: Option<u32>) -> RealDistances<G::Space> {
        let mut walk = self.walk;
        let mut search = Dijkstra::new(Least::new(walk.count()), &walk.starts);
        let (mut parents, mut negative) = (Table::new(walk.count()), None);
        loop {
            let next = search.next_node(&mut walk, |from, step, _| {
                negative = negative.or(Some((from, step)).filter(|_| step.cost.amount() < 0.0));
            });
            if let Some((from, step)) = negative {
                let edge = edge_name(&walk.space, from, step.to);
                panic!("{} costs {}, below 0", edge, step.cost.amount());
            }
            let Some((bits, Arrival { node, parent, .. })) = next else { break };
            assert_fits(bits);
            parents[node] = parent;
            if Some(node) == goal {
                break;
            }
        }
        RealDistances { space: walk.space, bits: search.labels, parents }
    }
}

/// The distance to every node of the space `S`, from [`Search::real_distances`].
pub struct RealDistances<S> {
    space: S,
    bits: Least,
    /// A start is its own.
    parents: Table<u32>,
}

impl<S: Space> RealDistances<S> {
    /// The distance to `node`, or `None` if it is unreachable. O(1).
    #[track_caller]
    pub fn to(&self, node: S::Node) -> Option<f64> {
        self.distance_of(look_up(&self.space, &node)?)
    }

    /// Each node that was reached with its distance, in the order of the space.
    pub fn iter(&self) -> impl Iterator<Item = (S::Node, f64)> + '_ {
        let numbers = self.parents.entries().map(|(number, _)| number);
        numbers.filter_map(move |number| {
            self.distance_of(number).map(|distance| (self.space.node(number), distance))
        })
    }

    /// The nodes of a shortest path, from a start to `node`. O(its nodes).
    #[track_caller]
    pub fn nodes_to(&self, node: S::Node) -> Option<Vec<S::Node>> {
        let goal = look_up(&self.space, &node).filter(|&goal| self.distance_of(goal).is_some())?;
        let before = |&node: &u32| Some(self.parents[node]).filter(|&parent| parent != node);
        let mut nodes: Vec<_> =
            std::iter::successors(Some(goal), before).map(|at| self.space.node(at)).collect();
        nodes.reverse();
        Some(nodes)
    }

    fn distance_of(&self, number: u32) -> Option<f64> {
        self.bits.distance(number).map(f64::from_bits)
    }
}

impl<S: Space> fmt::Debug for RealDistances<S>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_map().entries(self.iter()).finish()
    }
}
