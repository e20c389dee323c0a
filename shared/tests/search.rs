//! Each question, on thousands of tiny graphs, against plain enumeration of their paths.

use itertools::Itertools;
use shared::{graph, search, Random, Shortest};

type Edges = Vec<(usize, usize, u64)>;

struct Sample {
    n: usize,
    edges: Edges,
    starts: Vec<usize>,
}

impl Sample {
    /// Loops, parallel edges and repeated starts are all common.
    fn all(costs: std::ops::RangeInclusive<u64>) -> impl Iterator<Item = Self> {
        let mut random = Random::new(*costs.end());
        (0..3000).map(move |_| {
            let n = random.int(1..=7);
            let mut edge =
                |_| (random.int(0..=n - 1), random.int(0..=n - 1), random.int(costs.clone()));
            let mut edges = (0..12).map(&mut edge).collect_vec();
            edges.truncate(random.int(0..=12));
            let starts = (0..random.int(1..=2)).map(|_| random.int(0..=n - 1)).collect();
            Self { n, edges, starts }
        })
    }

    fn two_way(&self) -> Self {
        let edges = self.edges.iter().flat_map(|&(a, b, cost)| [(a, b, cost), (b, a, cost)]);
        Self { n: self.n, edges: edges.collect(), starts: self.starts.clone() }
    }

    fn moves(&self, from: usize) -> impl Iterator<Item = (usize, u64)> + '_ {
        self.edges.iter().filter(move |edge| edge.0 == from).map(|edge| (edge.1, edge.2))
    }

    /// The cheapest of all paths that repeat no node, and how many are that cheap.
    fn naive(&self, goal: usize) -> Option<Shortest> {
        let mut open = self.starts.iter().unique().map(|&start| (vec![start], 0)).collect_vec();
        let mut lengths = Vec::new();
        while let Some((path, length)) = open.pop() {
            let last = path[path.len() - 1];
            lengths.extend((last == goal).then_some(length));
            for (next, cost) in self.moves(last).filter(|(next, _)| !path.contains(next)) {
                open.push(([&path[..], &[next]].concat(), length + cost));
            }
        }
        let best = lengths.into_iter().min_set();
        Some(Shortest { length: *best.first()?, ways: best.len() as u64 })
    }

    fn check_distances<G: graph::Graph<Space = S>, S: shared::Space<Node = usize>>(
        &self,
        graph: &G,
    ) {
        let from = || search(graph, self.starts.clone());
        let distances = from().distances();
        for goal in 0..=self.n {
            let expected = self.naive(goal).map(|shortest| shortest.length);
            assert_eq!(distances.to(goal), expected, "{:?} {:?} {goal}", self.edges, self.starts);
            assert_eq!(from().distance_to(goal), expected);
        }
    }
}

#[test]
fn unit_costs() {
    for sample in Sample::all(1..=1) {
        let moves = graph::unit(0..sample.n, |x| sample.moves(x).map(|(to, _)| to));
        sample.check_distances(&moves);
        for goal in 0..=sample.n {
            let count = search(&moves, sample.starts.clone()).count_to(goal).unwrap();
            assert_eq!(count, sample.naive(goal));
        }
        let ends = sample.edges.iter().map(|edge| (edge.0, edge.1)).collect_vec();
        sample.two_way().check_distances(&graph::undirected(0..sample.n, ends));
    }
}

#[test]
fn zero_one_costs() {
    for sample in Sample::all(0..=1) {
        sample.check_distances(&graph::zero_one(0..sample.n, |x| sample.moves(x)));
    }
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
}

#[test]
fn a_search_for_a_goal_stops_there() {
    let line = graph::unit(0..1000, |x| {
        assert!(x <= 5, "went past the goal");
        [x + 1]
    });
    assert_eq!(search(&line, [0]).distance_to(5), Some(5));
}
