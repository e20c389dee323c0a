//! Each question on graphs that outgrow every block, queue and table inside a search, against
//! references that only relax edges until nothing changes.

use itertools::Itertools;
use shared::graph::{self, Graph, Is, Positional, Timeless};
use shared::{search, search_all, Hashed, Random, Space, Unsigned};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

const NODES: usize = 3000;
const MODULUS: u64 = 1_000_003;

struct Sample {
    /// The moves of each node. A free edge leads to a greater node, so counts are finite.
    moves: Vec<Vec<(usize, u64)>>,
    starts: Vec<usize>,
}

impl Sample {
    /// Sparse and dense ones, with one start and with more than a word has bits.
    fn all(costs: RangeInclusive<u64>) -> impl Iterator<Item = Self> {
        let mut random = Random::new(*costs.end());
        [(1, 150), (2, 1), (6, 1)].into_iter().map(move |(degree, starts)| {
            let mut moves = vec![Vec::new(); NODES];
            let hub = std::iter::repeat(0).take(NODES / 10 * degree);
            for from in (1..NODES).cycle().take(degree * NODES * 9 / 10).chain(hub) {
                let (to, cost) = (random.int(0..NODES), random.int(costs.clone()));
                moves[from].push((to, cost.max(u64::from(to <= from))));
            }
            Self { moves, starts: (0..starts).map(|at| at * 7).collect() }
        })
    }

    fn edges(&self) -> Vec<(usize, usize, u64)> {
        let leaving =
            |from: usize| self.moves[from].iter().map(move |&(to, cost)| (from, to, cost));
        (0..NODES).flat_map(leaving).collect()
    }

    fn distances(&self, starts: &[usize]) -> BTreeMap<usize, u64> {
        let mut best: BTreeMap<_, _> = starts.iter().map(|&start| (start, 0)).collect();
        loop {
            let before = best.clone();
            for (&from, &distance) in &before {
                for &(to, cost) in &self.moves[from] {
                    let known = best.entry(to).or_insert(u64::MAX);
                    *known = (distance + cost).min(*known);
                }
            }
            if best == before {
                return best;
            }
        }
    }

    fn check<G: Graph<Space = S, Time = Timeless> + Is<Positional>, S: Space<Node = usize>>(
        &self,
        graph: &G,
        reverse: &G,
    ) where
        G::Cost: Unsigned,
    {
        let (from, best) = (|| search(graph, self.starts.clone()), self.distances(&self.starts));
        let sorted = best.iter().map(|(&node, &distance)| (node, distance)).collect_vec();
        assert_eq!(from().distances().iter().sorted().collect_vec(), sorted);
        assert_eq!(from().order().into_iter().sorted().collect_vec(), sorted);

        let mut ways = vec![0; NODES];
        self.starts.iter().for_each(|&start| ways[start] = 1);
        for &(node, distance) in sorted.iter().sorted_by_key(|&&(node, distance)| (distance, node))
        {
            for &(to, _) in self.moves[node].iter().filter(|(to, cost)| best[to] == distance + cost)
            {
                ways[to] = (ways[to] + ways[node]) % MODULUS;
            }
        }
        let cost = |(&a, &b): (&usize, &usize)| {
            self.moves[a].iter().filter(|edge| edge.0 == b).map(|edge| edge.1).min().unwrap()
        };
        let paths = from().paths();
        for goal in (0..NODES).step_by(211) {
            let length = best.get(&goal).copied();
            assert_eq!(from().distance_to(goal), length);
            let count = from().count_modulo_to(goal, MODULUS).unwrap();
            assert_eq!(count.map(|count| (count.length, count.ways)), length.zip(Some(ways[goal])));
            let found =
                [from().path_to(goal), paths.to(goal), from().path_from_both_ends(reverse, goal)];
            for path in found {
                assert_eq!(path.as_ref().map(|path| path.length), length);
                let Some(nodes) = path.map(|path| path.nodes) else { continue };
                assert!(self.starts.contains(&nodes[0]) && nodes.ends_with(&[goal]));
                assert_eq!(Some(nodes.iter().tuple_windows().map(cost).sum()), length);
            }
            let followed = from().moves_to(goal).map(|moves| {
                let start = from().path_to(goal).unwrap().nodes[0];
                moves.into_iter().fold((start, 0), |(node, sum), at| {
                    (self.moves[node][at].0, sum + self.moves[node][at].1)
                })
            });
            assert_eq!(followed, length.map(|length| (goal, length)));
        }

        let alone = self.starts.iter().map(|&start| self.distances(&[start])).collect_vec();
        assert_eq!(from().reach_of_each(), alone.iter().map(BTreeMap::len).collect_vec());
        assert!(from()
            .distances_from_each()
            .map(|from| from.iter().collect::<BTreeMap<_, _>>())
            .eq(alone));
    }
}

