//! Prints one valid input. The same seed and size must give the same one.

use shared::prelude::*;
use shared::Random;

/// `size` starts at 1 and grows. Scale lengths and values by it, to keep counterexamples small.
fn generate(random: &mut Random, size: usize, output: &mut Writer) -> Result {
    let n = random.int(1..=size);
    writeln!(output, "{n}")?;
    for _ in 0..n {
        writeln!(output, "{}", random.int(0..=size))?;
    }
    Err("this is still the template: print an input of the problem, then return Ok(())".into())
}

fn main() {
    shared::generate(generate);
}
