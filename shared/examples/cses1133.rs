//! CSES 1133, Tree Distances II: for each node, the sum of its distances to all others.
//!
//! One edge further up, each node of a subtree is one further away.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("n", 1..=200_000)?;
    let edges = input.tree("an edge", 1..=n)?;
    input.finish()?;

    let tree = search(&graph::undirected(1..=n, edges), [1]).one_tree();
    let totals = tree.fold_from_each_root(
        |_node| (1u64, 0u64),
        |(nodes, sum), _edge| (nodes, sum + nodes),
        |(nodes, sum), (more_nodes, more_sum)| (nodes + more_nodes, sum + more_sum),
    );
    output.println_all((1..=n).map(|node| totals[node].1), " ")
}

fn main() {
    shared::run(solve);
}
