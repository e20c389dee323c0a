//! CSES 1678, Round Trip II: flights that lead from some city back to it.
//!
//! Any cycle of the one-way graph will do.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("n", 1..=100_000)?;
    let m = input.int("m", 1..=200_000)?;
    let flights = input.edges("a flight", m, 1..=n)?;
    input.finish()?;

    let Some(mut trip) = search_all(&graph::directed(1..=n, flights)).cycle() else {
        return output.println("IMPOSSIBLE");
    };
    trip.push(trip[0]);
    output.println(trip.len())?;
    output.println_all(trip, " ")
}

fn main() {
    shared::run(solve);
}
