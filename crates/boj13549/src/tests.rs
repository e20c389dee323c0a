use itertools::iproduct;
use shared::{run_on, Random};

/// No search and no bound: walk straight, halve an even K for free, or step to an even one.
fn backwards(n: u32, k: u32) -> u32 {
    match k {
        _ if k <= n => n - k,
        1 => 1,
        _ if k % 2 == 0 => backwards(n, k / 2).min(k - n),
        _ => 1 + backwards(n, k - 1).min(backwards(n, k + 1)),
    }
}

#[test]
fn agrees_with_recursion_on_all_small_pairs_and_a_sample_of_the_rest() {
    let mut random = Random::new(13549);
    let sample =
        (0..300).map(|_| (random.int(0..=100_000) >> random.int(0..=8), random.int(0..=100_000)));
    for (n, k) in iproduct!(0..=200, 0..=200).chain(sample) {
        let output = run_on(&format!("{n} {k}"), super::solve).unwrap();
        assert_eq!(output, format!("{}\n", backwards(n, k)), "{n} {k}");
    }
}
