//! Plays the judge's side. It alone reads the case's input, and an error rejects the solution.

use shared::prelude::*;

fn play(case: &mut Reader, solution: &mut Reader, reply: &mut Writer) -> Result {
    let n: usize = case.int("N", ..)?;
    reply.println(n)?;
    solution.byte("a query or an answer", b"?!")?;
    todo!("this is still the template: reply to each query, and return Ok(()) for a right answer")
}

fn main() {
    shared::interactor(play);
}
