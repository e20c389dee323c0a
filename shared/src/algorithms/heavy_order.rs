//! The preorder of heavy-light decomposition, and the paths and ancestors that it gives.

use super::heavy_chains::{Chain, HeavyChains};
use std::ops::Range;

/// Which way a path goes through a range of positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slope {
    /// Towards the root, so from the last position of the range to its first.
    Up,
    /// Away from the root, so from the first position to the last.
    Down,
}

/// A preorder that takes each heavy child first. So a subtree is one range, and so is a chain.
pub struct HeavyOrder {
    /// The position of each node.
    pub positions: Vec<u32>,
    /// The node at each position.
    pub nodes: Vec<u32>,
}

impl HeavyOrder {
    /// `parents` are those that `heavy` was made of.
    pub fn new(parents: &[u32], heavy: &HeavyChains) -> Self {
        let (mut positions, mut nodes) = (vec![0; parents.len()], vec![0; parents.len()]);
        // Light children fill the range of their parent from its end.
        let (mut ends, mut taken_by_roots) = (vec![0; parents.len()], 0);
        for (node, (&parent, &size)) in parents.iter().zip(&heavy.sizes).enumerate() {
            let parent = parent as usize;
            let position = if parent == node {
                taken_by_roots += size;
                taken_by_roots - size
            } else if heavy.chains[node].head as usize == node {
                ends[parent] -= size;
                ends[parent]
            } else {
                positions[parent] + 1
            };
            (positions[node], ends[node]) = (position, position + size);
            nodes[position as usize] = node as u32;
        }
        Self { positions, nodes }
    }

    /// The positions of `node` and of all below it.
    pub fn subtree(&self, heavy: &HeavyChains, node: usize) -> Range<usize> {
        self.positions[node] as usize..(self.positions[node] + heavy.sizes[node]) as usize
    }

    /// The node that lies `steps` edges above `node`, or `None` if the root comes first.
    #[inline]
    pub fn level_ancestor(
        &self,
        heavy: &HeavyChains,
        mut node: usize,
        steps: u64,
    ) -> Option<usize> {
        let depth = u64::from(heavy.depths[node]).checked_sub(steps)? as u32;
        while heavy.depths[heavy.chains[node].head as usize] > depth {
            node = heavy.chains[node].above as usize;
        }
        let position = self.positions[node] - (heavy.depths[node] - depth);
        Some(self.nodes[position as usize] as usize)
    }

    /// The ranges on the way from `a` to `b` in their order, or `None` if there is no way. The lowest
    /// common ancestor is among them only `with_top`. No range is empty.
    #[inline]
    pub fn path(
        &self,
        heavy: &HeavyChains,
        [mut a, mut b]: [usize; 2],
        with_top: bool,
    ) -> Option<Vec<(Range<usize>, Slope)>> {
        let between = |upper: usize, lower: usize| {
            self.positions[upper] as usize..self.positions[lower] as usize + 1
        };
        // The ranges of `a` come first and those of `b` last, so each new one goes between them.
        let (mut ranges, mut middle) = (Vec::with_capacity(16), 0);
        while heavy.chains[a].head != heavy.chains[b].head {
            let is_up = heavy.chains[a].head > heavy.chains[b].head;
            let (node, slope) = if is_up { (&mut a, Slope::Up) } else { (&mut b, Slope::Down) };
            let Chain { head, above } = heavy.chains[*node];
            ranges.insert(middle, (between(head as usize, *node), slope));
            middle += usize::from(is_up);
            *node = (above != head).then_some(above as usize)?;
        }
        let mut last = between(a.min(b), a.max(b));
        last.start += usize::from(!with_top);
        if !last.is_empty() {
            ranges.insert(middle, (last, if a > b { Slope::Up } else { Slope::Down }));
        }
        Some(ranges)
    }
}
