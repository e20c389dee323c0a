//! CSES 1693, Teleporters Path: a way from level 1 to level n that takes each one-way teleporter once.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("n", 2..=100_000)?;
    let m = input.int("m", 1..=200_000)?;
    let teleporters = input.edges("a teleporter", m, 1..=n)?;
    input.finish()?;

    let trail = search(&graph::directed(1..=n, teleporters), [1]).euler_trail();
    output.println(trail.filter(|levels| levels.last() == Some(&n)).or_print("IMPOSSIBLE"))
}

fn main() {
    shared::run(solve);
}
