//! The inputs, each made from a seed.

use itertools::Itertools;
use shared::Random;

pub const SHAPES: [&str; 5] = ["random", "band", "grid", "path", "star"];

fn roads(shape: &str, n: usize, random: &mut Random) -> Vec<(usize, usize)> {
    let side = n.isqrt();
    match shape {
        "random" => random.graph(0..=n - 1, 5 * n),
        "band" => (1..=5).flat_map(|step| (step..n).map(move |v| (v - step, v))).collect(),
        "grid" => {
            let across = (0..side * side).filter(|v| (v + 1) % side > 0).map(|v| (v, v + 1));
            across.chain((0..side * (side - 1)).map(|v| (v, v + side))).collect()
        }
        "path" => (0..n).tuple_windows().collect(),
        _ => (1..n).map(|v| (0, v)).collect(),
    }
}

/// An input of `strike-unit-return`. Regions and roads are shuffled, so that memory is not
/// visited in order.
pub fn regions(shape: &str, n: usize) -> String {
    let mut random = Random::new(1);
    let mut labels = (1..=n).collect_vec();
    random.shuffle(&mut labels);
    let mut roads =
        roads(shape, n, &mut random).into_iter().map(|(a, b)| [labels[a], labels[b]]).collect_vec();
    roads.iter_mut().for_each(|road| random.shuffle(road));
    random.shuffle(&mut roads);
    let sources = (0..500).map(|_| random.int(1..=n)).collect_vec();
    format!("{n}, {roads:?}, {sources:?}, {}\n", labels[0])
}

/// A count, and a line of that many integers up to 10^9.
pub fn integers(count: usize) -> String {
    let mut random = Random::new(1);
    format!("{count}\n{}\n", (0..count).map(|_| random.int(0..=1_000_000_000)).join(" "))
}
