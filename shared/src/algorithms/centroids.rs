//! The centroid of a tree, and its decomposition by centroids.

use crate::graphs::adjacency::Adjacency;

/// The last node that has more than half of the tree below it, given the sizes of all subtrees in
/// breadth-first order. No piece that it leaves is larger than half.
pub fn centroid_of(sizes: &[u32]) -> usize {
    sizes.iter().rposition(|&size| size > sizes[0] / 2).unwrap_or(0)
}

/// What hangs from one neighbour of a centroid, in breadth-first order from there.
pub struct Branch {
    pub nodes: Vec<u32>,
    /// The index in `nodes` of each one's parent. The first is its own.
    pub parents: Vec<u32>,
}

/// Takes a tree apart, centroid by centroid.
pub struct Decomposition {
    edges: Adjacency<()>,
    is_removed: Vec<bool>,
    /// The centroid of each piece that is left, with the centroid that cut it off.
    pending: Vec<(u32, Option<u32>)>,
}

impl Decomposition {
    /// The root is 0, and `centroid` is that of the whole tree.
    pub fn new(parents: &[u32], centroid: usize) -> Self {
        let edges: Vec<_> = (0..).zip(parents).skip(1).map(|(to, &from)| (from, to, ())).collect();
        let edges = Adjacency::new(parents.len() as u32, &edges, true);
        Self {
            edges,
            is_removed: vec![false; parents.len()],
            pending: vec![(centroid as u32, None)],
        }
    }

    /// Removes the next centroid. Gives it, the centroid that cut off its piece, and its branches.
    pub fn remove_centroid(&mut self) -> Option<(u32, Option<u32>, Vec<Branch>)> {
        let (centroid, above) = self.pending.pop()?;
        self.is_removed[centroid as usize] = true;
        let branches: Vec<_> = self.neighbours_left(centroid).map(|top| self.branch(top)).collect();
        for Branch { nodes, parents } in &branches {
            let mut sizes = vec![1; nodes.len()];
            (1..nodes.len()).rev().for_each(|at| sizes[parents[at] as usize] += sizes[at]);
            self.pending.push((nodes[centroid_of(&sizes)], Some(centroid)));
        }
        Some((centroid, above, branches))
    }

    fn branch(&self, top: u32) -> Branch {
        let (mut nodes, mut parents, mut at) = (vec![top], vec![0], 0);
        while let Some(&node) = nodes.get(at) {
            let parent = nodes[parents[at] as usize];
            nodes.extend(self.neighbours_left(node).filter(|&next| next != parent));
            parents.resize(nodes.len(), at as u32);
            at += 1;
        }
        Branch { nodes, parents }
    }

    fn neighbours_left(&self, node: u32) -> impl Iterator<Item = u32> + '_ {
        self.edges.heads_of(node).filter(move |&next| !self.is_removed[next as usize])
    }
}
