//! BOJ 2150, Strongly Connected Component: the groups of vertices that all reach each other.
//!
//! The trap: `components` would ignore the directions. Groups are printed by their least vertices.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("V", 1..=10_000)?;
    let m = input.int("E", 1..=100_000)?;
    let edges = input.edges("an edge", m, 1..=n)?;
    input.finish()?;

    let mut groups = search_all(&graph::directed(1..=n, edges)).strong_components();
    groups.iter_mut().for_each(|group| group.sort());
    groups.sort();
    output.println(groups.len())?;
    groups.iter().try_for_each(|group| output.println_all(group.iter().chain(&[-1]), " "))
}

fn main() {
    shared::run(solve);
}
