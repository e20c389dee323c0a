//! Two searches towards each other, which each go about half as deep as one would.

use super::dijkstra::{assert_fits, Dijkstra, Least};
use super::reverse::BothWays;
use super::source::EdgeSource;
use super::unsigned::Unsigned;
use super::walk::{leading_to, Arrival};
use crate::graphs::cost::{Cost, Weighted};
use crate::graphs::{Graph, Node};
use crate::space::Space;

/// How many edges near each end are checked against a reverse that the caller supplies.
const CHECKED: usize = 128;
/// Once one in this many nodes of a bounded space is met, a second end has little left to gain.
const CROWDED: usize = 8;

/// The length and the nodes of a shortest path to `goal`.
#[track_caller]
pub fn bidirectional<G: Graph, R: Graph>(
    graph: &mut BothWays<G, R>,
    goal: u32,
) -> Option<(u64, Vec<u32>)>
where
    G::Cost: Unsigned,
    R::Cost: Unsigned,
    R::Space: Space<Node = Node<G>>,
{
    let (size, limit, starts) = (graph.walk.count(), graph.walk.limit, graph.walk.starts.clone());
    let (mut ahead, mut behind) =
        (Side::new(graph, size, &starts), Side::new(graph, size, &[goal]));
    let is_supplied = graph.walk.graph.incoming().is_none();
    let crowd = if G::Space::GROWS { usize::MAX } else { size as usize / CROWDED };
    // The length of the shortest path so far, and a node on it that both sides know.
    let mut best = ahead.meeting(goal, &behind);
    while let Some((near, _)) = ahead.nearest {
        // A supplied reverse is used only once enough moves are known to check it by, and only
        // while it gains something. The starts go first, since no edge may lead back into them.
        let is_sparse = ahead.arrivals.len() + behind.arrivals.len() < crowd;
        let is_trusted = !is_supplied || ahead.first_edges.len() == CHECKED && is_sparse;
        let uses_back = is_trusted && near > 0;
        let Some((far, _)) = (if uses_back { behind.nearest } else { Some((0, goal)) }) else {
            break;
        };
        // Every path that is shorter than this has had its meeting.
        let unexplored = near.saturating_add(far).saturating_add(G::Cost::LEAST);
        if unexplored > limit || best.is_some_and(|(length, _)| length <= unexplored) {
            break;
        }
        graph.is_back = uses_back && behind.found < ahead.found;
        let (side, other, distance) =
            if graph.is_back { (&mut behind, &ahead, far) } else { (&mut ahead, &behind, near) };
        let known = side.arrivals.len();
        while side.nearest.is_some_and(|next| next.0 == distance) {
            side.advance(graph);
        }
        side.found = side.arrivals.len() - known;
        let meetings = side.arrivals[known..].iter().filter_map(|at| side.meeting(at.node, other));
        best = meetings.chain(best).min();
    }
    let best = best.filter(|&(length, _)| length <= limit);

    let edges = |side: &Side| best.map_or(Vec::new(), |(_, middle)| side.edges_to(middle));
    let (mut path, onward) = (edges(&ahead), edges(&behind));
    let turned = |&(to, from, cost): &_| (from, to, cost);
    path.extend(onward.iter().rev().map(turned));
    let near_ends = behind.first_edges.iter().map(turned).chain(ahead.first_edges);
    for edge in near_ends.chain(path.clone()).filter(|_| is_supplied) {
        graph.check(edge);
    }
    let (length, _) = best?;
    assert_fits(length);
    Some((length, path.iter().map(|&(from, ..)| from).chain([goal]).collect()))
}

/// One of the two searches. Its edges are `(from, to, cost)` in its own direction.
struct Side {
    search: Dijkstra<u32>,
    /// The node to leave next, after its distance.
    nearest: Option<(u64, u32)>,
    arrivals: Vec<Arrival>,
    /// How many nodes its last distance led to.
    found: usize,
    first_edges: Vec<(u32, u32, u64)>,
}

impl Side {
    fn new(graph: &mut impl EdgeSource<Cost = Weighted>, size: u32, starts: &[u32]) -> Self {
        let mut search = Dijkstra::new(Least::new(size), starts);
        let (nearest, found) = (search.next_node(graph, |_, _, _| {}), starts.len());
        Self { search, nearest, arrivals: Vec::new(), found, first_edges: Vec::new() }
    }

    /// Takes the steps of the nearest node.
    #[track_caller]
    fn advance(&mut self, graph: &mut impl EdgeSource<Cost = Weighted>) {
        let Self { search, nearest, arrivals, first_edges, .. } = self;
        *nearest = search.next_node(graph, |from, step, order| {
            arrivals.extend(order.is_lt().then_some(Arrival::by_step(from, step)));
            if first_edges.len() < CHECKED {
                first_edges.push((from, step.to, step.cost.amount()));
            }
        });
    }

    /// The length of the path through `node`, if the other side knows that too, and the node.
    fn meeting(&self, node: u32, other: &Self) -> Option<(u64, u32)> {
        let rest = other.search.labels.distance(node)?;
        Some((self.search.labels.distance(node)?.saturating_add(rest), node))
    }

    fn edges_to(&self, node: u32) -> Vec<(u32, u32, u64)> {
        let distance = |node| self.search.labels.distance(node).unwrap_or_default();
        let edge = |at: &Arrival| (at.parent, at.node, distance(at.node) - distance(at.parent));
        leading_to(node, &self.arrivals).iter().map(edge).collect()
    }
}
