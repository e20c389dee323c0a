//! BOJ 5719, Almost Shortest Path (거의 최단 경로): the shortest way that uses no road of a shortest one.
//!
//! The trap: the roads of all shortest paths go, not only those of one.

use shared::prelude::*;
use std::collections::HashSet;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    loop {
        let n = input.int("N", 0..=500)?;
        let m = input.int("M", 0..=10_000)?;
        if n == 0 {
            return Ok(());
        }
        let (start, goal) = (input.int("S", 0..n)?, input.int("D", 0..n)?);
        let mut roads = input.weighted_edges("a road", m, 0..n, 1..=1000u64)?;

        let map = graph::directed_weighted(0..n, &roads);
        let used = search(&map, [start]).shortest_path_edges(goal);
        let used: HashSet<_> = used.into_iter().flatten().collect();
        roads.retain(|road| !used.contains(road));
        let rest = graph::directed_weighted(0..n, roads);
        output.println(search(&rest, [start]).distance_to(goal).or_print(-1))?;
    }
}

fn main() {
    shared::run(solve);
}
