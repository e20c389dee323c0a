//! Bridges and cut vertices, and the parts that they leave.

use super::components::{Components, Labelling};
use crate::algorithms::bridges::{split, At};
use crate::graphs::kind::{Is, Timeless, TwoWay};
use crate::graphs::{Graph, Node};
use crate::search::Search;
use crate::space::{Space, Table};

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T>
where
    G::Ways: Is<TwoWay>,
{
    /// Both ends of each edge whose loss would split its component, in no specified order. O(V + E).
    ///
    /// Parallel edges are no bridge.
    ///
    /// ```
    /// let roads = shared::graph::undirected(1..=3, [(1, 2), (2, 1), (2, 3)]);
    /// assert_eq!(shared::search_all(&roads).bridges(), [(2, 3)]);
    /// assert_eq!(shared::search_all(&roads).label_bridge_components().size_of(1), 2);
    /// assert_eq!(shared::search_all(&roads).cut_vertices(), [2]);
    /// assert_eq!(shared::search_all(&roads).biconnected_components(), [[2, 3], [1, 2]]);
    /// ```
    ///
    /// # Panics
    /// If the start is a wall, or a move has none that leads back. That holds for the three questions below too.
    #[track_caller]
    pub fn bridges(self) -> Vec<(Node<G>, Node<G>)> {
        let (mut walk, mut bridges) = (self.for_structure(), Vec::new());
        split(&mut walk, At::Bridges, |above, part| bridges.extend(above.zip(Some(part[0]))));
        trace!({
            let ends = bridges.iter().flat_map(|&(a, b)| [a, b]);
            report_answer(&walk.space, Mark::Edges("a bridge"), ends)
        });
        bridges.into_iter().map(|(a, b)| (walk.space.node(a), walk.space.node(b))).collect()
    }

    /// The components that are left without the bridges: the two-edge-connected ones. O(V + E).
    #[track_caller]
    pub fn label_bridge_components(self) -> Components<G::Space> {
        let mut walk = self.for_structure();
        let mut labels = Labelling::new(walk.count());
        split(&mut walk, At::Bridges, |_, part| labels.add(part));
        labels.over(walk.space)
    }

    /// The nodes whose loss would split their component, in the order of the space. O(V log V + E).
    #[track_caller]
    pub fn cut_vertices(self) -> Vec<Node<G>> {
        let mut walk = self.for_structure();
        let mut parts_below = Table::<i32>::new(walk.count());
        split(&mut walk, At::CutVertices, |above, part| match above {
            Some(node) => parts_below[node] += 1,
            // Nothing lies above a root, so it takes two parts to be split.
            None => parts_below[part[0]] -= 1,
        });
        trace!({
            let cuts = parts_below.entries().filter(|it| it.1 > 0).map(|it| it.0);
            report_answer(&walk.space, Mark::Nodes("a cut vertex"), cuts)
        });
        let cuts = parts_below.entries().filter(|&(_, parts)| parts > 0);
        cuts.map(|(node, _)| walk.space.node(node)).collect()
    }

    /// The largest connected groups that no one node splits. A cut vertex is in several, and a node
    /// with no neighbour is a group by itself. O(V + E).
    #[track_caller]
    pub fn biconnected_components(self) -> Vec<Vec<Node<G>>> {
        let (mut walk, mut groups) = (self.for_structure(), Vec::<Vec<u32>>::new());
        split(&mut walk, At::CutVertices, |above, part| {
            if above.is_some() || groups.last().map(|group| group[0]) != Some(part[0]) {
                groups.push(above.iter().chain(part).copied().collect());
            }
        });
        groups.into_iter().map(|group| walk.named(group)).collect()
    }
}
