//! Solves small inputs in the most obvious way, by another method than the solution's.

use shared::prelude::*;

fn solve(input: &mut Reader, output: &mut Writer) -> Result {
    let n: usize = input.int("N", ..)?;
    writeln!(output, "{n}")?;
    Err("this is still the template: print the right answer, then return Ok(())".into())
}

fn main() {
    shared::run(solve);
}
