use itertools::Itertools;
use shared::Random;

#[test]
fn a_seed_gives_the_published_splitmix64_sequence() {
    let mut random = Random::new(0);
    let words = [(); 3].map(|()| random.int(0..=u64::MAX));
    assert_eq!(words, [0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f]);
}

#[test]
fn ranges_and_shuffles_are_even() {
    let mut random = Random::new(1);
    let values = (0..6000).map(|_| random.int(-3..3i8)).counts();
    assert_eq!(values.keys().copied().sorted().collect_vec(), [-3, -2, -1, 0, 1, 2]);
    let mut shuffled = || {
        let mut items = [1, 2, 3];
        random.shuffle(&mut items);
        items
    };
    let orders = (0..6000).map(|_| shuffled()).counts();
    assert!(values.values().chain(orders.values()).all(|count| (880..1120).contains(count)));
    assert!((0..20).any(|_| random.int(i128::MIN..=i128::MAX) < -(1 << 100)));
}

#[test]
fn trees_are_connected_and_graphs_are_simple() {
    let mut random = Random::new(2);
    for (n, wanted) in (0..=9).cartesian_product(0..50) {
        let tree = random.tree(1..=n);
        let mut labels = (0..=n).collect_vec();
        for &(a, b) in &tree {
            let (old, new) = (labels[a], labels[b]);
            labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
        }
        assert!(tree.len() == n.saturating_sub(1) && labels[1..].iter().all_equal());

        let graph = random.graph(1..=n, wanted);
        assert_eq!(graph.len(), wanted.min((1..=n).combinations(2).count()));
        assert!(graph.iter().map(|&(a, b)| (a.min(b), a.max(b))).all_unique());
        assert!(graph.iter().all(|&(a, b)| a != b && a.min(b) >= 1 && a.max(b) <= n));
    }
}
