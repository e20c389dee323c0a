use itertools::Itertools;
use shared::prelude::*;

fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let mut arguments = Arguments::new(input, &["n", "numbers"]);
    let n = arguments.take(1..=100_000)?;
    let numbers = arguments.take(List(-1_000_000..=1_000_000, n).exactly())?;

    output.println_result(numbers.iter().sorted().collect_vec())
}

fn main() {
    shared::run(solve);
}
