//! Up to `size` regions: a tree, or a sparse graph that is often in pieces.

use itertools::Itertools;

fn main() {
    shared::generate(|random, size, output| {
        let n = random.int(1..=size);
        let count = random.int(0..=2 * n);
        let roads =
            if random.int(0..=3) == 0 { random.tree(1..=n) } else { random.graph(1..=n, count) };
        let roads = roads.into_iter().map(|(a, b)| [a, b]).collect_vec();
        let sources = (0..random.int(1..=n.min(500))).map(|_| random.int(1..=n)).collect_vec();
        writeln!(output, "{n}, {roads:?}, {sources:?}, {}", random.int(1..=n))
    });
}
