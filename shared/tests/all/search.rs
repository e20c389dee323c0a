//! Each question, on thousands of tiny graphs, against plain enumeration of their paths.

use itertools::{iproduct, Itertools};
use shared::graph::{self, Graph, Is, Positional, Timeless};
use shared::{search, search_all, Hashed, Random, Shortest, Space, Unsigned};
use std::ops::{Range, RangeInclusive};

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

    fn check<G: Graph<Space = S, Time = Timeless>, S: Space<Node = usize>>(&self, graph: &G)
    where
        G::Cost: Unsigned,
    {
        let from = || search(graph, self.starts.clone());
        let (paths, distances, order) =
            (self.paths(&self.starts), from().distances(), from().order());
        let (mut reached, all_paths) = (Vec::new(), from().paths());
        for goal in 0..self.n {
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

            let path = all_paths.to(goal);
            assert_eq!(
                all_paths.parent(goal),
                path.as_ref().and_then(|path| path.nodes.iter().rev().nth(1).copied())
            );
            assert_eq!(path.is_some(), length.is_some());
            assert!(
                path.map_or(true, |path| best.contains(&&(path.nodes, path.length))),
                "{self:?} {goal}"
            );

            for limit in [0, 1, 2] {
                let near = length.filter(|&length| length <= limit);
                assert_eq!(from().within(limit).distance_to(goal), near);
                assert_eq!(from().within(limit).paths().to(goal).map(|path| path.length), near);
                assert_eq!(from().within(limit).path_to(goal).map(|path| path.length), near);
                assert_eq!(
                    from().within(limit).count_to(goal).ok(),
                    if near.is_some() { from().count_to(goal).ok() } else { Some(None) }
                );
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

        assert_eq!(distances.iter().sorted().collect_vec(), reached);
        let farthest = reached.iter().map(|visit| visit.1).max();
        assert!(distances
            .farthest()
            .is_some_and(|visit| reached.contains(&visit) && Some(visit.1) == farthest));
        assert_eq!(order.iter().copied().sorted().collect_vec(), reached);
        assert!(order.iter().tuple_windows().all(|(a, b)| a.1 <= b.1));
        let odd = |node: &usize| node % 2 == 1;
        let nearest = order.iter().copied().find(|(node, _)| odd(node));
        assert_eq!(from().nearest(odd), nearest);
        let path = from().path_to_nearest(odd);
        assert_eq!(path.map(|path| (path.nodes[path.nodes.len() - 1], path.length)), nearest);

        for limit in [1, u64::MAX] {
            let alone = |&start: &usize| {
                let ends = self
                    .paths(&[start])
                    .into_iter()
                    .map(|(path, length)| (path[path.len() - 1], length));
                ends.filter(|end| end.1 <= limit).sorted().dedup_by(|a, b| a.0 == b.0).collect_vec()
            };
            let expected = self.starts.iter().map(alone).collect_vec();
            let each = from().within(limit).distances_from_each();
            assert_eq!(each.map(|from| from.iter().sorted().collect_vec()).collect_vec(), expected);
            assert_eq!(
                from().within(limit).reach_of_each(),
                expected.iter().map(Vec::len).collect_vec()
            );
        }
    }

    fn check_moves<G: Graph<Space = Range<usize>> + Is<Positional>>(
        &self,
        graph: &G,
        moves: impl Fn(usize, usize) -> (usize, u64),
    ) where
        G::Cost: Unsigned,
    {
        for goal in 0..self.n {
            let from = || search(graph, [self.starts[0]]);
            let follow = |(node, sum), at| (moves(node, at).0, sum + moves(node, at).1);
            let end = from()
                .moves_to(goal)
                .map(|taken| taken.into_iter().fold((self.starts[0], 0), follow));
            assert_eq!(end, from().distance_to(goal).map(|length| (goal, length)), "{self:?}");
        }
    }

    fn reversed(&self) -> Self {
        let edges = self.edges.iter().map(|&(a, b, cost)| (b, a, cost)).rev().collect();
        Self { n: self.n, edges, starts: Vec::new() }
    }

    fn check_both_ends<G: Graph<Space = S, Time = Timeless>, S: Space<Node = usize>>(
        &self,
        graph: &G,
        reverse: &impl Graph<Space = S, Cost = G::Cost, Time = Timeless>,
    ) where
        G::Cost: Unsigned,
    {
        let (from, paths) = (|| search(graph, self.starts.clone()), self.paths(&self.starts));
        for (goal, limit) in iproduct!(0..self.n, [0, 1, 2, 3, u64::MAX]) {
            let to_goal =
                paths.iter().filter(|(path, length)| path.ends_with(&[goal]) && *length <= limit);
            let best = to_goal.min_set_by_key(|path| path.1);
            let length = from().within(limit).distance_from_both_ends(reverse, goal);
            assert_eq!(length, best.first().map(|path| path.1), "{self:?} {goal} {limit}");
            let path = from().within(limit).path_from_both_ends(reverse, goal);
            assert!(
                path.map_or(best.is_empty(), |path| best.contains(&&(path.nodes, path.length))),
                "{self:?} {goal}"
            );
        }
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
fn moves_keep_their_positions() {
    for sample in Sample::all(0..=1).chain(Sample::all(0..=3)) {
        let (edges, list) = (&sample.edges, graph::directed_weighted(0..sample.n, &sample.edges));
        sample.check_moves(&list, |node, at| sample.moves(node).nth(at).unwrap());
        let all = |x| edges.iter().map(move |&(from, to, cost)| (from == x).then_some((to, cost)));
        sample.check_moves(&graph::weighted(0..sample.n, all), |node, at| {
            all(node).nth(at).unwrap().unwrap()
        });
        let plain = graph::unit(0..sample.n, |x| all(x).map(|edge| edge.map(|(to, _)| to)));
        sample.check_moves(&plain, |node, at| (all(node).nth(at).unwrap().unwrap().0, 1));
        let free = |x| all(x).map(|edge| edge.map(|(to, cost)| (to, cost % 2)));
        sample.check_moves(&graph::zero_one(0..sample.n, free), |node, at| {
            free(node).nth(at).unwrap().unwrap()
        });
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
        let groups = search(&graph, 0..sample.n).components();
        assert!(groups
            .into_iter()
            .map(|group| group.into_iter().sorted().collect_vec())
            .eq(expected.clone()));
        assert_eq!(
            search_all(&graph).component_sizes(),
            expected.iter().map(Vec::len).collect_vec()
        );
        let labels = search_all(&graph).label_components();
        assert_eq!(labels.count(), expected.len());
        for (label, group) in expected.iter().enumerate() {
            assert!(
                group
                    .iter()
                    .all(|&node| (labels.of(node), labels.size_of(node))
                        == (Some(label), group.len()))
            );
        }
    }
}

#[test]
fn from_both_ends() {
    for sample in Sample::all(1..=1) {
        let (back, ends) = (sample.reversed(), |sample: &Sample| {
            sample.edges.iter().map(|edge| (edge.0, edge.1)).collect_vec()
        });
        // The two lists number their nodes differently.
        sample.check_both_ends(
            &graph::directed(Hashed::new(), ends(&sample)),
            &graph::directed(Hashed::new(), ends(&back)),
        );
        let two_way = graph::undirected(0..sample.n, ends(&sample));
        sample.two_way().check_both_ends(&two_way, &two_way);
    }
    for sample in Sample::all(0..=1).chain(Sample::all(0..=3)) {
        let back = sample.reversed();
        sample.check_both_ends(
            &graph::weighted(Hashed::new(), |x| sample.moves(x)),
            &graph::weighted(Hashed::new(), |x| back.moves(x)),
        );
    }
}

#[test]
fn orders_and_colours_against_every_arrangement() {
    for sample in Sample::all(1..=1).filter(|sample| sample.n <= 6) {
        let edges = &sample.edges[..sample.edges.len() / 2];
        let graph = graph::directed_weighted(0..sample.n, edges);
        let fits = |order: &Vec<usize>| {
            let place = |node| order.iter().position(|&other| other == node);
            edges.iter().all(|&(a, b, _)| place(a) < place(b))
        };
        assert_eq!(
            search_all(&graph).topological_order(),
            (0..sample.n).permutations(sample.n).find(fits)
        );

        let colour = |bits: u32, node: usize| bits >> (sample.n - 1 - node) & 1;
        let first = (0..1 << sample.n)
            .find(|&bits| edges.iter().all(|&(a, b, _)| colour(bits, a) != colour(bits, b)));
        let groups = |bits| {
            [0, 1]
                .map(|side| (0..sample.n).filter(|&node| colour(bits, node) == side).collect_vec())
        };
        assert_eq!(search_all(&graph).two_colours(), first.map(groups), "{edges:?}");
        for node in 0..sample.n {
            let leaving = edges.iter().filter(|edge| edge.0 == node).map(|edge| (edge.1, edge.2));
            assert!(graph.neighbours(node).eq(leaving));
        }
    }
}

#[test]
fn timed_moves_agree_with_stepping_through_time() {
    for sample in Sample::all(1..=1) {
        // An edge closes for good at a time of its own, so arriving later is never better.
        let is_open =
            |from: usize, to: usize, time: u64| from != to && time < (from + to) as u64 % 4;
        let moves = |x, time| sample.moves(x).filter(move |&(to, _)| is_open(x, to, time));
        let (mut here, mut expected) = (sample.starts.clone(), vec![None; sample.n]);
        for time in 0..5 {
            here.iter().for_each(|&node| _ = expected[node].get_or_insert(time));
            here = here.iter().flat_map(|&x| moves(x, time)).map(|(to, _)| to).unique().collect();
        }
        let unit = graph::unit_timed(0..sample.n, |x, time| moves(x, time).map(|(to, _)| to));
        let (zero_one, weighted) = (
            graph::zero_one_timed(0..sample.n, moves),
            graph::weighted_timed(Hashed::new(), moves),
        );
        for (goal, expected) in expected.into_iter().enumerate() {
            let starts = || sample.starts.clone();
            assert_eq!(search(&unit, starts()).distance_to(goal), expected);
            assert_eq!(search(&zero_one, starts()).distance_to(goal), expected);
            assert_eq!(search(&weighted, starts()).distance_to(goal), expected);
        }
    }
}
