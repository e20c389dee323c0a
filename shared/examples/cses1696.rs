//! CSES 1696, School Dance: as many pairs of a boy and a girl as can dance at once.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("n", 1..=500)?;
    let m = input.int("m", 1..=500)?;
    let k = input.int("k", 1..=1000)?;
    // The girls are numbered after the boys.
    let willing =
        input.list(k, |input| Ok((input.int("a", 1..=n)?, n + input.int("b", 1..=m)?)))?;
    input.finish()?;

    let dance = search_all(&graph::directed(1..=n + m, willing)).largest_matching();
    output.println(dance.pairs.len())?;
    output.println_all(dance.pairs.into_iter().map(|(boy, girl)| (boy, girl - n)), "\n")
}

fn main() {
    shared::run(solve);
}
