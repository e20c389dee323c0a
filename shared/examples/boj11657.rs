//! BOJ 11657, Time Machine (타임머신): the least time to each city, by buses that may go back in time.
//!
//! The trap: a negative cycle counts only if city 1 reaches it.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("N", 1..=500)?;
    let m = input.int("M", 1..=6000)?;
    let buses = input.weighted_edges("a bus", m, 1..=n, -10_000..=10_000)?;
    input.finish()?;

    let times = search(&graph::directed_signed(1..=n, buses), [1]).signed_distances()?;
    if times.has_negative_cycle() {
        return output.println(-1);
    }
    (2..=n).try_for_each(|city| output.println(times.to(city).or_print(-1)))
}

fn main() {
    shared::run(solve);
}
