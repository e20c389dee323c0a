//! AtCoder ABC 328 F, Good Set Query: of many claims that `X[a] - X[b] = d`, keep each that agrees with
//! those kept before it.

use shared::prelude::*;

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("N", 1..=200_000)?;
    let q = input.int("Q", 1..=200_000)?;
    let claims = input.weighted_edges("a claim", q, 1..=n, -1_000_000_000..=1_000_000_000)?;
    input.finish()?;

    let mut known = DifferenceSets::new(1..=n);
    let kept = (1..).zip(claims).filter(|&(_, (a, b, d))| known.relate(a, b, d));
    output.println_all(kept.map(|(number, _)| number), " ")
}

fn main() {
    shared::run(solve);
}
