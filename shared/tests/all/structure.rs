//! The questions about a graph's structure and about signed weights, on thousands of tiny graphs,
//! against recursion, closures of reach and plain enumeration.

use itertools::{iproduct, Itertools};
use shared::graph::{self, Graph, Timeless};
use shared::prelude::{Grid, FOUR};
use shared::{search, search_all, DisjointSets, Hashed, Random, Space};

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
fn disjoint_sets_against_counting_pieces() {
    for sample @ Sample { n, .. } in Sample::all(0) {
        let (mut range, mut hashed) = (DisjointSets::new(0..n), DisjointSets::new(Hashed::new()));
        for (done, &(a, b, _)) in sample.edges.iter().enumerate() {
            let (before, after) = (&sample.edges[..done], &sample.edges[..=done]);
            let count = pieces(n, after);
            assert_eq!([range.join(a, b), hashed.join(a, b)], [count < pieces(n, before); 2]);
            let (x, same) =
                (done % n, |y| pieces(n, &[after, &[(done % n, y, 0)]].concat()) == count);
            for y in 0..n {
                let by_leader = hashed.leader(x) == hashed.leader(y);
                assert_eq!([range.same(x, y), hashed.same(x, y), by_leader], [same(y); 3]);
            }
            assert_eq!([range.size(x), hashed.size(x)], [(0..n).filter(|&y| same(y)).count(); 2]);
            let unnamed = n - after.iter().flat_map(|edge| [edge.0, edge.1]).unique().count();
            assert_eq!([range.count(), hashed.count() + unnamed], [count; 2]);
            let groups = range.groups();
            assert!(
                groups.len() == count && groups.contains(&(0..n).filter(|&y| same(y)).collect())
            );
        }
    }
}

#[test]
fn bridges_and_cut_vertices_against_removing_each() {
    for sample in Sample::all(0) {
        let Sample { n, ref edges, .. } = sample;
        let among = |nodes: &[usize]| {
            let kept =
                edges.iter().copied().filter(|e| nodes.contains(&e.0) && nodes.contains(&e.1));
            pieces(n, &kept.collect_vec()) - (n - nodes.len())
        };
        let (all, whole) = ((0..n).collect_vec(), pieces(n, edges));
        let is_cut = |nodes: &[usize], at: usize| {
            among(&[&nodes[..at], &nodes[at + 1..]].concat()) > among(nodes)
        };
        let is_bridge = |&at: &usize| pieces(n, &[&edges[..at], &edges[at + 1..]].concat()) > whole;
        let (bridges, others): (Vec<_>, Vec<_>) = (0..edges.len()).partition(is_bridge);
        let others = others.into_iter().map(|at| edges[at]).collect_vec();

        let list = graph::undirected_weighted(0..n, edges);
        let moves = graph::weighted(0..n, |x| list.neighbours(x)).two_way();
        for found in [search_all(&list).bridges(), search_all(&moves).bridges()] {
            assert!(
                list.edge_indices(edges).of_edges(found).iter().sorted().eq(&bridges),
                "{sample:?}"
            );
        }
        assert!(search_all(&list)
            .cut_vertices()
            .into_iter()
            .eq((0..n).filter(|&at| is_cut(&all, at))));
        let parts = search_all(&list).label_bridge_components();
        assert_eq!(parts.count(), pieces(n, &others));
        assert!(others.iter().all(|&(a, b, _)| parts.of(a) == parts.of(b)), "{sample:?}");
        let is_firm =
            |nodes: &Vec<usize>| among(nodes) == 1 && !(0..nodes.len()).any(|at| is_cut(nodes, at));
        let firm = (0..n).powerset().filter(is_firm).collect_vec();
        let largest = firm
            .iter()
            .filter(|a| !firm.iter().any(|b| b != *a && a.iter().all(|x| b.contains(x))));
        let groups =
            search_all(&list).biconnected_components().into_iter().update(|group| group.sort());
        assert!(groups.sorted().eq(largest.cloned().sorted()), "{sample:?}");
    }
}

