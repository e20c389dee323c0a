//! CSES 1137, Subtree Queries: change the value of a node, or sum the values of a subtree.
//!
//! A subtree is one range of positions, so a Fenwick tree does both.

use ac_library::FenwickTree;
use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("n", 1..=200_000)?;
    let q = input.int("q", 1..=200_000)?;
    let mut values = input.per_node(1..=n, |input| input.int("v", 1..=1_000_000_000i64))?;
    let edges = input.tree("an edge", 1..=n)?;

    let tree = search(&graph::undirected(1..=n, edges), [1]).one_tree();
    let mut sums = FenwickTree::new(n, 0);
    values.iter().for_each(|(node, &value)| sums.add(tree.position(node), value));
    for _ in 0..q {
        let (kind, node) = (input.int("a kind", 1..=2)?, input.int("s", 1..=n)?);
        if kind == 1 {
            let value = input.int("x", 1..=1_000_000_000)?;
            sums.add(tree.position(node), value - values[node]);
            values[node] = value;
        } else {
            output.println(sums.sum(tree.subtree_range(node)))?;
        }
    }
    input.finish()
}

fn main() {
    shared::run(solve);
}
