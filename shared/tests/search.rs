//! Each question, on thousands of tiny graphs, against plain enumeration of their paths.

use itertools::Itertools;
use shared::graph::{self, Graph};
use shared::{pairs, search, Hashed, Random, Shortest, Space};
use std::ops::RangeInclusive;

#[derive(Debug)]
struct Sample {
    n: usize,
    edges: Vec<(usize, usize, u64)>,
    starts: Vec<usize>,
}

impl Sample {
    /// Loops, parallel edges and repeated starts are all common.
    fn all(costs: RangeInclusive<u64>) -> impl Iterator<Item = Self> {
        let mut random = Random::new(*costs.end());
        (0..2000).map(move |_| {
            let n = random.int(1..=7);
            let (edges, starts) = (random.int(0..=12), random.int(1..=2));
            let mut edge =
                |_| (random.int(0..=n - 1), random.int(0..=n - 1), random.int(costs.clone()));
            let edges = (0..edges).map(&mut edge).collect();
            Self { n, edges, starts: (0..starts).map(|_| random.int(0..=n - 1)).collect() }
        })
    }

    fn two_way(&self) -> Self {
        let edges = self.edges.iter().flat_map(|&(a, b, cost)| [(a, b, cost), (b, a, cost)]);
        Self { n: self.n, edges: edges.collect(), starts: self.starts.clone() }
    }

    fn moves(&self, from: usize) -> impl Iterator<Item = (usize, u64)> + '_ {
        self.edges.iter().filter(move |edge| edge.0 == from).map(|edge| (edge.1, edge.2))
    }

    /// Every path from one of `starts` that repeats no node, with its length.
    fn paths(&self, starts: &[usize]) -> Vec<(Vec<usize>, u64)> {
        let mut paths = starts.iter().unique().map(|&start| (vec![start], 0)).collect_vec();
        let mut done = 0;
        while let Some((path, length)) = paths.get(done).cloned() {
            let onward = self.moves(path[path.len() - 1]).filter(|(next, _)| !path.contains(next));
            paths.extend(onward.map(|(next, cost)| ([&path[..], &[next]].concat(), length + cost)));
            done += 1;
        }
        paths
    }

    fn is_on_free_cycle(&self, node: usize) -> bool {
        let closes = |path: &[usize]| self.moves(path[path.len() - 1]).contains(&(node, 0));
        self.paths(&[node]).iter().any(|(path, length)| *length == 0 && closes(path))
    }

    fn check<G: Graph<Space = S>, S: Space<Node = usize>>(&self, graph: &G) {
        let from = || search(graph, self.starts.clone());
        let (paths, distances, order) =
            (self.paths(&self.starts), from().distances(), from().order());
        let mut reached = Vec::new();
        for goal in 0..=self.n {
            let best = paths
                .iter()
                .filter(|(path, _)| path.ends_with(&[goal]))
                .min_set_by_key(|path| path.1);
            let length = best.first().map(|path| path.1);
            reached.extend(length.map(|length| (goal, length)));
            assert_eq!(distances.to(goal), length, "{self:?} {goal}");
            assert_eq!(from().distance_to(goal), length);
            match from().path_to(goal) {
                Some(path) => {
                    assert!(best.contains(&&(path.nodes, path.length)), "{self:?} {goal}")
                }
                None => assert_eq!(length, None),
            }

            let endless =
                best.iter().flat_map(|path| &path.0).any(|&node| self.is_on_free_cycle(node));
            let expected = |modulus| {
                (!endless).then(|| {
                    length.map(|length| Shortest { length, ways: best.len() as u64 % modulus })
                })
            };
            assert_eq!(from().count_to(goal).ok(), expected(u64::MAX), "{self:?} {goal}");
            for modulus in [1, 2, 3] {
                assert_eq!(from().count_modulo_to(goal, modulus).ok(), expected(modulus));
            }
        }

        assert_eq!(order.iter().copied().sorted().collect_vec(), reached);
        assert!(order.iter().tuple_windows().all(|(a, b)| a.1 <= b.1));
        let odd = |node: &usize| node % 2 == 1;
        let nearest = order.iter().copied().find(|(node, _)| odd(node));
        assert_eq!(from().nearest(odd), nearest);
        let path = from().path_to_nearest(odd);
        assert_eq!(path.map(|path| (path.nodes[path.nodes.len() - 1], path.length)), nearest);
    }
}

