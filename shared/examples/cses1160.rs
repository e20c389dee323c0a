//! CSES 1160, Planets Queries II: each planet has one teleporter. How many lead from a to b?

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("n", 1..=200_000)?;
    let q = input.int("q", 1..=200_000)?;
    let next = input.per_node(1..=n, |input| input.int("t", 1..=n))?;
    let pairs = input.edges("a query", q, 1..=n)?;
    input.finish()?;

    let walks = search_all(&graph::unit(1..=n, |planet| [next[planet]])).successors();
    output.println_all(pairs.into_iter().map(|(a, b)| walks.steps_between(a, b).or_print(-1)), "\n")
}

fn main() {
    shared::run(solve);
}
