//! CSES 2080, Fixed-Length Paths I: how many paths of a tree have exactly k edges.
//!
//! Each path goes through one centroid, from the centroid or an earlier branch into a later branch.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("n", 1..=200_000)?;
    let k: usize = input.int("k", 1..=n)?;
    let edges = input.tree("an edge", 1..=n)?;
    input.finish()?;

    let tree = search(&graph::undirected(1..=n, edges), [1]).one_tree();
    let mut paths = 0;
    for piece in tree.centroid_pieces() {
        let mut at_depth = vec![0u64; piece.size];
        at_depth[0] = 1;
        for branch in piece.branches {
            let partners = branch.iter().filter_map(|end| at_depth.get(k.checked_sub(end.depth)?));
            paths += partners.sum::<u64>();
            branch.iter().for_each(|end| at_depth[end.depth] += 1);
        }
    }
    output.println(paths)
}

fn main() {
    shared::run(solve);
}
