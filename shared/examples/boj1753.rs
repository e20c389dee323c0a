//! BOJ 1753, Shortest Paths (최단경로): the distance of every vertex from one start.
//!
//! Dijkstra's algorithm, which the weights of the graph select.

use shared::{graph, search, Reader, Result, Writer};

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("V", 1..=20_000)?;
    let m = input.int("E", 0..=300_000)?;
    let start = input.int("the start", 1..=n)?;
    let edges = input.list(m, |input| {
        Ok((input.int("u", 1..=n)?, input.int("v", 1..=n)?, input.int("w", 1..=10)?))
    })?;
    input.finish()?;

    let distances = search(&graph::directed_weighted(1..=n, edges), [start]).distances();
    (1..=n).try_for_each(|vertex| match distances.to(vertex) {
        Some(distance) => output.println(distance),
        None => output.println("INF"),
    })
}

fn main() {
    shared::run(solve);
}
