use shared::prelude::*;

fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n = input.int("N", 1..=100_000)?;
    output.println(("?", n))?;
    let reply: i64 = input.int("the reply", ..)?;
    output.println(("!", reply))
}

fn main() {
    shared::interact(solve);
}
