//! The questions about a graph's structure and about signed weights, on thousands of tiny graphs,
//! against recursion, closures of reach and plain enumeration.

use itertools::{iproduct, Itertools};
use shared::graph::{self, Graph, Timeless};
use shared::prelude::{Grid, FOUR};
use shared::{search, search_all, Hashed, Random, Space};

type Edge = (usize, usize, i64);

#[derive(Debug)]
struct Sample {
    n: usize,
    edges: Vec<Edge>,
    starts: Vec<usize>,
}

impl Sample {
    fn all(least: i64) -> impl Iterator<Item = Self> {
        let mut random = Random::new(least.unsigned_abs());
        (0..2000).map(move |_| {
            let n = random.int(1..=6);
            let (edges, starts) = (random.int(0..=8), random.int(1..=3));
            let mut edge = |_| (random.int(0..n), random.int(0..n), random.int(least..=3));
            let edges = (0..edges).map(&mut edge).collect();
            Self { n, edges, starts: (0..starts).map(|_| random.int(0..n)).collect() }
        })
    }

    fn moves(&self, from: usize) -> impl Iterator<Item = (usize, i64)> + '_ {
        self.edges.iter().filter(move |edge| edge.0 == from).map(|edge| (edge.1, edge.2))
    }

    fn ends(&self) -> Vec<(usize, usize)> {
        self.edges.iter().map(|edge| (edge.0, edge.1)).collect()
    }

    fn recurse(&self, node: usize, orders: &mut [Vec<usize>; 2]) {
        if !orders[0].contains(&node) {
            orders[0].push(node);
            self.moves(node).for_each(|(to, _)| self.recurse(to, orders));
            orders[1].push(node);
        }
    }

    /// The nodes on entering, and on leaving.
    fn orders(&self, starts: &[usize]) -> [Vec<usize>; 2] {
        let mut orders = [Vec::new(), Vec::new()];
        starts.iter().for_each(|&start| self.recurse(start, &mut orders));
        orders
    }

    fn reaches(&self, a: usize, b: usize) -> bool {
        self.orders(&[a])[0].contains(&b)
    }

    /// Every sequence of edges from `start` that leaves no node twice.
    fn trails(&self, start: usize) -> Vec<Vec<Edge>> {
        let (mut trails, mut done) = (vec![Vec::<Edge>::new()], 0);
        while let Some(trail) = trails.get(done).cloned() {
            let end = trail.last().map_or(start, |edge| edge.1);
            if trail.iter().all(|edge| edge.0 != end) {
                trails.extend(
                    self.moves(end).map(|(to, cost)| [&trail[..], &[(end, to, cost)]].concat()),
                );
            }
            done += 1;
        }
        trails
    }

    /// The least length of a trail from `start` to `goal`.
    fn least(&self, start: usize, goal: usize) -> Option<i64> {
        let ends_there = |trail: &Vec<Edge>| trail.last().map_or(start, |edge| edge.1) == goal;
        self.trails(start).into_iter().filter(ends_there).map(|trail| weight(&trail)).min()
    }

    fn check_depth_first<G: Graph<Space = S, Time = Timeless>, S: Space<Node = usize>>(
        &self,
        graph: &G,
    ) {
        let from = || search(graph, self.starts.clone());
        let [entering, leaving] = self.orders(&self.starts);
        assert_eq!(
            (from().preorder(), from().postorder()),
            (entering.clone(), leaving),
            "{self:?}"
        );

        let (groups, labels) = (from().strong_components(), from().label_strong_components());
        assert_eq!(groups.concat().len(), entering.len());
        assert_eq!(labels.sizes(), groups.iter().map(Vec::len).collect_vec());
        for node in 0..self.n {
            let label = groups.iter().position(|group| group.contains(&node));
            assert_eq!((labels.of(node), label.is_some()), (label, entering.contains(&node)));
            let mutual = entering
                .iter()
                .copied()
                .filter(|&other| self.reaches(node, other) && self.reaches(other, node));
            assert!(
                label.map_or(true, |label| mutual.eq(groups[label].iter().copied())),
                "{self:?}"
            );
            assert!(label.is_none() || self.moves(node).all(|(to, _)| labels.of(to) >= label));
        }

        let has_cycle =
            self.edges.iter().any(|&(a, b, _)| entering.contains(&a) && self.reaches(b, a));
        let cycle = from().cycle();
        assert_eq!(cycle.is_some(), has_cycle, "{self:?}");
        let cycle = cycle.unwrap_or_default();
        assert!(cycle.iter().all_unique() && cycle.iter().all(|node| entering.contains(node)));
        assert!(cycle
            .iter()
            .copied()
            .circular_tuple_windows()
            .all(|edge| self.ends().contains(&edge)));
    }
}

