//! Kruskal's algorithm.

use super::disjoint_sets::DisjointSets;

/// Keeps only the edges of a minimum spanning forest, the lightest first. Their ends lie below `size`.
pub fn kruskal(size: u32, edges: &mut Vec<(u32, u32, i64)>) {
    edges.sort_unstable_by_key(|&(_, _, weight)| weight);
    let mut trees = DisjointSets::new(size);
    edges.retain(|&(a, b, _)| trees.unite(a, b));
}
