//! Heavy-light decomposition, and the lowest common ancestor by it.

/// A path down through the children that hold more than half of their parents' subtrees. A path up
/// to the root crosses O(log V) chains, since the subtree at least doubles between two.
#[derive(Clone, Copy)]
pub struct Chain {
    pub head: u32,
    /// The parent of `head`.
    pub above: u32,
}

/// The chains of trees whose nodes each come after their parent.
pub struct HeavyChains {
    pub depths: Vec<u32>,
    pub sizes: Vec<u32>,
    pub chains: Vec<Chain>,
}

impl HeavyChains {
    /// A root is its own parent.
    pub fn new(parents: &[u32]) -> Self {
        let edges = parents.iter().map(|&parent| parent as usize).enumerate();
        let edges = edges.filter(|(child, parent)| child != parent);
        let (mut depths, mut sizes) = (vec![0; parents.len()], vec![1; parents.len()]);
        edges.clone().rev().for_each(|(child, parent)| sizes[parent] += sizes[child]);
        let mut chains: Vec<_> =
            (0..).zip(parents).map(|(head, &above)| Chain { head, above }).collect();
        for (child, parent) in edges {
            depths[child] = depths[parent] + 1;
            if sizes[child] > sizes[parent] / 2 {
                chains[child] = chains[parent];
            }
        }
        Self { depths, sizes, chains }
    }

    /// `None` if the two are in different trees.
    #[inline]
    pub fn lowest_common_ancestor(&self, mut a: usize, mut b: usize) -> Option<usize> {
        while self.chains[a].head != self.chains[b].head {
            // The chain whose head comes later cannot hold the common ancestor, so leave it.
            if self.chains[a].head < self.chains[b].head {
                (a, b) = (b, a);
            }
            let Chain { head, above } = self.chains[a];
            a = (above != head).then_some(above as usize)?;
        }
        Some(a.min(b))
    }
}
