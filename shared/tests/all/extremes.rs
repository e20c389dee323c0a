//! Searches under strain that tiny graphs never cause: huge counts, fans and spaces, and nesting.

use itertools::Itertools;
use shared::graph::{self, Graph, OneWay, Timeless};
use shared::{search, search_all, Hashed, Search, Shortest, Space, Unsigned};
use std::cell::RefCell;

#[test]
fn only_an_overflow_at_the_goal_is_an_error() {
    // There are 2^x ways to x, and a side road of 99 steps below 0.
    let ladder = graph::unit(-99..=99, |x: i32| match x {
        0 => vec![1, 1, -1],
        1.. => vec![x + 1, x + 1],
        _ => vec![x - 1],
    });
    let count = |goal| search(&ladder, [0]).count_to(goal);
    assert_eq!(count(63).unwrap(), Some(Shortest { length: 63, ways: 1 << 63 }));
    assert!(count(64).unwrap_err().to_string().contains("64 bits"));
    assert_eq!(count(-99).unwrap(), Some(Shortest { length: 99, ways: 1 }));
    let residue = search(&ladder, [0]).count_modulo_to(99, u64::MAX - 58).unwrap().unwrap().ways;
    assert_eq!(residue as u128, (1 << 99) % (u64::MAX - 58) as u128);
}

#[test]
fn an_endless_count_says_so_and_a_far_node_does_not_matter() {
    let circle = graph::directed_weighted(0..3, [(0, 1, 0), (1, 0, 0), (1, 2, 1)]);
    for count in [search(&circle, [0]).count_modulo_to(2, 7), search(&circle, [0]).count_to(2)] {
        assert!(count.unwrap_err().to_string().contains("endlessly many"));
    }
    let fork = graph::directed_weighted(0..3, [(0, 1, 5), (0, 2, i64::MAX)]);
    assert_eq!(search(&fork, [0]).count_to(1).unwrap(), Some(Shortest { length: 5, ways: 1 }));
}

#[test]
fn a_search_for_a_goal_stops_there() {
    let line = graph::unit(0..1000, |x| {
        assert!(x <= 5, "went past the goal");
        [x + 1]
    });
    assert_eq!(search(&line, [0]).distance_to(5), Some(5));
    let reals = graph::real(0..=20_000_000, |x| {
        assert!(x <= 4, "went past the goal");
        [(x + 1, 1.0), (2 * x, 1.0)]
    });
    assert_eq!(search(&reals, [1]).real_distance_to(4), Some(2.0));
}

/// A fan overfills the room that a queue makes for it.
#[test]
fn nodes_with_very_many_moves() {
    let fan =
        |x: usize| (1..=5000).map(move |leaf| x * 5000 + leaf).take(if x < 2 { 5000 } else { 0 });
    let unit = graph::unit(0..=10_000, fan);
    assert!(search(&unit, [0])
        .order()
        .into_iter()
        .eq((0..=10_000).map(|x| (x, (x as u64 + 4999) / 5000))));
    assert_eq!(search(&unit, [0]).path_to(10_000).unwrap().nodes, [0, 1, 10_000]);
    assert_eq!(search(&unit, [0]).component_sizes(), [10_001]);
    assert_eq!(search(&unit, [0, 1, 2]).reach_of_each(), [10_001, 5001, 1]);
    let costs = graph::zero_one(Hashed::new(), |x| fan(x).map(|to| (to, to as u64 % 2)));
    let distances = search(&costs, [0]).distances();
    assert!((1..=10_000).all(|x| distances.to(x) == Some(x as u64 % 2 + u64::from(x > 5000))));
}

#[test]
fn more_starts_than_lanes() {
    let ring = graph::unit(0..200, |x| [(x + 1) % 200]);
    for (start, from) in search_all(&ring).distances_from_each().enumerate() {
        assert!(from.iter().eq((0..200).map(|x| (x, ((x + 200 - start) % 200) as u64))));
    }
    let chain = graph::unit(0..200, |x| [x + 1]);
    assert_eq!(search_all(&chain).reach_of_each(), (1..=200).rev().collect_vec());
}

/// Clearing a table of this space for each search would take hours. The last nodes lie beyond the
/// bytes that are kept between searches.
#[test]
fn a_search_costs_what_it_reaches_and_leaves_no_trace() {
    const SIZE: u32 = u32::MAX;
    let moves = |x: u32| [x ^ 1, x ^ 2];
    let (unit, free) =
        (graph::unit(0..SIZE, moves), graph::zero_one(0..SIZE, |x| moves(x).map(|to| (to, 1))));
    let weighted = graph::weighted(0..SIZE, |x| moves(x).map(|to| (to, 1)));
    let listed =
        graph::undirected(Hashed::new(), (0..400_000).flat_map(|x| moves(x).map(|to| (x, to))));
    fn ask<G: Graph<Space = S, Time = Timeless>, S: Space<Node = u32>>(graph: &G, x: u32)
    where
        G::Cost: Unsigned,
    {
        let from = || search(graph, [x]);
        assert_eq!(from().distances().iter().map(|visit| visit.1).sum::<u64>(), 4);
        assert_eq!(from().distance_to(x ^ 1), Some(1));
        assert_eq!(from().path_to(x ^ 3).unwrap().length, 2);
        assert_eq!(from().paths().parent(x ^ 2), Some(x));
        assert_eq!(from().count_to(x ^ 3).unwrap().unwrap().length, 2);
        assert_eq!(from().distance_from_both_ends(graph, x ^ 3), Some(2));
        assert_eq!((from().components().len(), from().reach_of_each()), (1, vec![4]));
        assert!(from().two_colours().is_some());
    }
    for x in 0..3000 {
        ask(&unit, x);
        ask(&free, x);
        ask(&weighted, x);
        ask(&listed, x);
        assert_eq!(search(&listed, [SIZE - x]).order().len(), 1);
        ask(&unit, SIZE - 4 - x);
        ask(&free, SIZE - 4 - x);
    }
}

