//! N and K up to the size.

fn main() {
    shared::generate(|random, size, output| {
        let positions = 0..=size.min(100_000);
        writeln!(output, "{} {}", random.int(positions.clone()), random.int(positions))
    });
}