fn weight(edges: &[Edge]) -> i64 {
    edges.iter().map(|edge| edge.2).sum()
}

/// How many pieces `edges` leave of `n` nodes, whatever their directions.
fn pieces(n: usize, edges: &[Edge]) -> usize {
    let mut least = (0..n).collect_vec();
    for (_, &(a, b, _)) in iproduct!(0..n, edges) {
        (least[a], least[b]) = (least[a].min(least[b]), least[a].min(least[b]));
    }
    least.into_iter().unique().count()
}

#[test]
fn depth_first_orders_cycles_and_strong_components() {
    for sample in Sample::all(-1) {
        sample.check_depth_first(&graph::directed(0..sample.n, sample.ends()));
        sample.check_depth_first(&graph::directed_signed(Hashed::new(), &sample.edges));
        sample.check_depth_first(&graph::signed(Hashed::new(), |x| sample.moves(x)));
    }
}

#[test]
fn a_two_way_edge_alone_is_no_cycle() {
    for sample in Sample::all(0) {
        let is_forest = sample.edges.len() + pieces(sample.n, &sample.edges) == sample.n;
        let cycle = search_all(&graph::undirected(0..sample.n, sample.ends())).cycle();
        assert_eq!(
            cycle,
            search_all(&graph::undirected_weighted(0..sample.n, &sample.edges)).cycle()
        );
        assert_eq!(cycle.is_none(), is_forest, "{sample:?}");
        let mut unused = sample.ends();
        for (a, b) in cycle.unwrap_or_default().into_iter().circular_tuple_windows() {
            unused.swap_remove(
                unused.iter().position(|&edge| edge == (a, b) || edge == (b, a)).unwrap(),
            );
        }
    }
    let map = Grid::from_rows(vec![vec![0, 0, 1], vec![0, 2, 1]]).unwrap();
    assert_eq!(search_all(&map.graph(FOUR, |&value| value < 2)).cycle(), None);
    assert_eq!(
        search_all(&map.graph(FOUR, |&value| value != 1)).cycle().map(|cells| cells.len()),
        Some(4)
    );
}

#[test]
fn signed_distances_against_every_trail() {
    for sample in Sample::all(-2) {
        let reached = &sample.orders(&sample.starts)[0];
        let on_cycle = reached
            .iter()
            .copied()
            .filter(|&node| sample.least(node, node) < Some(0))
            .collect_vec();
        let found = [
            search(&graph::directed_signed(0..sample.n, &sample.edges), sample.starts.clone())
                .signed_distances(),
            search(&graph::signed(0..sample.n, |x| sample.moves(x)), sample.starts.clone())
                .signed_distances(),
        ];
        for (found, goal) in iproduct!(&found, 0..sample.n) {
            let found = found.as_ref().unwrap();
            let is_unbounded = on_cycle.iter().any(|&node| sample.reaches(node, goal));
            assert_eq!(
                (found.has_negative_cycle(), found.is_unbounded(goal)),
                (!on_cycle.is_empty(), is_unbounded),
                "{sample:?}"
            );
            let least = sample.starts.iter().filter_map(|&start| sample.least(start, goal)).min();
            assert!(is_unbounded || found.to(goal) == least, "{sample:?} {goal}");
        }
    }
    let row = Grid::from_rows(vec![vec![5, -4, 7]]).unwrap();
    let found =
        search(&row.signed_graph(FOUR, |&cost| Some(cost)), [(0, 0)]).signed_distances().unwrap();
    assert_eq!([1, 2].map(|column| found.to((0, column))), [Some(-4), Some(3)]);
}

