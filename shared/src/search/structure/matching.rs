//! A largest matching of a bipartite graph, and a least cover of its edges.

use crate::algorithms::explored::Explored;
use crate::algorithms::hopcroft_karp::HopcroftKarp;
use crate::algorithms::two_colouring::two_colouring;
use crate::graphs::adjacency::Adjacency;
use crate::graphs::kind::{Directions, Is, Timeless};
use crate::graphs::{Graph, Node};
use crate::search::Search;
use crate::space::Space;

/// The answer of [`Search::largest_matching`].
#[derive(Clone, Debug)]
pub struct Matching<N> {
    /// As many edges as can be had with no node in two of them. A one-way edge keeps its direction.
    /// After [`search_all`](crate::search_all()), a two-way edge has its ends in the order of the space.
    pub pairs: Vec<(N, N)>,
    /// As few nodes as touch every edge: one of each pair. All other nodes are a largest independent set.
    pub cover: Vec<N>,
}

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T> {
    /// A matching with the most edges. It finds the two sides itself, and ignores the directions and
    /// costs of edges. O(E √V).
    ///
    /// ```
    /// let likes = shared::graph::directed(1..=4, [(1, 3), (1, 4), (2, 3)]);
    /// assert_eq!(shared::search_all(&likes).largest_matching().pairs, [(1, 4), (2, 3)]);
    /// ```
    ///
    /// # Panics
    /// If a cycle has odd length.
    #[track_caller]
    pub fn largest_matching(self) -> Matching<Node<G>> {
        let mut walk = self.for_structure();
        let Explored { places, edges, .. } = Explored::new(&mut walk);
        let all: Vec<u32> = edges.tails().collect();
        let Some([left, _]) = two_colouring(&mut &edges, places.count(), &all) else {
            panic!(
                "a cycle has odd length, so this is not bipartite: give each side nodes of its own"
            )
        };
        let mut is_left = vec![false; all.len()];
        left.iter().for_each(|&place| is_left[place as usize] = true);
        let is_two_way = walk.graph.directions() == Directions::Both;
        let rightwards = |(from, to, _)| match is_left[from as usize] {
            true => Some((from, to, ())),
            false => (!is_two_way).then_some((to, from, ())),
        };
        let across = Adjacency::new(
            places.count(),
            &edges.edges().filter_map(rightwards).collect::<Vec<_>>(),
            false,
        );
        let matching = HopcroftKarp::new(&across, &left);

        let (named, mut pairs) = (|place| walk.space.node(places.number(place)), Vec::new());
        let mut is_given = vec![false; all.len()];
        for (from, to, _) in edges.edges() {
            if matching.are_mates(from, to) && !is_given[from as usize] {
                (is_given[from as usize], is_given[to as usize]) = (true, true);
                pairs.push((named(from), named(to)));
            }
        }
        trace!({
            let ends =
                pairs.iter().flat_map(|(a, b)| [a, b]).filter_map(|it| walk.space.number(it));
            report_answer(&walk.space, Mark::Edges("in the matching"), ends)
        });
        Matching { pairs, cover: matching.vertex_cover(&left).into_iter().map(named).collect() }
    }
}