#[test]
fn a_search_may_run_or_fail_inside_another() {
    let line = graph::unit(0..5000, |x| [x + 1]);
    let failing =
        graph::unit(
            0..5000,
            |x| if x < 3 { [x + 1] } else { std::panic::resume_unwind(Box::new(())) },
        );
    let jumps = graph::unit(0..5000, |x| {
        assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(
            || search(&failing, [0]).order()
        ))
        .is_err());
        search(&line, [x]).within(2).distances().farthest().map(|(node, _)| node)
    });
    assert_eq!(search(&jumps, [0]).distance_to(100), Some(50));
}

/// Emptying a group on its first use is the usual way to write teleports.
#[test]
fn a_question_calls_the_moves_once_for_each_node() {
    const LAST: usize = 5000;
    fn ask_each<G: Graph<Space = S, Time = Timeless, Ways = OneWay>, S: Space<Node = usize>>(
        graph: &G,
        refill: impl Fn(),
    ) where
        G::Cost: Unsigned,
    {
        let from = || -> Search<G> {
            refill();
            search(graph, [0])
        };
        assert_eq!(from().distance_to(LAST), Some(2));
        assert_eq!(from().nearest(|&x| x == LAST), Some((LAST, 2)));
        assert_eq!(from().order().len(), LAST + 1);
        assert_eq!(from().distances().farthest(), Some((LAST, 2)));
        assert_eq!(from().path_to(LAST).unwrap().nodes.len(), 3);
        assert_eq!(from().paths().parent(LAST - 1), Some(0));
        assert_eq!(from().count_to(LAST).unwrap().unwrap().ways, LAST as u64 - 1);
        assert_eq!(from().component_sizes(), [LAST + 1]);
        assert_eq!(from().label_components().size_of(LAST), LAST + 1);
        assert!(from().components().concat().into_iter().sorted().eq(0..=LAST));
        assert_eq!(from().topological_order(), Some((0..=LAST).collect()));
        assert_eq!((from().preorder()[2], from().cycle()), (LAST, None));
        assert_eq!(from().strong_components().len(), LAST + 1);
        assert_eq!(from().signed_distances().unwrap().to(LAST), Some(2));
        assert_eq!(from().spanning_forest().unwrap().weight, LAST as i64);
        assert_eq!(from().shortest_path_edges(LAST).unwrap().len(), 2 * (LAST - 1));
        let (nearest, distance) = from().all_nearest(|&x| x > 0).unwrap();
        assert!(nearest.into_iter().sorted().eq(1..LAST) && distance == 1);
        assert_eq!(from().two_colours(), Some([vec![0, LAST], (1..LAST).collect()]));
    }
    let groups = RefCell::new(Vec::new());
    let refill = || {
        let inner = (1..LAST).map(|_| Some(vec![LAST]));
        groups.replace(
            [Some((1..LAST).collect())].into_iter().chain(inner).chain([Some(vec![])]).collect(),
        );
    };
    let moves = |x: usize| groups.borrow_mut()[x].take().expect("a second call");
    let at_cost = |x| moves(x).into_iter().map(|to| (to, 1));
    ask_each(&graph::unit(0..=LAST, moves), refill);
    ask_each(&graph::unit(Hashed::new(), moves), refill);
    ask_each(&graph::zero_one(0..=LAST, at_cost), refill);
    ask_each(&graph::weighted(0..=LAST, at_cost), refill);
}

#[test]
fn a_limit_spares_the_nodes_that_lie_on_it() {
    let doubling = graph::unit(Hashed::new(), |x: u64| [x.checked_mul(2).expect("went too far")]);
    assert_eq!(search(&doubling, [1]).within(63).order().len(), 64);
    assert_eq!(search(&doubling, [1]).within(63).count_to(3).unwrap(), None);
    assert_eq!(search(&doubling, [1]).within(63).reach_of_each(), [64]);
}

/// A pass over the large graph's tables for each small search would take hours.
#[test]
fn a_small_search_does_not_pay_for_a_large_one_before_it() {
    let (last, line) =
        (1_000_000, graph::directed(0..=1_000_000, (1..=1_000_000).map(|x| (x - 1, x))));
    assert_eq!(search(&line, [0]).distances().to(last), Some(last as u64));
    // These would never end if each cleared or made an array for the whole graph.
    for _ in 0..100_000 {
        assert_eq!(search(&line, [last - 1]).distances().to(last), Some(1));
        assert_eq!(search(&line, [last - 1]).strong_components().len(), 2);
    }
}
