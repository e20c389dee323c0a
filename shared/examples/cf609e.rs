//! Codeforces 609E, Minimum spanning tree for each edge: the lightest spanning tree that holds it.
//!
//! In a minimum spanning tree, the edge takes the place of the heaviest one between its ends.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("n", 1..=200_000)?;
    let m = input.int("m", n - 1..=200_000)?;
    let promised = [graph::SIMPLE, graph::CONNECTED];
    let edges = input.weighted_edges_with("an edge", m, 1..=n, 1..=1_000_000_000i64, &promised)?;
    input.finish()?;

    let least = graph::spanning_forest(1..=n, &edges)?;
    let tree = search(&graph::undirected_signed(1..=n, &least.edges), [1]).one_tree();
    let heaviest = tree.fold_edges(0, |(_, _, weight)| weight, |a, b| a.max(b));
    for (a, b, weight) in edges {
        output.println(least.weight + weight - heaviest.along(a, b))?;
    }
    Ok(())
}

fn main() {
    shared::run(solve);
}
