use itertools::Itertools;
use shared::prelude::*;

fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("N", 1..=100_000)?;
    let values: Vec<i64> = input.list(n, |input| input.int("A", ..))?;
    input.finish()?;

    writeln!(output, "{}", values.iter().sorted().join(" "))
}

fn main() {
    shared::run(solve);
}
