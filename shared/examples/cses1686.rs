//! CSES 1686, Coin Collector: the most coins on a walk through rooms and one-way tunnels.
//!
//! A walk can empty each strong component that it enters, so this is the richest path between those.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("n", 1..=100_000)?;
    let m = input.int("m", 1..=200_000)?;
    let coins = input.per_node(1..=n, |input| input.int("k", 1..=1_000_000_000u64))?;
    let tunnels = input.edges("a tunnel", m, 1..=n)?;
    input.finish()?;

    let parts = search_all(&graph::directed(1..=n, tunnels)).condensation();
    let most = search_all(&parts.graph).fold_in_order(|part, before| {
        let own: u64 = parts.groups[part].iter().map(|&room| coins[room]).sum();
        own + before.iter().map(|&(_, &most, _)| most).max().unwrap_or(0)
    });
    let most = most.expect("strong components form no cycle");
    output.println(most.iter().map(|(_, &coins)| coins).max().unwrap_or(0))
}

fn main() {
    shared::run(solve);
}
