//! Walks that take each edge once.

use crate::algorithms::euler::hierholzer;
use crate::algorithms::source::EdgeSource;
use crate::algorithms::two_way::check_two_way;
use crate::graphs::kind::{Directions, Is, Listed, Timeless};
use crate::graphs::{Graph, Node};
use crate::search::Search;

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T>
where
    G: Is<Listed>, // A trail takes all edges, and moves over `Hashed` cannot list them: use a list.
{
    /// The nodes of a walk from one of the starts that takes each edge of the whole graph once, or
    /// `None` if there is no such walk. O(nodes + edges).
    ///
    /// A two-way edge is taken in one direction. Parallel edges and loops are each taken once, and
    /// [`of_trail`](crate::graph::EdgeIndices::of_trail) says which is which.
    ///
    /// ```
    /// let edges = [(1, 2), (2, 3), (3, 2)];
    /// let roads = shared::graph::directed(1..=3, edges);
    /// let trail = shared::search_all(&roads).euler_trail().unwrap();
    /// assert_eq!(roads.edge_indices(edges).of_trail(&trail), [0, 1, 2]);
    /// assert_eq!(trail, [1, 2, 3, 2]);
    /// assert_eq!(shared::search(&roads, [2]).euler_trail(), None);
    /// ```
    ///
    /// # Panics
    /// If a move that is declared two-way is not.
    #[track_caller]
    pub fn euler_trail(self) -> Option<Vec<Node<G>>> {
        self.euler_walk(false)
    }

    /// The same for a walk that ends where it began. That node comes both first and last.
    #[track_caller]
    pub fn euler_circuit(self) -> Option<Vec<Node<G>>> {
        self.euler_walk(true)
    }

    #[track_caller]
    fn euler_walk(self, is_closed: bool) -> Option<Vec<Node<G>>> {
        trace!(tell(Sight::Structure));
        let (mut walk, mut moves) = (self.with_starts(), Vec::new());
        let (graph, directions) = (walk.graph, walk.graph.directions());
        for from in (0..walk.count()).filter(|&number| !graph.is_wall(number)) {
            walk.edges_from(from, 0, |step| moves.push((from, step.to)));
        }
        if directions == Directions::DeclaredBoth {
            check_two_way(&walk.space, moves.clone());
        }
        let is_two_way = directions != Directions::One;
        let once = moves.into_iter().filter(|(from, to)| !is_two_way || from <= to);
        let edges: Vec<_> = once.zip(0..).map(|((from, to), index)| (from, to, index)).collect();
        Some(walk.named(hierholzer(walk.count(), &edges, is_two_way, &walk.starts, is_closed)?))
    }
}
