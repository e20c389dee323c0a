//! Calls that are easy to get wrong. Each gives the right value, panics or does not compile.

use crate::panics::caught;
use itertools::iproduct;
use shared::prelude::*;
use shared::Random;

#[test]
#[ignore = "the expected wording is that of Rust 1.95"]
fn the_compiler_says_what_to_write() {
    trybuild::TestCases::new().compile_fail("tests/refused/*.rs");
}

#[test]
fn a_list_or_a_grid_is_its_own_reverse_whatever_its_edges() {
    let square = Grid::from_rows(vec![vec![1, 1], vec![1, 9]]).unwrap();
    let cells = square.weighted_graph(FOUR, |&cost| Some(cost));
    assert_eq!(search(&cells, [(0, 0)]).distance_from_both_ends(&cells, (1, 1)), Some(10));
    let roads = graph::directed(1..=4, [(1, 2), (1, 4), (3, 2)]);
    assert_eq!(search(&roads, [1]).path_from_both_ends(&roads, 3), None);
}

#[test]
fn moves_that_are_not_their_own_reverse_never_give_a_wrong_distance() {
    let (mut answered, mut refused) = (0, 0);
    let small = iproduct!([40], 0..=40, 0..=40);
    // In the upper half, no move near either end is one-way.
    let large =
        [(70_000, 100_000), (50_100, 99_000), (5, 17)].map(|(from, to)| (100_000, from, to));
    for (last, from, to) in small.chain(large) {
        let line = graph::unit(0..=last, |x| [x - 1, x + 1, 2 * x]);
        match caught(|| search(&line, [from]).distance_from_both_ends(&line, to)) {
            Ok(distance) => {
                assert_eq!(distance, search(&line, [from]).distance_to(to));
                answered += 1
            }
            Err((message, _)) => {
                assert!(message.contains("the reverse does not match"));
                refused += 1
            }
        }
    }
    // A search that starts at its goal meets no one-way move.
    assert!(answered > 40 && refused > 0, "{answered} answered, {refused} refused");
}

#[test]
fn a_right_reverse_is_used_and_passes_its_checks() {
    let there = graph::unit(Hashed::new(), |x: i64| [x - 1, x + 1, 2 * x]);
    let back = graph::unit(Hashed::new(), |x: i64| {
        [Some(x - 1), Some(x + 1), (x % 2 == 0).then_some(x / 2)]
    });
    // From one end, this would meet some 10^11 nodes.
    assert_eq!(search(&there, [1]).distance_from_both_ends(&back, (1 << 36) + 1), Some(37));
}

#[test]
fn a_tree_finds_its_root_and_knows_its_costs_in_each_direction() {
    let tree = search_all(&graph::directed(1..=3, [(3, 1), (3, 2)])).rooted_tree();
    assert_eq!((tree.parent(1), tree.common_ancestor(1, 2)), (Some(3), Some(3)));
    let row = Grid::from_rows(vec![vec![5, 1, 9]]).unwrap();
    let tree = search(&row.weighted_graph(FOUR, |&cost| Some(cost)), [(0, 0)]).rooted_tree();
    assert_eq!([tree.distance((0, 2), (0, 0)), tree.distance((0, 0), (0, 2))], [Some(6), Some(10)]);
    let tree = search(&graph::undirected_signed(0..3, [(0, 1, -4), (0, 2, 1)]), [0]).rooted_tree();
    assert_eq!((tree.distance(1, 2), tree.depth(1)), (Some(-3), Some(1)));
    let part = search(&graph::undirected(0..2, [(1, 1)]), [0]).rooted_tree();
    assert_eq!((part.depth(1), part.subtree_size(1), part.children(1).count()), (None, 0, 0));
}

#[test]
fn a_wall_joins_nothing() {
    let map = Reader::new(&b"..#.."[..]).byte_grid("the map", 1, 5, b".#").unwrap();
    let land = map.graph(FOUR, |&value| value == b'.');
    assert_eq!(search(&land, map.cells()).component_sizes(), [2, 2]);
    assert_eq!(search(&land, map.cells()).spanning_forest().unwrap().weight, 2);
    assert_eq!(search(&land, [(0, 2)]).component_sizes(), [5]);
}