#[test]
fn orders_folds_and_condensations_against_every_trail() {
    for sample in Sample::all(-3) {
        let Sample { n, ref edges, .. } = sample;
        let graph = graph::directed_signed(0..n, edges);
        let key = |node: &usize| (node * 2 % 3, *node);
        let is_forward = |order: &Vec<usize>| {
            let place = |node| order.iter().position(|&other| other == node);
            edges.iter().all(|&(a, b, _)| place(a) < place(b))
        };
        let least = (0..n).sorted_by_key(key).permutations(n).find(is_forward);
        assert_eq!(search_all(&graph).topological_order_by_key(|node| key(node).0), least);

        // The number of paths that end at each node, and the longest.
        let extend = |node, links: &[(usize, &(usize, i64), i64)]| {
            assert!(links.iter().all(|&(from, _, cost)| edges.contains(&(from, node, cost))));
            let count: usize = links.iter().map(|link| link.1 .0).sum();
            (1 + count, links.iter().map(|link| link.1 .1 + link.2).fold(0, i64::max))
        };
        let folded = search_all(&graph).fold_in_order(extend);
        let turned = search_all(&graph.reversed()).fold_in_reverse(extend);
        assert_eq!([folded.is_some(), turned.is_some()], [least.is_some(); 2]);
        for (node, value) in folded.iter().flat_map(|folded| folded.iter()) {
            let ends_here =
                |start, trail: &Vec<Edge>| trail.last().map_or(start, |edge| edge.1) == node;
            let trails = (0..n)
                .flat_map(|a| sample.trails(a).into_iter().filter(move |it| ends_here(a, it)));
            let lengths = trails.map(|trail| weight(&trail)).collect_vec();
            assert_eq!(*value, (lengths.len(), *lengths.iter().max().unwrap()), "{sample:?}");
            assert_eq!(turned.as_ref().unwrap().of(node), Some(value));
        }

        let from = || search(&graph, sample.starts.clone());
        let shared::Condensation { groups, components, graph } = from().condensation();
        assert_eq!(groups, from().strong_components());
        for (part, group) in groups.iter().enumerate() {
            assert!(group.iter().all(|&node| components.of(node) == Some(part)));
            let onward = group
                .iter()
                .flat_map(|&node| sample.moves(node))
                .flat_map(|to| components.of(to.0));
            assert!(graph.neighbours(part).sorted().eq(onward.filter(|&to| to != part).sorted()));
        }
    }
}

#[test]
fn cycles_and_paths_by_their_edges() {
    for sample in Sample::all(-2) {
        let Sample { n, ref edges, .. } = sample;
        let used = |indices: Vec<usize>| indices.into_iter().map(|at| edges[at]).collect_vec();
        let graph = graph::directed_signed(0..n, edges);
        let cycle = search_all(&graph).negative_cycle();
        assert_eq!(cycle.is_some(), (0..n).any(|node| sample.least(node, node) < Some(0)));
        if let Some(cycle) = cycle {
            let used = used(graph.edge_indices(edges).of_cycle(&cycle));
            assert!(weight(&used) < 0 && cycle.iter().all_unique(), "{sample:?}");
            assert!(used.iter().map(|e| (e.0, e.1)).eq(cycle.into_iter().circular_tuple_windows()));
        }
        let graph = graph::undirected_signed(Hashed::new(), edges);
        let (indices, forest) =
            (graph.edge_indices(edges), search_all(&graph).spanning_forest().unwrap());
        assert_eq!(weight(&used(indices.of_edges(&forest.edges))), forest.weight);
        assert!(indices
            .of_cycle(&search_all(&graph).cycle().unwrap_or_default())
            .iter()
            .all_unique());
    }
    let edges = [(1, 2, 5), (1, 2, 6), (1, 2, 5)];
    let twins = graph::directed_weighted(1..=2, edges);
    let shortest = search(&twins, [1]).shortest_path_edges(2).unwrap();
    assert_eq!(twins.edge_indices(edges).of_edges(shortest), [0, 2]);
}

