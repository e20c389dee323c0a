//! A value for each node, and differences between such values.

use itertools::iproduct;
use shared::prelude::*;
use shared::Random;

#[test]
fn each_node_of_any_space_has_its_own_value() {
    let mut counts = PerNode::new(Hashed::new(), 10);
    ["b", "a", "b"].into_iter().for_each(|word| counts[word] += 1);
    assert_eq!((counts["b"], counts["c"]), (12, 10));
    assert!(counts.iter().eq([("b", &12), ("a", &11)]));
    let read = Reader::new(&b"1 2 3 4"[..]).per_node((-1..=0, 5..7), |input| input.int("A", 0..9));
    assert_eq!(read.unwrap()[(0, 5)], 3);
    assert_eq!(shared::run_on("", |_, output| output.println(&counts)).unwrap(), "12 11\n");
}

#[test]
fn differences_are_those_that_follow_from_the_claims() {
    let mut random = Random::new(36);
    for n in (1..=9).cycle().take(200) {
        // Each node's set, and one assignment of values that keeps the claims.
        let (mut known, mut naive) =
            (DifferenceSets::new(0..n), Vec::from_iter((0..n).map(|set| (set, 0))));
        for _ in 0..12 {
            let (a, b, claimed) = (random.int(0..n), random.int(0..n), random.int(-2..=2));
            let ((set, value), (other_set, other_value)) = (naive[a], naive[b]);
            let shift = value - other_value - claimed;
            assert_eq!(known.relate(a, b, claimed), set != other_set || shift == 0);
            for node in naive.iter_mut().filter(|node| set != other_set && node.0 == other_set) {
                *node = (set, node.1 + shift);
            }
        }
        for (a, b) in iproduct!(0..n, 0..n) {
            assert_eq!(
                known.difference(a, b),
                (naive[a].0 == naive[b].0).then_some(naive[a].1 - naive[b].1)
            );
            assert_eq!(known.size(a), naive.iter().filter(|node| node.0 == naive[a].0).count());
        }
    }
}

#[test]
fn differences_over_names_and_along_a_million_nodes() {
    let mut known = DifferenceSets::new(Hashed::new());
    assert!(
        known.relate("a", "b", i64::MAX)
            && known.relate("b", "c", i64::MAX)
            && !known.relate("a", "c", -2)
    );
    assert_eq!((known.difference("z", "z"), known.difference("z", "a")), (Some(0), None));
    let mut line = DifferenceSets::new(0..=1_000_000);
    assert!((0..1_000_000).all(|node| line.relate(node + 1, node, 3)));
    assert_eq!(line.difference(1_000_000, 0), Some(3_000_000));
}
