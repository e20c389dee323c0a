//! CSES 1750, Planets Queries I: each planet has one teleporter. Where do k of them in a row lead?

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("n", 1..=200_000)?;
    let q = input.int("q", 1..=200_000)?;
    let next = input.per_node(1..=n, |input| input.int("t", 1..=n))?;
    let queries =
        input.list(q, |input| Ok((input.int("x", 1..=n)?, input.int("k", 0..=1_000_000_000)?)))?;
    input.finish()?;

    let walks = search_all(&graph::unit(1..=n, |planet| [next[planet]])).successors();
    output.println_all(queries.into_iter().map(|(x, k)| walks.after(x, k)), "\n")
}

fn main() {
    shared::run(solve);
}
