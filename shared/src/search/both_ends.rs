//! Two searches towards each other, which each go about half as deep as one would.

use super::path::Path;
use super::{search, Search};
use crate::graph::{Graph, Node};
use crate::space::Numbering;
use crate::traverse::{assert_fits, Arrival, Cost, Edges, Frontier, Trail, Visit};

impl<G: Graph> Search<'_, G> {
    /// The distance to `goal`, found by searching from both ends until they meet.
    ///
    /// `reverse` must hold each edge of the graph turned round, at the same cost. Where every move
    /// can be undone, that is the graph itself. Each side goes about half as deep, which gains
    /// most where the number of nodes multiplies with each step.
    ///
    /// ```
    /// use shared::{graph, search, Hashed};
    ///
    /// let steps = graph::unit(Hashed::new(), |x: i64| [x - 7, x - 5, x + 5, x + 7]);
    /// assert_eq!(search(&steps, [0]).distance_from_both_ends(&steps, 1), Some(5));
    /// ```
    ///
    /// # Panics
    /// If either graph has timed moves.
    pub fn distance_from_both_ends(
        self,
        reverse: &impl Graph<Space = G::Space, Cost = G::Cost>,
        goal: Node<G>,
    ) -> Option<u64> {
        self.path_from_both_ends(reverse, goal).map(|path| path.length)
    }

    /// One shortest path to `goal`, found as in
    /// [`distance_from_both_ends`](Self::distance_from_both_ends).
    pub fn path_from_both_ends(
        mut self,
        reverse: &impl Graph<Space = G::Space, Cost = G::Cost>,
        goal: Node<G>,
    ) -> Option<Path<Node<G>>> {
        G::Cost::assert_unsigned();
        let is_timed = self.graph.is_timed() || reverse.is_timed();
        assert!(!is_timed, "timed moves cannot be searched from both ends");
        let (goal, limit) = (self.numbering.enter(goal)?, self.limit);
        let starts = self.take_starts();
        // No move enters a wall, though the search from the goal would leave it.
        if !self.graph.has(goal) && !starts.contains(&goal) {
            return None;
        }
        let mut backward = search(reverse, []);
        let goal = backward.numbering.enter(self.numbering.node(goal))?;
        let (mut ahead, mut behind) = (Side::new(self, &starts), Side::new(backward, &[goal]));

        let mut best = behind.meeting(goal, 0, &ahead).map(turned);
        while let (Some((near, _)), Some((far, _))) = (ahead.nearest, behind.nearest) {
            // Every path that is shorter than this has had its meeting.
            let unexplored = near.saturating_add(far).saturating_add(G::Cost::LEAST);
            if unexplored > limit || best.is_some_and(|(length, ..)| length <= unexplored) {
                break;
            }
            // The starts go first, since no edge may lead back into them.
            let met = match near == 0 || ahead.found <= behind.found {
                true => ahead.advance(near, &behind),
                false => behind.advance(far, &ahead).map(turned),
            };
            best = best.into_iter().chain(met).min();
        }
        let (length, there, back) = best.filter(|&(length, ..)| length <= limit)?;
        assert_fits(length);
        let mut nodes = ahead.search.nodes_of(&ahead.trail.leading_to(there));
        let onward = behind.search.nodes_of(&behind.trail.leading_to(back));
        nodes.extend(onward.into_iter().rev().skip(1));
        Some(Path { length, nodes })
    }
}

/// The length of a path, and a node on it as one side and as the other numbers it.
type Meeting = (u64, u32, u32);

fn turned((length, own, other): Meeting) -> Meeting {
    (length, other, own)
}

/// One of the two searches.
struct Side<'g, G: Graph> {
    search: Search<'g, G>,
    frontier: Frontier<u32>,
    /// The node to walk next, after its distance.
    nearest: Option<(u64, u32)>,
    trail: Trail,
    /// How many nodes the last advance found.
    found: usize,
}

impl<'g, G: Graph> Side<'g, G> {
    pub fn new(search: Search<'g, G>, starts: &[u32]) -> Self {
        let mut frontier = Frontier::new(search.node_count(), starts);
        let trail = Trail(starts.iter().copied().map(Arrival::at_start).collect());
        Self { search, nearest: frontier.take_nearest(), frontier, trail, found: starts.len() }
    }

    /// The path through `node`, if the other side knows that too.
    fn meeting<O>(&self, node: u32, distance: u64, other: &Side<O>) -> Option<Meeting>
    where
        O: Graph<Space = G::Space>,
    {
        let number = other.search.numbering.number(self.search.numbering.node(node))?;
        Some((distance.saturating_add(other.frontier.known_distance(number)?), node, number))
    }

    /// Walks all nodes at `distance`, and returns the shortest of the meetings that this brings.
    fn advance<O>(&mut self, distance: u64, other: &Side<O>) -> Option<Meeting>
    where
        O: Graph<Space = G::Space>,
    {
        let Self { search, frontier, nearest, trail, .. } = self;
        let known = trail.0.len();
        while let Some((_, node)) = nearest.filter(|next| next.0 == distance) {
            search.walk(node, distance, |step| {
                let is_shorter = frontier.relax(node, distance, step);
                trail.0.extend(is_shorter.then(|| Arrival::by_step(node, step)));
            });
            *nearest = frontier.take_nearest();
        }
        self.found = self.trail.0.len() - known;
        let meeting = |&Arrival { node, .. }: &Arrival| {
            self.meeting(node, self.frontier.known_distance(node)?, other)
        };
        self.trail.0[known..].iter().filter_map(meeting).min()
    }
}
