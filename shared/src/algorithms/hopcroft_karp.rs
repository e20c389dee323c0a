//! A largest bipartite matching, by Hopcroft and Karp, and a least vertex cover, by Kőnig's theorem.

use crate::graphs::adjacency::Adjacency;

/// No mate, or no level.
const NONE: u32 = u32::MAX;

/// A matching of `edges`, which all lead from a node of `left` to one of the right.
pub struct HopcroftKarp<'a> {
    edges: &'a Adjacency<()>,
    mates: Vec<u32>,
    /// For a left node, how many matched edges an alternating path from a free left node takes to it.
    levels: Vec<u32>,
}

impl<'a> HopcroftKarp<'a> {
    pub fn new(edges: &'a Adjacency<()>, left: &[u32]) -> Self {
        let mates = vec![NONE; edges.tails().len()];
        let (mut matching, mut free) = (Self { edges, mates, levels: Vec::new() }, left.to_vec());
        let mut path = Vec::new();
        while matching.find_levels(&free) {
            free.retain(|&start| !matching.augment(start, &mut path));
        }
        matching
    }

    pub fn are_mates(&self, a: u32, b: u32) -> bool {
        self.mates[a as usize] == b
    }

    /// One end of each matched edge: the right one if an alternating path reaches it.
    pub fn vertex_cover(&self, left: &[u32]) -> Vec<u32> {
        let matched = left.iter().filter(|&&node| self.mates[node as usize] != NONE);
        let end = |&node: &u32| match self.levels[node as usize] {
            NONE => node,
            _ => self.mates[node as usize],
        };
        matched.map(end).collect()
    }

    /// Searches breadth first from the `free` nodes, and tells whether it met a free right node.
    fn find_levels(&mut self, free: &[u32]) -> bool {
        self.levels = vec![NONE; self.mates.len()];
        free.iter().for_each(|&node| self.levels[node as usize] = 0);
        let (mut queue, mut at, mut can_grow) = (free.to_vec(), 0, false);
        while let Some(&node) = queue.get(at) {
            for right in self.edges.heads_of(node) {
                let mate = self.mates[right as usize];
                if mate == NONE {
                    can_grow = true;
                } else if self.levels[mate as usize] == NONE {
                    self.levels[mate as usize] = self.levels[node as usize] + 1;
                    queue.push(mate);
                }
            }
            at += 1;
        }
        can_grow
    }

    /// Searches depth first along the levels for a free right node, and flips the path to it. A node
    /// that was entered loses its level, so each phase takes each edge once.
    fn augment(&mut self, start: u32, path: &mut Vec<(u32, usize)>) -> bool {
        // Each left node on the way, with how many of its edges have been tried.
        path.push((start, 0));
        while let Some((node, tried)) = path.pop() {
            let Some(edge) = self.edges.list_of(node).get(tried) else { continue };
            path.push((node, tried + 1));
            let mate = self.mates[edge.to as usize];
            if mate == NONE {
                for (node, tried) in path.drain(..) {
                    let right = self.edges.list_of(node)[tried - 1].to;
                    (self.mates[node as usize], self.mates[right as usize]) = (right, node);
                }
                return true;
            }
            if self.levels[mate as usize] as usize == path.len() {
                self.levels[mate as usize] = NONE;
                path.push((mate, 0));
            }
        }
        false
    }
}
