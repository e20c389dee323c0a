//! BOJ 1197, Minimum Spanning Tree (최소 스패닝 트리): the least weight that keeps a graph connected.
//!
//! The trap: weights may be negative.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("V", 1..=10_000)?;
    let m = input.int("E", 1..=100_000)?;
    let edges = input.weighted_edges("an edge", m, 1..=n, -1_000_000..=1_000_000)?;
    input.finish()?;

    output.println(graph::spanning_forest(1..=n, edges)?.weight)
}

fn main() {
    shared::run(solve);
}
