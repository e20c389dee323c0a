//! Decides whether an output is right. An error rejects it. The stored answer is any right one.

use shared::prelude::*;

fn check(input: &mut Reader, output: &mut Reader, _answer: &mut Reader) -> Result {
    let n: i64 = input.int("N", ..)?;
    let result = output.int("the result", 1..=n);
    todo!("this is still the template: return Ok(()) if the output is right. It has {result:?}")
}

fn main() {
    shared::check(check);
}
