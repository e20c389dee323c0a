//! CSES 1691, Mail Delivery: a round from crossing 1 that takes each two-way street once.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("n", 2..=100_000)?;
    let m = input.int("m", 1..=200_000)?;
    let streets = input.edges_with("a street", m, 1..=n, &[graph::SIMPLE])?;
    input.finish()?;

    let round = search(&graph::undirected(1..=n, streets), [1]).euler_circuit();
    output.println(round.or_print("IMPOSSIBLE"))
}

fn main() {
    shared::run(solve);
}
