//! BOJ 11438, LCA 2: the lowest common ancestor of many pairs, with 1 as the root.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("N", 2..=100_000)?;
    let edges = input.tree("an edge", 1..=n)?;
    let m = input.int("M", 1..=100_000)?;
    let pairs = input.edges("a pair", m, 1..=n)?;
    input.finish()?;

    let tree = search(&graph::undirected(1..=n, edges), [1]).one_tree();
    output.println_all(pairs.into_iter().map(|(a, b)| tree.common_ancestor(a, b)), "\n")
}

fn main() {
    shared::run(solve);
}
