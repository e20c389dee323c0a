//! Which edges of a list an answer uses, found by their ends.

use super::adjacency::Adjacency;
use super::cost::Cost;
use super::edge::Edge;
use super::edge_list::EdgeList;
use super::kind::Ways;
use crate::space::{admit, look_up, node_count, Space};
use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::fmt;

impl<S: Space, C: Cost, W: Ways, I: Copy + Default> EdgeList<S, C, W, I> {
    /// Finds edges by their ends. `edges` is the list that this graph was made of, in the same order.
    /// O(V + E log E).
    ///
    /// ```
    /// let edges = [(1, 2, 7), (2, 3, 1), (2, 1, 4)];
    /// let roads = shared::graph::undirected_weighted(1..=3, edges);
    /// let (indices, all) = (roads.edge_indices(edges), || shared::search_all(&roads));
    /// assert_eq!(indices.of_path(&shared::search(&roads, [1]).path_to(3).unwrap().nodes), [2, 1]);
    /// assert_eq!(indices.of_cycle(&all().cycle().unwrap()), [2, 0]);
    /// assert_eq!(indices.of_edges(all().bridges()), [1]);
    /// ```
    ///
    /// # Panics
    /// If the ends of those edges are not the graph's, as after [`reversed`](Self::reversed).
    #[track_caller]
    pub fn edge_indices(
        &self,
        edges: impl IntoIterator<Item = impl Edge<S::Node>>,
    ) -> EdgeIndices<S> {
        let (mut space, mut listed) = (self.space.clone(), Vec::new());
        for (index, (a, b, _)) in edges.into_iter().map(Edge::parts).enumerate() {
            listed.push((admit(&mut space, a), admit(&mut space, b), index));
        }
        // This has the edges in the same order as the graph, which knows their costs.
        let listed = Adjacency::new(node_count(&space), &listed, W::IS_TWO_WAY);
        let own = || self.adjacency.edges().map(|(a, b, (cost, _))| ((a, b), cost.amount()));
        let is_same = listed.edges().map(|(a, b, _)| (a, b)).eq(own().map(|(ends, _)| ends));
        assert!(is_same, "these are not the edges that the graph was made of");
        let mut edges: Vec<_> = own().zip(listed.edges().map(|(_, _, index)| index)).collect();
        edges.sort_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
        edges.dedup();
        let edges = edges.into_iter().map(|((ends, _), index)| (ends, index)).collect();
        EdgeIndices { space, edges, is_two_way: W::IS_TWO_WAY }
    }
}

/// The position from 0 of each edge in its list, from [`EdgeList::edge_indices`].
///
/// Of parallel edges it takes the lightest, and then the first. Each edge takes O(log E) to find,
/// and it panics if there is none.
pub struct EdgeIndices<S> {
    space: S,
    /// The ends and the index of each direction of each edge, by the ends and then by the cost.
    edges: Vec<((u32, u32), usize)>,
    is_two_way: bool,
}

impl<S: Space> EdgeIndices<S> {
    /// The edges from each of `nodes` to the next.
    #[track_caller]
    pub fn of_path(&self, nodes: &[S::Node]) -> Vec<usize> {
        let mut indices = Vec::new();
        for pair in nodes.windows(2) {
            indices.push(self.between(&pair[0], &pair[1], 0));
        }
        indices
    }

    /// The same, and then the edge from the last back to the first. No edge comes twice.
    #[track_caller]
    pub fn of_cycle(&self, nodes: &[S::Node]) -> Vec<usize> {
        let mut indices = self.of_path(nodes);
        if let Some((last, first)) = nodes.last().zip(nodes.first()) {
            indices.push(self.between(
                last,
                first,
                usize::from(self.is_two_way && nodes.len() == 2),
            ));
        }
        indices
    }

    /// The edges of a walk that takes none twice, such as an Euler trail.
    #[track_caller]
    pub fn of_trail(&self, nodes: &[S::Node]) -> Vec<usize> {
        let (mut indices, mut taken) = (Vec::new(), HashMap::new());
        for pair in nodes.windows(2) {
            // The first of some parallel edges stands for them all, in whichever direction.
            let taken = taken.entry(self.between(&pair[0], &pair[1], 0)).or_insert(0);
            indices.push(self.between(&pair[0], &pair[1], *taken));
            *taken += 1;
        }
        indices
    }

    /// The edges of a forest, the bridges, or those of shortest paths. It goes by their ends alone,
    /// and ends that come again take the next parallel edge. A two-way edge that comes in both
    /// directions is given once.
    #[track_caller]
    pub fn of_edges(&self, edges: impl IntoIterator<Item = impl Edge<S::Node>>) -> Vec<usize> {
        let (mut indices, mut taken) = (Vec::new(), HashMap::new());
        for (a, b, _) in edges.into_iter().map(Edge::parts) {
            let taken = taken.entry((self.space.number(&a), self.space.number(&b))).or_insert(0);
            indices.push(self.between(&a, &b, *taken));
            *taken += 1;
        }
        let mut given = HashSet::new();
        indices.retain(|&index| given.insert(index));
        indices
    }

    /// Passes over `skipped` parallel edges.
    #[track_caller]
    fn between(&self, from: &S::Node, to: &S::Node, skipped: usize) -> usize {
        let ends = look_up(&self.space, from).zip(look_up(&self.space, to));
        let first = self.edges.partition_point(|edge| Some(edge.0) < ends);
        match self.edges.get(first + skipped) {
            Some(&(found, index)) if Some(found) == ends => index,
            _ => panic!("there is no edge from {} to {}", S::show(from), S::show(to)),
        }
    }
}

impl<S: Space> fmt::Debug for EdgeIndices<S>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut map = formatter.debug_map();
        for &((a, b), index) in &self.edges {
            map.entry(&format_args!("{:?}", (self.space.node(a), self.space.node(b))), &index);
        }
        map.finish()
    }
}