#[test]
fn the_k_shortest_walks_against_those_of_each_length() {
    for (sample, k) in Sample::all(0).zip((0..=3).cycle()) {
        // The k best of those with so many steps. Beyond k × n steps, a walk has k that are no longer.
        let best = |walks: Vec<(usize, i64)>| {
            let to = |node| walks.iter().filter(move |walk| walk.0 == node).sorted().take(k);
            (0..sample.n).flat_map(to).copied().collect_vec()
        };
        let mut latest = sample.starts.iter().unique().map(|&start| (start, 0)).collect_vec();
        let mut all = Vec::new();
        for _ in 0..=k * sample.n {
            all.extend(&latest);
            let onward = |&(at, sum): &(usize, i64)| {
                sample.moves(at).map(move |(to, cost)| (to, sum + cost))
            };
            latest = best(latest.iter().flat_map(onward).collect());
        }
        let graph =
            graph::weighted(Hashed::new(), |x| sample.moves(x).map(|(to, cost)| (to, cost as u64)));
        for limit in [3, 99] {
            let found = search(&graph, sample.starts.clone()).within(limit).k_shortest_distances(k);
            let found = (0..sample.n)
                .flat_map(|node| found.to(node).iter().map(move |&sum| (node, sum as i64)));
            assert!(
                found.eq(best(all.clone()).into_iter().filter(|walk| walk.1 <= limit as i64)),
                "{sample:?}"
            );
        }
    }
    let loops = graph::undirected_weighted(1..=1, [(1, 1, 5), (1, 1, 7)]);
    assert_eq!(search(&loops, [1]).k_shortest_distances(5).to(1), [0, 5, 7, 10, 12]);
}

/// Quarters add up exactly.
#[test]
fn real_weights_against_the_same_in_quarters() {
    let real = |edges: &[Edge]| edges.iter().map(|&(a, b, w)| (a, b, w as f64 / 4.0)).collect_vec();
    for Sample { n, edges, .. } in Sample::all(-3) {
        let forest = search_all(&graph::undirected_real(0..n, real(&edges))).real_spanning_forest();
        let size = n - pieces(n, &edges);
        let forests =
            edges.iter().copied().combinations(size).filter(|some| pieces(n, some) == n - size);
        assert_eq!(Some((forest.weight * 4.0) as i64), forests.map(|some| weight(&some)).min());
    }
    for sample in Sample::all(0) {
        let edges = real(&sample.edges);
        let list = graph::directed_real(0..sample.n, &edges);
        let (moves, starts) = (graph::real(Hashed::new(), |x| list.neighbours(x)), &sample.starts);
        let found = search(&list, starts.clone()).real_distances();
        assert!(found.iter().eq((0..sample.n).filter_map(|node| Some((node, found.to(node)?)))));
        for goal in 0..sample.n {
            let least = starts.iter().filter_map(|&start| sample.least(start, goal)).min();
            let used = found.nodes_to(goal).map(|nodes| list.edge_indices(&edges).of_path(&nodes));
            let by_path = used.map(|used| used.iter().map(|&at| edges[at].2).sum());
            let by_moves = search(&moves, starts.clone()).real_distance_to(goal);
            assert_eq!([found.to(goal), by_path, by_moves], [least.map(|sum| sum as f64 / 4.0); 3]);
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

    let steps = || (0..LAST).map(|x| (x, x + 1));
    let (line, mut sets) = (graph::undirected(0..=LAST, steps()), DisjointSets::new(0..=LAST));
    assert!(steps().all(|(a, b)| sets.join(b, a)) && sets.size(0) == 1_000_000);
    let bridges = line.edge_indices(steps()).of_edges(search_all(&line).bridges());
    assert!(bridges.into_iter().sorted().eq(0..LAST as usize));
    assert!(search_all(&line).cut_vertices().into_iter().eq(1..LAST));
    assert!(search_all(&path).topological_order_by_key(|&x| !x).unwrap().into_iter().eq(0..=LAST));
    assert_eq!(search(&line, [0]).k_shortest_distances(2).to(LAST), [999_999, 1_000_001]);
    let depths = search_all(&search_all(&path).condensation().graph)
        .fold_in_order(|_, before| before.first().map_or(0, |&(_, &depth, cost)| depth + cost));
    assert_eq!(depths.unwrap().of(LAST as usize), Some(&999_999u64));
    let downhill = graph::signed(0..=LAST, |x| [((x + LAST) % (LAST + 1), -1)]);
    assert_eq!(search_all(&downhill).negative_cycle().unwrap().len(), 1_000_000);
    let halves = graph::real(0..=LAST, |x| [(x + 1, 0.5)]);
    assert_eq!(search(&halves, [0]).real_distance_to(LAST), Some(499_999.5));
    assert_eq!(search_all(&halves).real_spanning_forest().weight, 499_999.5);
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