#[test]
fn a_spanning_forest_is_the_lightest_of_all() {
    for sample in Sample::all(-3) {
        let (n, count) = (sample.n, pieces(sample.n, &sample.edges));
        let forests = sample
            .edges
            .iter()
            .copied()
            .combinations(n - count)
            .filter(|some| pieces(n, some) == count);
        let lightest = forests.map(|forest| weight(&forest)).min();
        for forest in [
            graph::spanning_forest(0..n, &sample.edges),
            graph::spanning_forest(Hashed::new(), &sample.edges),
            search_all(&graph::undirected_signed(0..n, &sample.edges)).spanning_forest(),
            search_all(&graph::signed(0..n, |x| sample.moves(x))).spanning_forest(),
        ] {
            let graph::Forest { weight: sum, edges } = forest.unwrap();
            assert_eq!(
                (Some(sum), weight(&edges), edges.len(), pieces(n, &edges)),
                (lightest, sum, n - count, count)
            );
            assert!(edges
                .iter()
                .all(|&(a, b, w)| sample.edges.contains(&(a, b, w))
                    || sample.edges.contains(&(b, a, w))));
        }
    }
}

#[test]
fn reversal_nearest_goals_and_the_edges_of_shortest_paths() {
    for sample in Sample::all(0) {
        let (graph, start) =
            (graph::directed_weighted(0..sample.n, &sample.edges), sample.starts[0]);
        let back = (
            graph.reversed(),
            graph::directed(Hashed::new(), sample.ends()).reversed(),
            graph::directed_signed(0..sample.n, &sample.edges).reversed(),
        );
        for goal in 0..sample.n {
            let into = sample
                .edges
                .iter()
                .filter(|edge| edge.1 == goal)
                .map(|edge| (edge.0, edge.2))
                .sorted()
                .collect_vec();
            assert!(back
                .0
                .neighbours(goal)
                .map(|(to, cost)| (to, cost as i64))
                .sorted()
                .eq(into.clone()));
            assert!(back.1.neighbours(goal).sorted().eq(into.iter().map(|edge| edge.0)));
            assert!(back.2.neighbours(goal).sorted().eq(into));

            let length = sample.least(start, goal);
            let through = |&(a, b, cost): &Edge| {
                Some(sample.least(start, a)? + cost + sample.least(b, goal)?)
            };
            let used = sample
                .edges
                .iter()
                .copied()
                .filter(|edge| through(edge) == length)
                .sorted()
                .collect_vec();
            let found = search(&graph, [start]).shortest_path_edges(goal);
            let found = found.map(|edges| {
                edges.into_iter().map(|(a, b, cost)| (a, b, cost as i64)).sorted().collect_vec()
            });
            assert_eq!(found, length.map(|_| used), "{sample:?} {goal}");
            assert_eq!(
                search(&graph, [start]).within(1).shortest_path_edges(goal).is_some(),
                length.is_some_and(|length| length <= 1)
            );
        }
        let odd = (1..sample.n)
            .step_by(2)
            .filter_map(|node| Some((node, sample.least(start, node)? as u64)));
        let nearest = odd.min_set_by_key(|goal| goal.1);
        let found = search(&graph, [start]).all_nearest(|node| node % 2 == 1);
        assert_eq!(found.is_none(), nearest.is_empty());
        assert!(found
            .into_iter()
            .flat_map(|(nodes, distance)| nodes.into_iter().map(move |node| (node, distance)))
            .sorted()
            .eq(nearest));
    }
}

