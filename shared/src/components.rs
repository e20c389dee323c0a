//! Connected components.

use crate::graph::{Graph, Node, Unit};
use crate::{search::Cost, Search, Space};

impl<G: Graph> Search<'_, G> {
    /// The nodes that the starts reach, in groups that edges join. O((V + E) log V).
    ///
    /// Start from every node that counts, such as every cell of land. Edges join in both
    /// directions here, and costs play no part. Groups come in the order of their first starts.
    ///
    /// ```
    /// let roads = shared::graph::undirected(1..=4, [(1, 3), (3, 4)]);
    /// assert_eq!(shared::search(&roads, 1..=4).components(), [vec![1, 3, 4], vec![2]]);
    /// ```
    pub fn components(mut self) -> Vec<Vec<Node<G>>> {
        let mut nodes = vec![];
        let settle = |_: &_, node, _| {
            nodes.push(node as u32);
            false
        };
        Unit::traverse(&mut self, settle, |_, _, _| {});

        let mut leaders: Vec<u32> = (0..self.space.size() as u32).collect();
        self.graph.edges(&mut self.space, &nodes, |from, to, _| {
            let (a, b) = (leader(&mut leaders, from), leader(&mut leaders, to));
            leaders[a.max(b)] = a.min(b) as u32;
        });

        // For each leader, the index of its group plus one.
        let (mut places, mut groups) = (vec![0u32; leaders.len()], vec![]);
        for node in nodes {
            let place = &mut places[leader(&mut leaders, node as _)];
            if *place == 0 {
                groups.push(vec![]);
                *place = groups.len() as u32;
            }
            groups[*place as usize - 1].push(self.space.node(node as _));
        }
        groups
    }
}

/// The root of a node in a disjoint-set forest, halving the path on the way.
fn leader(leaders: &mut [u32], mut node: usize) -> usize {
    while leaders[node] as usize != node {
        leaders[node] = leaders[leaders[node] as usize];
        node = leaders[node] as usize;
    }
    node
}
