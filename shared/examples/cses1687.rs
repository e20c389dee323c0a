//! CSES 1687, Company Queries I: the boss who is k levels above an employee, for many pairs.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("n", 1..=200_000)?;
    let q = input.int("q", 1..=200_000)?;
    let boss_of = |employee| Ok((input.int("e", 1..employee)?, employee));
    let edges = (2..=n).map(boss_of).collect::<Result<Vec<_>>>()?;
    let queries = input.list(q, |input| Ok((input.int("x", 1..=n)?, input.int("k", 1..=n)?)))?;
    input.finish()?;

    let company = search(&graph::directed(1..=n, edges), [1]).one_tree();
    output.println_all(queries.into_iter().map(|(x, k)| company.ancestor(x, k).or_print(-1)), "\n")
}

fn main() {
    shared::run(solve);
}
