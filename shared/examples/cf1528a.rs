//! Codeforces 1528A, Parsa's Humongous Tree: choose a value in each vertex's range, so that the
//! differences along the edges have the greatest sum.
//!
//! An end of each range is always as good as its middle, so a subtree has two best sums.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    for _ in input.tests("t", 1..=250, &[("n", 200_000)])? {
        let n = input.int("n", 2..=100_000)?;
        let ends = input.per_node(1..=n, |input| {
            let low: i64 = input.int("l", 1..=1_000_000_000)?;
            Ok([low, input.int("r", low..=1_000_000_000)?])
        })?;
        let edges = input.tree("an edge", 1..=n)?;

        let tree = search(&graph::undirected(1..=n, edges), [1]).one_tree();
        let mut best = PerNode::new(1..=n, [0; 2]);
        for child in tree.bottom_up() {
            let Some(parent) = tree.parent(child) else { continue };
            for side in 0..2 {
                let [low, high] = ends[child].map(|end| (end - ends[parent][side]).abs());
                best[parent][side] += (best[child][0] + low).max(best[child][1] + high);
            }
        }
        output.println(best[1][0].max(best[1][1]))?;
    }
    Ok(())
}

fn main() {
    shared::run(solve);
}
