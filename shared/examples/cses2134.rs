//! CSES 2134, Path Queries II: change the value of a node, or find the greatest value on a path.
//!
//! A path is a few ranges of positions, so a segment tree does both.

use ac_library::{Max, Segtree};
use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("n", 1..=200_000)?;
    let q = input.int("q", 1..=200_000)?;
    let values = input.per_node(1..=n, |input| input.int("v", 1..=1_000_000_000))?;
    let edges = input.tree("an edge", 1..=n)?;

    let tree = search(&graph::undirected(1..=n, edges), [1]).one_tree();
    let mut greatest: Segtree<Max<u32>> = tree.by_position().map(|node| values[node]).collect();
    let mut answers = Vec::new();
    for _ in 0..q {
        if input.int("a kind", 1..=2)? == 1 {
            let node = input.int("s", 1..=n)?;
            greatest.set(tree.position(node), input.int("x", 1..=1_000_000_000)?);
        } else {
            let ranges = tree.path_ranges(input.int("a", 1..=n)?, input.int("b", 1..=n)?);
            answers.extend(ranges.into_iter().map(|(range, _)| greatest.prod(range)).max());
        }
    }
    input.finish()?;
    output.println(answers)
}

fn main() {
    shared::run(solve);
}
