//! Successors and Euler trails, against walking and against trying every order of the edges.

use itertools::{iproduct, Itertools};
use shared::prelude::*;
use shared::Random;

#[test]
fn successors_go_where_walking_does() {
    let mut random = Random::new(36);
    for n in (1..=9).cycle().take(300) {
        let next = (0..n).map(|_| random.int(0..n)).collect_vec();
        let walks = search_all(&graph::unit(0..n, |node| [next[node]])).successors();
        let mut cycles = Vec::new();
        for start in 0..n {
            let walk = std::iter::successors(Some(start), |&node| Some(next[node]))
                .take(3 * n)
                .collect_vec();
            let tail = (0..n).find(|&at| walk[at + 1..].contains(&walk[at])).unwrap();
            let cycle = walk[tail..].iter().copied().unique().collect_vec();
            assert!((0..walk.len()).all(|k| walks.after(start, k as u64) == walk[k]));
            for k in [10u64.pow(18), u64::MAX] {
                assert_eq!(
                    walks.after(start, k),
                    cycle[((k - tail as u64) % cycle.len() as u64) as usize]
                );
            }
            for goal in 0..n {
                let steps = walk.iter().position(|&node| node == goal);
                assert_eq!(walks.steps_between(start, goal), steps.map(|steps| steps as u64));
            }
            assert_eq!(walks.steps_to_cycle(start), tail as u64);
            assert_eq!(
                (walks.cycle_length(start), &walks.cycle_of(start)),
                (cycle.len() as u64, &cycle)
            );
            cycles.extend((tail == 0).then_some(cycle));
        }
        assert!(walks.cycles().iter().all(|cycle| cycles.contains(cycle)));
        assert_eq!(walks.cycles().concat().into_iter().unique().count(), cycles.len());
        assert_eq!(walks.cycles().concat().len(), cycles.len());
    }
}

#[test]
fn successors_of_states_with_no_bound() {
    let collatz = graph::unit(Hashed::new(), |x: u64| [if x % 2 == 0 { x / 2 } else { 3 * x + 1 }]);
    let walks = search(&collatz, [27]).successors();
    assert_eq!((walks.steps_between(27, 1), walks.steps_between(27, 3)), (Some(111), None));
    assert_eq!(walks.cycle_of(27), [4, 2, 1]);
}

/// Whether a walk from `at` can take each of the edges that are `left`, and then be at `end`.
fn can_walk(at: u8, left: &[(u8, u8)], is_two_way: bool, end: Option<u8>) -> bool {
    let by = |index: usize| {
        let ((a, b), rest) = (left[index], [&left[..index], &left[index + 1..]].concat());
        (a == at && can_walk(b, &rest, is_two_way, end))
            || (is_two_way && b == at && can_walk(a, &rest, is_two_way, end))
    };
    (left.is_empty() && end.unwrap_or(at) == at) || (0..left.len()).any(by)
}

#[test]
fn a_trail_takes_each_edge_once_and_is_found_if_there_is_one() {
    let (mut random, mut found) = (Random::new(36), 0);
    macro_rules! check {
        ($graph:expr, $edges:expr, $n:expr, $is_two_way:expr) => {
            for (start, is_closed) in iproduct!((0..$n).map(Some).chain([None]), [false, true]) {
                let graph = $graph;
                let trail = match (start, is_closed) {
                    (Some(start), false) => search(&graph, [start]).euler_trail(),
                    (Some(start), true) => search(&graph, [start]).euler_circuit(),
                    (None, false) => search_all(&graph).euler_trail(),
                    (None, true) => search_all(&graph).euler_circuit(),
                };
                let starts = start.map_or(0..$n, |start| start..start + 1);
                let exists = starts
                    .clone()
                    .any(|at| can_walk(at, &$edges, $is_two_way, is_closed.then_some(at)));
                assert_eq!(trail.is_some(), exists, "{:?} from {start:?}", $edges);
                let Some(trail) = trail else { continue };
                assert!(
                    starts.contains(&trail[0]) && (!is_closed || trail.last() == trail.first())
                );
                let indices = graph.edge_indices(&$edges).of_trail(&trail);
                assert!(indices.iter().copied().sorted().eq(0..$edges.len()));
                for (ends, index) in trail.windows(2).zip(indices) {
                    let (a, b) = $edges[index];
                    assert!(ends == [a, b] || ($is_two_way && ends == [b, a]));
                }
                found += 1;
            }
        };
    }
    for round in 0..600 {
        let n = random.int(1..=4u8);
        let edges = (0..round % 7).map(|_| (random.int(0..n), random.int(0..n))).collect_vec();
        check!(graph::directed(0..n, &edges), edges, n, false);
        check!(graph::undirected(0..n, &edges), edges, n, true);
    }
    assert!(found > 1000);
}

#[test]
fn a_de_bruijn_sequence_has_each_word_once() {
    let words = graph::unit(0..8, |word| [2 * word % 8, 2 * word % 8 + 1]);
    let circuit = search(&words, [0]).euler_circuit().unwrap();
    assert!(circuit.windows(2).map(|pair| 2 * pair[0] + pair[1] % 2).sorted().eq(0..16));
}

#[test]
fn a_path_of_a_million_nodes() {
    let n = 1_000_000;
    let walks = search_all(&graph::unit(0..n, |x| [(x + 1).min(n - 1)])).successors();
    assert_eq!((walks.after(0, n - 2), walks.steps_to_cycle(0)), (n - 2, n - 1));
    assert!(search_all(&graph::unit(0..n, |x| [x + 1]))
        .euler_trail()
        .unwrap()
        .into_iter()
        .eq(0..n));
}