/// Rounds over all edges would take hours on each of these.
#[test]
fn signed_distances_on_a_long_chain_in_any_order() {
    const LAST: usize = 200_000;
    let mut shuffled = Vec::from_iter(0..=LAST);
    Random::new(1).shuffle(&mut shuffled);
    for names in [Vec::from_iter((0..=LAST).rev()), shuffled] {
        let chain =
            || names.windows(2).flat_map(|ends| [(ends[0], ends[1], -1), (ends[1], ends[0], 2)]);
        let found = search(&graph::directed_signed(0..=LAST, chain()), 0..=LAST).signed_distances();
        assert_eq!(found.unwrap().to(names[LAST]), Some(-(LAST as i64)));
        let ring = graph::directed_signed(0..=LAST, chain().chain([(names[9], names[0], 0)]));
        assert!(search_all(&ring).signed_distances().unwrap().is_unbounded(names[LAST]));
    }
}

#[test]
fn a_spanning_forest_of_more_edges_than_it_holds_at_once() {
    let mut random = Random::new(2);
    let places: Vec<i64> = (0..600).map(|_| random.int(0..1_000_000)).collect();
    let gaps = |a: usize| {
        places.iter().map(|place| place.abs_diff(places[a])).enumerate().collect::<Vec<_>>()
    };
    let span = places.iter().max().unwrap() - places.iter().min().unwrap();
    assert_eq!(search_all(&graph::weighted(0..600, gaps)).spanning_forest().unwrap().weight, span);
}

#[test]
fn a_vast_space_is_searched_in_the_order_of_a_queue() {
    let moves = |x: u32| [x * 3 % 2_000_003, x + 1, x / 2];
    let order = search(&graph::unit(0..2_000_000, moves), [7]).within(24).order();
    let hashed = graph::unit(Hashed::new(), |x| moves(x).map(|to| (to < 2_000_000).then_some(to)));
    assert!(order.len() > 50_000 && search(&hashed, [7]).within(24).order() == order);
}

#[test]
fn a_root_need_not_be_the_first_start() {
    let tree = search(&graph::directed(1..=3, [(3, 1), (3, 2)]), 1..=3).rooted_tree();
    assert_eq!(tree.parent(1), Some(3));
}

#[test]
fn nothing_leads_to_a_wall_in_a_reversed_grid_either() {
    let row = Grid::from(vec![vec![true, true, false]]);
    let back = row.graph(FOUR, |&is_open| is_open).reversed();
    assert_eq!(search(&back, [(0, 2)]).order(), [((0, 2), 0)]);
    assert_eq!(search(&back, [(0, 1)]).distance_to((0, 0)), Some(1));
}

#[test]
fn a_search_that_panics_leaves_no_trace() {
    let mut fails = true;
    let fork = graph::unit(0..200, |x| {
        assert!(x != 2 || !std::mem::take(&mut fails), "once");
        [2 * x + 1, 2 * x + 2]
    });
    assert!(caught(|| search(&fork, [0]).order()).is_err());
    assert_eq!(search(&fork, [0]).distance_to(3), Some(2));
}

#[test]
fn a_list_over_the_space_of_another_keeps_its_nodes() {
    use graph::Graph;
    let first = graph::directed(Hashed::new(), [("a", "b"), ("b", "c")]);
    let second = graph::directed(first.space().clone(), [("a", "c"), ("c", "d")]);
    let distances = search(&second, ["a"]).distances();
    assert_eq!(["b", "c", "d"].map(|node| distances.to(node)), [None, Some(1), Some(2)]);
    assert_eq!(search_all(&first).component_sizes(), [3]);
}

#[test]
fn a_free_two_way_edge_of_the_shortest_paths_has_one_index() {
    for (edges, indices) in [
        (vec![(0, 1, 0), (1, 2, 1)], vec![0, 1]),
        (vec![(0, 0, 0), (0, 0, 0), (0, 2, 1)], vec![0, 1, 2]),
        (vec![(0, 1, 0), (1, 0, 0), (1, 2, 1)], vec![0, 1, 2]),
    ] {
        let roads = graph::undirected_weighted(0..3, &edges);
        let used = search(&roads, [0]).shortest_path_edges(2).unwrap();
        assert_eq!(roads.edge_indices(&edges).of_edges(used), indices);
    }
}

/// Rounds in the order of a queue would take an hour.
#[test]
fn signed_distances_on_a_long_acyclic_graph() {
    const NODES: usize = 300_000;
    let (mut random, mut edges) = (Random::new(6), Vec::new());
    let mut least = vec![0; NODES];
    for from in 0..NODES - 1 {
        let later = [(); 3].map(|()| random.int(from + 1..NODES));
        for to in later.into_iter().chain([from + 1]) {
            let weight: i64 = -random.int(1..=1000);
            least[to] = least[to].min(least[from] + weight);
            edges.push((from, to, weight));
        }
    }
    let found = search(&graph::directed_signed(0..NODES, edges), [0]).signed_distances().unwrap();
    assert!((0..NODES).all(|node| found.to(node) == Some(least[node])));
}
