use itertools::iproduct;
use shared::{run_on, Random};
use std::collections::HashMap;

/// No search and no bound: a path either walks straight, or doubles last near K / 2 and walks on.
fn by_last_doubling(n: i64, k: i64, known: &mut HashMap<i64, (i64, u64)>) -> (i64, u64) {
    if let Some(&best) = known.get(&k) {
        return best;
    }
    let mut options = vec![((n - k).abs(), 1)];
    for half in (k / 2 - 2).max(0)..k.min(k / 2 + 3) {
        let (time, ways) = by_last_doubling(n, half, known);
        options.push((time + 1 + (2 * half - k).abs(), ways));
    }
    let time = options.iter().map(|option| option.0).min().unwrap();
    let ways = options.iter().filter(|option| option.0 == time).map(|option| option.1).sum();
    *known.entry(k).or_insert((time, ways))
}

#[test]
fn agrees_with_recursion_on_all_small_pairs_and_a_sample_of_the_rest() {
    let mut random = Random::new(12851);
    let sample =
        (0..300).map(|_| (random.int(0..=100_000) >> random.int(0..=8), random.int(0..=100_000)));
    for (n, k) in iproduct!(0..=200, 0..=200).chain(sample) {
        let (time, ways) = by_last_doubling(n, k, &mut HashMap::new());
        let output = run_on(&format!("{n} {k}"), super::solve).unwrap();
        assert_eq!(output, format!("{time}\n{ways}\n"), "{n} {k}");
    }
}