fn turned(edges: &[(usize, usize, u64)]) -> Vec<(usize, usize, u64)> {
    edges.iter().map(|&(a, b, cost)| (b, a, cost)).collect()
}

fn ends(edges: &[(usize, usize, u64)]) -> Vec<(usize, usize)> {
    edges.iter().map(|&(a, b, _)| (a, b)).collect()
}

#[test]
fn unit_costs() {
    for sample in Sample::all(1..=1) {
        let (there, back) = (ends(&sample.edges()), ends(&turned(&sample.edges())));
        // In the wider space, tables stay sparse.
        for size in [NODES, 1000 * NODES] {
            sample.check(&graph::directed(0..size, &there), &graph::directed(0..size, &back));
        }
        sample.check(&graph::directed(Hashed::new(), there), &graph::directed(Hashed::new(), back));
    }
}

#[test]
fn zero_one_costs() {
    for sample in Sample::all(0..=1) {
        let list = |edges| graph::directed_weighted(0..NODES, edges).into_zero_one();
        sample.check(&list(sample.edges()), &list(turned(&sample.edges())));
    }
}

#[test]
fn any_costs() {
    for sample in Sample::all(0..=3).chain(Sample::all(1..=1 << 40)) {
        let list = |edges| graph::directed_weighted(0..NODES, edges);
        sample.check(&list(sample.edges()), &list(turned(&sample.edges())));
    }
}

#[test]
fn components_colours_and_orders() {
    let mut random = Random::new(5);
    for count in [NODES / 3, NODES, 3 * NODES] {
        // Each edge leads from an even node to an odd one, or the other way, and always down.
        let mut edge = |_| (2 * random.int(0..NODES / 2), 2 * random.int(0..NODES / 2) + 1);
        let edges = (0..count).map(&mut edge).map(|(a, b)| (a.max(b), a.min(b))).collect_vec();
        let mut least = (0..NODES).collect_vec();
        while edges.iter().any(|&(a, b)| least[a] != least[b]) {
            for &(a, b) in &edges {
                (least[a], least[b]) = (least[a].min(least[b]), least[a].min(least[b]));
            }
        }
        let groups =
            (0..NODES).into_group_map_by(|&node| least[node]).into_values().sorted().collect_vec();
        let (one_way, two_way) =
            (graph::directed(0..NODES, &edges), graph::undirected(0..NODES, &edges));
        let answers = [
            (search_all(&one_way).components(), search_all(&one_way).two_colours()),
            (search_all(&two_way).components(), search_all(&two_way).two_colours()),
        ];
        for (mut components, colours) in answers {
            components.iter_mut().for_each(|group| group.sort());
            assert_eq!(components, groups);
            let side =
                |side| (0..NODES).filter(|&node| (node + least[node]) % 2 == side).collect_vec();
            assert_eq!(colours, Some([side(0), side(1)]));
        }

        let (mut left, mut order) = (edges.clone(), Vec::new());
        let mut waiting: BTreeSet<_> = (0..NODES).collect();
        while !waiting.is_empty() {
            let mut is_blocked = vec![false; NODES];
            left.iter().for_each(|&(_, to)| is_blocked[to] = true);
            let next = *waiting.iter().find(|&&node| !is_blocked[node]).unwrap();
            waiting.remove(&next);
            left.retain(|edge| edge.0 != next);
            order.push(next);
        }
        assert_eq!(search_all(&one_way).topological_order(), Some(order));
    }
}