#[test]
fn unit_costs() {
    for sample in Sample::all(1..=1) {
        let moves = |x| sample.moves(x).map(|(to, _)| to);
        let ends = || sample.edges.iter().map(|edge| (edge.0, edge.1));
        sample.check(&graph::unit(0..sample.n, moves));
        sample.check(&graph::unit(Hashed::new(), moves));
        sample.check(&graph::directed(Hashed::new(), ends()));
        sample.two_way().check(&graph::undirected(0..sample.n, ends()));

        let mut queue = sample.starts.iter().copied().unique().collect_vec();
        for done in 0..sample.n {
            let found = queue.get(done).into_iter().flat_map(|&x| moves(x)).collect_vec();
            queue = queue.into_iter().chain(found).unique().collect();
        }
        let order = search(&graph::directed(0..sample.n, ends()), sample.starts.clone()).order();
        assert_eq!(order.iter().map(|visit| visit.0).collect_vec(), queue);
    }
}

#[test]
fn zero_one_costs() {
    for sample in Sample::all(0..=1) {
        sample.check(&graph::zero_one(0..sample.n, |x| sample.moves(x)));
        sample.check(&graph::zero_one(Hashed::new(), |x| sample.moves(x)));
        sample.check(&graph::directed_weighted(0..sample.n, sample.edges.clone()).into_zero_one());
    }
}

#[test]
fn any_costs() {
    for sample in Sample::all(0..=3).chain(Sample::all((1 << 60) - 1..=1 << 60)) {
        sample.check(&graph::weighted(Hashed::new(), |x| sample.moves(x)));
        sample.check(&graph::directed_weighted(0..sample.n, sample.edges.clone()));
        sample.two_way().check(&graph::undirected_weighted(0..sample.n, sample.edges.clone()));
    }
}

#[test]
fn components() {
    for sample in Sample::all(1..=1) {
        let two_way = sample.two_way();
        let group = |node| {
            two_way
                .paths(&[node])
                .into_iter()
                .flat_map(|path| path.0)
                .sorted()
                .dedup()
                .collect_vec()
        };
        let expected = (0..sample.n).map(group).unique().collect_vec();
        let graph = graph::directed_weighted(0..sample.n, sample.edges.clone());
        assert_eq!(search(&graph, 0..sample.n).components(), expected);
    }
}

#[test]
fn large_spaces_number_their_nodes_apart() {
    let steps = |(x, y): (i32, i32)| [(x + 1, y), (x, y + 1)];
    let dense = graph::unit(pairs(-100..100, -70..=70), steps);
    let hashed = graph::unit(Hashed::new(), |node| {
        steps(node).into_iter().filter(|&(x, y)| x < 100 && y <= 70)
    });
    let order = search(&dense, [(-100, -70)]).order();
    assert!(order.len() == 200 * 141 && order.iter().all(|&((x, y), d)| d == (x + y + 170) as u64));
    assert_eq!(search(&hashed, [(-100, -70)]).order(), order);
}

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
#[should_panic(expected = "does not fit in 64 bits")]
fn a_distance_never_wraps() {
    let line = graph::weighted(0..9, |x| [(x + 1, 1 << 63)]);
    assert_eq!(search(&line, [0]).distance_to(1), Some(1 << 63));
    search(&line, [0]).distance_to(2);
}

#[test]
fn a_search_for_a_goal_stops_there() {
    let line = graph::unit(0..1000, |x| {
        assert!(x <= 5, "went past the goal");
        [x + 1]
    });
    assert_eq!(search(&line, [0]).distance_to(5), Some(5));
}