#[test]
fn rooted_trees_against_climbing() {
    let mut random = Random::new(9);
    for n in (1..=12).cycle().take(300).chain([150; 6]) {
        let mut edges = random
            .tree(0..=n - 1)
            .into_iter()
            .map(|(a, b)| (a, b, random.int(0..=9)))
            .collect_vec();
        edges.truncate(n.saturating_sub(random.int(1..=3)));
        let two_way = edges.iter().flat_map(|&(a, b, cost)| [(a, b, cost), (b, a, cost)]).collect();
        let sample = Sample { n, edges: two_way, starts: Vec::new() };
        // The edges from the root to each node.
        let mut ways: Vec<Option<(usize, Vec<Edge>)>> = vec![None; n];
        for root in 0..n {
            for trail in if ways[root].is_none() { sample.trails(root) } else { Vec::new() } {
                ways[trail.last().map_or(root, |edge| edge.1)].get_or_insert((root, trail));
            }
        }
        let ways = ways.into_iter().flatten().collect_vec();
        let line = |node: usize| {
            [ways[node].0].into_iter().chain(ways[node].1.iter().map(|edge| edge.1)).collect_vec()
        };
        let lines = (0..n).map(line).collect_vec();

        let tree = search_all(&graph::undirected_weighted(0..n, &edges)).rooted_tree();
        let order = tree.bottom_up().collect_vec();
        assert!(order.iter().copied().sorted().eq(0..n));
        for a in 0..n {
            let parent = ways[a].1.last().map(|edge| edge.0);
            assert_eq!((tree.parent(a), tree.depth(a)), (parent, Some(ways[a].1.len() as u64)));
            assert_eq!(tree.subtree_size(a), lines.iter().filter(|line| line.contains(&a)).count());
            assert!(tree
                .children(a)
                .eq(sample.moves(a).map(|edge| edge.0).filter(|&to| Some(to) != parent)));
            assert!(order.iter().take_while(|&&node| node != a).all(|&node| Some(node) != parent));
            for b in 0..n {
                let fork = lines[a].iter().copied().rfind(|node| lines[b].contains(node));
                let [to_a, to_b] = [a, b].map(|node| weight(&ways[node].1));
                let distance = fork.map(|fork| (to_a + to_b - 2 * weight(&ways[fork].1)) as u64);
                assert_eq!((tree.common_ancestor(a, b), tree.distance(a, b)), (fork, distance));
            }
        }
    }
}

#[test]
fn a_path_of_a_million_nodes_needs_no_stack() {
    const LAST: u32 = 999_999;
    let (path, ring) =
        (graph::unit(0..=LAST, |x| [x + 1]), graph::unit(0..=LAST, |x| [(x + 1) % (LAST + 1)]));
    assert!(search(&path, [0]).postorder().into_iter().eq((0..=LAST).rev()));
    assert_eq!(search_all(&path).label_strong_components().of(LAST), Some(LAST as usize));
    assert_eq!(search_all(&ring).strong_components().len(), 1);
    assert_eq!(search_all(&ring).cycle().map(|nodes| nodes.len()), Some(1_000_000));
    assert_eq!(search(&path, [0]).rooted_tree().distance(7, LAST), Some(u64::from(LAST) - 7));
    assert_eq!(search(&path, [0]).signed_distances().unwrap().to(LAST), Some(LAST.into()));
    assert_eq!(search_all(&path).spanning_forest().unwrap().weight, i64::from(LAST));
    assert_eq!(search(&path, [0]).shortest_path_edges(LAST).unwrap().len(), LAST as usize);
}

#[test]
fn a_sum_that_overflows_is_an_error() {
    for weight in [i64::MAX, i64::MIN] {
        let edges = [(0, 1, weight), (1, 2, weight)];
        assert!(graph::spanning_forest(0..3, edges).is_err());
        assert!(search(&graph::directed_signed(0..3, edges), [0]).signed_distances().is_err());
    }
    let balanced = [(0, 1, i64::MIN), (1, 2, -1), (2, 3, i64::MAX)];
    assert_eq!(graph::spanning_forest(0..4, balanced).unwrap().weight, -2);
}
