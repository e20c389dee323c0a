//! The decomposition of a tree by centroids.

use super::one::Tree;
use super::rooted::as_distance;
use crate::algorithms::centroids::{centroid_of, Branch, Decomposition};
use crate::graphs::cost::Cost;
use crate::integer::{wide, Integer};
use crate::space::Space;

/// A piece of a tree, split at its centroid. It comes from [`Tree::centroid_pieces`].
#[derive(Clone, Debug)]
pub struct Piece<N, D> {
    /// Its centroid.
    pub centroid: N,
    /// The centroid that cut this piece off, or `None` for the whole tree.
    pub above: Option<N>,
    /// How many nodes it has, with the centroid.
    pub size: usize,
    /// For each neighbour of the centroid, the nodes on that side, by ascending depth.
    pub branches: Vec<Vec<Member<N, D>>>,
}

/// A node of a [`Piece`], as seen from the centroid.
#[derive(Clone, Copy, Debug)]
pub struct Member<N, D> {
    /// The node itself.
    pub node: N,
    /// Its neighbour on the way to the centroid.
    pub parent: N,
    /// How many edges lie between the centroid and it.
    pub depth: usize,
    /// What those edges cost, from the centroid.
    pub distance: D,
}

impl<S: Space, C: Cost> Tree<S, C>
where
    C::Value: Integer,
{
    /// The whole tree, and then each piece that the loss of a centroid leaves, down to single nodes.
    /// O(V log V) in all.
    ///
    /// Each node is the centroid of one piece. Each path lies in exactly one piece whose centroid it
    /// holds, and there its ends are in different branches, or are the centroid.
    ///
    /// ```
    /// let line = shared::graph::undirected(1..=3, [(1, 2), (2, 3)]);
    /// let tree = shared::search(&line, [1]).one_tree();
    /// let first = tree.centroid_pieces().next().unwrap();
    /// assert_eq!((first.centroid, first.size, first.branches[1][0].node), (2, 3, 3));
    /// ```
    pub fn centroid_pieces(&self) -> impl Iterator<Item = Piece<S::Node, C::Value>> + '_ {
        let mut rest = Decomposition::new(&self.parents, centroid_of(&self.chains.sizes));
        std::iter::from_fn(move || {
            let (centroid, above, branches) = rest.remove_centroid()?;
            Some(Piece {
                centroid: self.node_of(centroid as usize),
                above: above.map(|above| self.node_of(above as usize)),
                size: 1 + branches.iter().map(|branch| branch.nodes.len()).sum::<usize>(),
                branches: branches.iter().map(|branch| self.members_of(centroid, branch)).collect(),
            })
        })
    }

    fn members_of(&self, centroid: u32, branch: &Branch) -> Vec<Member<S::Node, C::Value>> {
        let mut members: Vec<Member<_, C::Value>> = Vec::with_capacity(branch.nodes.len());
        for (&place, &parent) in branch.nodes.iter().zip(&branch.parents) {
            let (from, depth, distance) = match members.get(parent as usize) {
                Some(above) => (branch.nodes[parent as usize], above.depth, wide(above.distance)),
                None => (centroid, 0, 0),
            };
            let (parent, node, cost) = self.edge(from as usize, place as usize);
            let distance = as_distance(distance + wide(cost));
            members.push(Member { node, parent, depth: depth + 1, distance });
        }
        members
    }
}
