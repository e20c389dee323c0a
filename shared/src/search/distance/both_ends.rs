//! Two searches towards each other, which each go about half as deep as one would.

use super::path::Path;
use super::reverse::BothWays;
use crate::graph::{Graph, Is, Node, Timeless};
use crate::search::{Search, Starts};
use crate::space::{admit, Space};
use crate::traverse::{assert_fits, leading_to, Arrival, Frontier, Unsigned};

/// How many edges near each end are checked against a reverse that the caller supplies.
const CHECKED: usize = 128;
/// Once one in this many nodes of a bounded space is met, a second end has little left to gain.
const CROWDED: usize = 8;

impl<G: Graph, S: Is<Starts>, T> Search<'_, G, S, T>
where
    G::Cost: Unsigned,
    G::Time: Is<Timeless>,
{
    /// The distance to `goal`, found by searching from both ends until they meet.
    ///
    /// Each side goes about half as deep, which gains most where the number of nodes multiplies
    /// with each step. A list or a grid knows its own reverse, so pass the graph itself as `reverse`.
    /// For a closure it must hold each move turned round, at the same cost. Where every move can be
    /// undone, that too is the graph itself.
    ///
    /// ```
    /// use shared::{graph, search, Hashed};
    ///
    /// let steps = graph::unit(Hashed::new(), |x: i64| [x - 7, x - 5, x + 5, x + 7]);
    /// assert_eq!(search(&steps, [0]).distance_from_both_ends(&steps, 1), Some(5));
    /// ```
    ///
    /// # Panics
    /// If `reverse` does not match a closure's moves, along the answer or near either end.
    #[track_caller]
    pub fn distance_from_both_ends<R>(self, reverse: &R, goal: Node<G>) -> Option<u64>
    where
        R: Graph<Time = Timeless>,
        R::Cost: Unsigned,
        R::Space: Space<Node = Node<G>>,
    {
        self.path_from_both_ends(reverse, goal).map(|path| path.length)
    }

    /// One shortest path to `goal`, found as in
    /// [`distance_from_both_ends`](Self::distance_from_both_ends).
    #[track_caller]
    pub fn path_from_both_ends<R>(mut self, reverse: &R, goal: Node<G>) -> Option<Path<Node<G>>>
    where
        R: Graph<Time = Timeless>,
        R::Cost: Unsigned,
        R::Space: Space<Node = Node<G>>,
    {
        let goal = admit(&mut self.walk.space, goal);
        let mut ahead = Side::new(self.walk.count(), &self.walk.starts);
        let mut behind = Side::new(self.walk.count(), &[goal]);
        let mut graph = BothWays::new(self.walk, reverse);
        let best = meet(&mut graph, &mut ahead, &mut behind, goal);

        let edges = |side: &Side| best.map_or(Vec::new(), |(_, middle)| side.edges_to(middle));
        let (mut path, onward) = (edges(&ahead), edges(&behind));
        let turned = |&(to, from, cost): &_| (from, to, cost);
        path.extend(onward.iter().rev().map(turned));
        let near_ends = behind.first_edges.iter().map(turned).chain(ahead.first_edges);
        for edge in near_ends.chain(path.clone()).filter(|_| !G::KNOWS_REVERSE) {
            graph.check(edge);
        }
        let (length, _) = best?;
        assert_fits(length);
        let numbers = path.iter().map(|&(from, ..)| from).chain([goal]);
        Some(Path { length, nodes: numbers.map(|number| graph.walk.space.node(number)).collect() })
    }
}

/// The length of a shortest path, and a node on it that both sides know.
#[track_caller]
fn meet<G: Graph, R: Graph>(
    graph: &mut BothWays<G, R>,
    ahead: &mut Side,
    behind: &mut Side,
    goal: u32,
) -> Option<(u64, u32)>
where
    G::Cost: Unsigned,
    R::Cost: Unsigned,
    R::Space: Space<Node = Node<G>>,
{
    let crowd = if G::Space::GROWS { usize::MAX } else { graph.walk.count() as usize / CROWDED };
    let (mut best, limit) = (ahead.meeting(goal, behind), graph.walk.limit);
    while let Some((near, _)) = ahead.nearest {
        // A supplied reverse is used only once enough moves are known to check it by, and only
        // while it gains something. The starts go first, since no edge may lead back into them.
        let is_sparse = ahead.arrivals.len() + behind.arrivals.len() < crowd;
        let is_trusted = G::KNOWS_REVERSE || ahead.first_edges.len() == CHECKED && is_sparse;
        let uses_back = is_trusted && near > 0;
        let Some((far, _)) = (if uses_back { behind.nearest } else { Some((0, goal)) }) else {
            break;
        };
        // Every path that is shorter than this has had its meeting.
        let unexplored = near.saturating_add(far).saturating_add(G::Cost::LEAST);
        if unexplored > limit || best.is_some_and(|(length, _)| length <= unexplored) {
            break;
        }
        let is_back = uses_back && behind.found < ahead.found;
        let (side, other, distance) =
            if is_back { (&mut *behind, &*ahead, far) } else { (&mut *ahead, &*behind, near) };
        let known = side.arrivals.len();
        while let Some((_, node)) = side.nearest.filter(|next| next.0 == distance) {
            side.advance(node, distance, graph.steps(node, is_back));
        }
        side.found = side.arrivals.len() - known;
        let meetings = side.arrivals[known..].iter().filter_map(|at| side.meeting(at.node, other));
        best = meetings.chain(best).min();
    }
    best.filter(|&(length, _)| length <= limit)
}

/// One of the two searches. Its edges are `(from, to, cost)` in its own direction.
struct Side {
    frontier: Frontier<u32>,
    /// The node to walk next, after its distance.
    nearest: Option<(u64, u32)>,
    arrivals: Vec<Arrival>,
    /// How many nodes its last distance led to.
    found: usize,
    first_edges: Vec<(u32, u32, u64)>,
}

impl Side {
    fn new(size: u32, starts: &[u32]) -> Self {
        let mut frontier = Frontier::new(size, starts);
        let nearest = frontier.take_nearest(|_| {});
        Self {
            frontier,
            nearest,
            arrivals: Vec::new(),
            found: starts.len(),
            first_edges: Vec::new(),
        }
    }

    /// Takes the steps of the nearest node.
    fn advance(&mut self, node: u32, distance: u64, steps: &[(u32, u64)]) {
        for &(to, cost) in steps {
            let arrival = Arrival { node: to, parent: node, index: 0 };
            self.arrivals.extend(self.frontier.relax(arrival, distance, cost).then_some(arrival));
            if self.first_edges.len() < CHECKED {
                self.first_edges.push((node, to, cost));
            }
        }
        self.nearest = self.frontier.take_nearest(|_| {});
    }

    /// The length of the path through `node`, if the other side knows that too, and the node.
    fn meeting(&self, node: u32, other: &Self) -> Option<(u64, u32)> {
        let rest = other.frontier.known_distance(node)?;
        Some((self.frontier.known_distance(node)?.saturating_add(rest), node))
    }

    fn edges_to(&self, node: u32) -> Vec<(u32, u32, u64)> {
        let distance = |node| self.frontier.known_distance(node).unwrap_or_default();
        let edge = |at: &Arrival| (at.parent, at.node, distance(at.node) - distance(at.parent));
        leading_to(node, &self.arrivals).iter().map(edge).collect()
    }
}
