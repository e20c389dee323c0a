use itertools::Itertools;
use shared::{run_on, Random};

/// Regions stand in a shuffled row, each joined to the next five, so distances follow from places.
#[test]
fn the_largest_input_of_the_statement() {
    let (n, mut random) = (100_000usize, Random::new(132266));
    let mut row = (1..=n).collect_vec();
    random.shuffle(&mut row);
    let mut roads =
        (1..=5).flat_map(|step| row.iter().zip(&row[step..])).map(|(a, b)| [a, b]).collect_vec();
    random.shuffle(&mut roads);
    let places = (0..500).map(|_| random.int(0..=n - 1)).collect_vec();
    let sources = places.iter().map(|&place| row[place]).collect_vec();
    let times = places.iter().map(|place| (place + 4) / 5).collect_vec();

    let input = format!("{n}, {roads:?}, {sources:?}, {}", row[0]);
    assert_eq!(run_on(&input, super::solve).unwrap(), format!("{times:?}\n"));
}

#[test]
fn regions_stop_at_ten_million() {
    let solve = |n: u32| run_on(&format!("{n}, [[1, {n}]], [1, 2], {n}"), super::solve);
    assert_eq!(solve(10_000_000).unwrap(), "[1, -1]\n");
    assert!(solve(10_000_001).unwrap_err().to_string().contains("1..=10000000"));
}
