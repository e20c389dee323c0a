//! The questions about trees, against paths that are found by trying.

use itertools::{iproduct, Itertools};
use shared::prelude::*;
use shared::{Random, Slope};
use std::collections::HashMap;

/// A tree on `1..=n`, whose edges have another cost in each direction.
struct Naive {
    n: usize,
    root: usize,
    costs: HashMap<(usize, usize), i64>,
}

impl Naive {
    /// The way from `a` to `b`, among the nodes that are `allowed`.
    fn path_within(&self, a: usize, b: usize, allowed: &[usize]) -> Option<Vec<usize>> {
        let rest = allowed.iter().copied().filter(|&node| node != a).collect_vec();
        let onward = |&next: &usize| Some([vec![a], self.path_within(next, b, &rest)?].concat());
        let mut neighbours = rest.iter().filter(|&&next| self.costs.contains_key(&(a, next)));
        if a == b {
            Some(vec![a])
        } else {
            neighbours.find_map(onward)
        }
    }

    fn path(&self, a: usize, b: usize) -> Vec<usize> {
        self.path_within(a, b, &(1..=self.n).collect_vec()).unwrap()
    }

    fn edges(&self, a: usize, b: usize) -> Vec<(usize, usize, i64)> {
        self.path(a, b)
            .into_iter()
            .tuple_windows()
            .map(|(a, b)| (a, b, self.costs[&(a, b)]))
            .collect()
    }

    fn distance(&self, a: usize, b: usize) -> i64 {
        self.edges(a, b).iter().map(|edge| edge.2).sum()
    }

    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        iproduct!(1..=self.n, 1..=self.n)
    }
}

type Tree = shared::Tree<std::ops::RangeInclusive<usize>, graph::Signed>;

fn trees() -> impl Iterator<Item = (Naive, Tree)> {
    let mut random = Random::new(36);
    (1..=11).cycle().take(150).map(move |n| {
        let both = random.tree(1..=n).into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        let edges =
            both.collect_vec().into_iter().map(|(a, b)| (a, b, random.int(-3..=6))).collect_vec();
        let (root, costs) =
            (random.int(1..=n), edges.iter().map(|&(a, b, cost)| ((a, b), cost)).collect());
        (Naive { n, root, costs }, search(&graph::directed_signed(1..=n, edges), [root]).one_tree())
    })
}

fn positions(ranges: Vec<(std::ops::Range<usize>, Slope)>) -> Vec<usize> {
    assert!(ranges.iter().all(|(range, _)| !range.is_empty()));
    let in_order = |(range, slope): (std::ops::Range<usize>, _)| match slope {
        Slope::Down => range.collect_vec(),
        Slope::Up => range.rev().collect_vec(),
    };
    ranges.into_iter().flat_map(in_order).collect()
}

#[test]
fn ancestors_paths_and_their_ranges() {
    for (naive, tree) in trees() {
        assert!(tree.by_position().map(|node| tree.position(node)).eq(0..naive.n));
        for (a, b) in naive.pairs() {
            let (path, to_root) = (naive.path(a, b), naive.path(a, naive.root));
            assert_eq!(
                (tree.path(a, b), tree.distance(a, b)),
                (path.clone(), naive.distance(a, b))
            );
            assert_eq!(tree.depth(a) as usize + 1, to_root.len());
            assert_eq!(
                Some(&tree.common_ancestor(a, b)),
                path.iter().rfind(|it| to_root.contains(it))
            );
            for k in 0..=naive.n {
                assert_eq!(tree.ancestor(a, k), to_root.get(k).copied());
                assert_eq!(tree.node_on_path(a, b, k), path.get(k).copied());
            }
            assert_eq!(tree.subtree_range(b).contains(&tree.position(a)), to_root.contains(&b));
            let of_nodes = path.iter().map(|&node| tree.position(node)).collect_vec();
            assert_eq!(positions(tree.path_ranges(a, b)), of_nodes);
            let of_edges = path.windows(2).map(|ends| tree.edge_position(ends[0], ends[1]));
            assert_eq!(positions(tree.path_edge_ranges(a, b)), of_edges.collect_vec());
        }
        assert_eq!((tree.ancestor(1, -1), tree.ancestor(1, u64::MAX)), (None, None));
    }
}

#[test]
fn folds_keep_the_order_and_the_direction_of_a_path() {
    for (naive, tree) in trees() {
        let nodes = tree.fold_nodes(vec![], |node| vec![node], |a, b| [a, b].concat());
        let edges = tree.fold_edges(vec![], |edge| vec![edge], |a, b| [a, b].concat());
        for (a, b) in naive.pairs() {
            assert_eq!(
                (nodes.along(a, b), edges.along(a, b)),
                (naive.path(a, b), naive.edges(a, b))
            );
        }
    }
}

#[test]
fn a_fold_from_each_root_sees_each_node_once_by_its_own_edges() {
    for (naive, tree) in trees() {
        let seen = tree.fold_from_each_root(
            |node| vec![(node, vec![])],
            |below, edge| {
                below.into_iter().map(|(node, way)| (node, [vec![edge], way].concat())).collect()
            },
            |a, b| a.into_iter().merge(b).collect(),
        );
        for root in 1..=naive.n {
            assert_eq!(
                seen[root],
                (1..=naive.n).map(|node| (node, naive.edges(root, node))).collect_vec()
            );
        }
    }
}

#[test]
fn the_diameter_is_the_greatest_distance() {
    for (naive, tree) in trees() {
        let ((a, b, length), all) =
            (tree.diameter(), naive.pairs().map(|(a, b)| naive.distance(a, b)));
        assert_eq!((naive.distance(a, b), Some(length)), (length, all.max()));
    }
}

#[test]
fn centroids_halve_their_pieces_and_meet_each_path_once() {
    for (naive, tree) in trees() {
        let (pieces, mut met) = (tree.centroid_pieces().collect_vec(), Vec::new());
        assert_eq!(
            (pieces[0].centroid, pieces[0].above, pieces[0].size),
            (tree.centroid(), None, naive.n)
        );
        for piece in &pieces {
            let centroid = piece.centroid;
            assert_eq!(piece.size, piece.branches.concat().len() + 1);
            let mut earlier = vec![centroid];
            for branch in &piece.branches {
                assert!(2 * branch.len() <= piece.size && branch.is_sorted_by_key(|it| it.depth));
                let is_inside = |node| branch.iter().any(|member| member.node == node);
                let below =
                    pieces.iter().filter(|it| it.above == Some(centroid) && is_inside(it.centroid));
                assert_eq!(below.map(|it| it.size).collect_vec(), [branch.len()]);
                for member in branch {
                    let way = naive.edges(centroid, member.node);
                    assert_eq!((member.depth, member.parent), (way.len(), way[way.len() - 1].0));
                    assert_eq!(member.distance, naive.distance(centroid, member.node));
                    met.extend(earlier.iter().map(|&a| (a.min(member.node), a.max(member.node))));
                }
                earlier.extend(branch.iter().map(|member| member.node));
            }
        }
        assert!(met.into_iter().sorted().eq(naive.pairs().filter(|(a, b)| a < b)));
    }
}

#[test]
fn a_forest_has_positions_and_folds_for_each_tree() {
    let edges = [("a", "b"), ("c", "d"), ("d", "e")];
    let forest = search_all(&graph::undirected(Hashed::new(), edges)).rooted_tree();
    assert_eq!((forest.subtree_range("a"), forest.subtree_range("d")), (0..2, 3..5));
    assert_eq!((forest.node_on_path("a", "e", 0), forest.ancestor("z", 0)), (None, None));
    let sizes = forest.fold_from_each_root(|_| 1, |size, _| size, |a, b| a + b);
    assert_eq!((sizes["b"], sizes["e"], sizes.of("z")), (2, 3, None));
}

#[test]
fn a_path_of_a_million_nodes() {
    let n = 1_000_000;
    let tree = search(&graph::unit(1..=n, |x| [x + 1]), [1]).one_tree();
    assert_eq!((tree.ancestor(n, n - 1), tree.node_on_path(n, 1, 5)), (Some(1), Some(n - 5)));
    assert_eq!((tree.path(1, n).len(), tree.subtree_range(2)), (n, 1..n));
    assert_eq!((tree.diameter().2, tree.centroid()), (n as u64 - 1, n / 2));
    assert_eq!(tree.fold_nodes(0, |node| node, |a, b| a + b).along(n, 1), n * (n + 1) / 2);
    assert_eq!(tree.fold_from_each_root(|_| 0, |far, _| far + 1, usize::max)[2], n - 2);
}

#[test]
#[ignore = "slow"]
fn the_centroids_of_a_path_of_a_million_nodes() {
    let tree = search(&graph::unit(0..1_000_000, |x| [x + 1]), [0]).one_tree();
    assert_eq!(tree.centroid_pieces().count(), 1_000_000);
}

#[test]
fn a_fold_combines_only_values_that_lie_on_one_path() {
    let star = search(&graph::undirected(0..100, (1..100).map(|leaf| (0, leaf))), [0]).one_tree();
    assert_eq!(star.fold_nodes(1u8, |_| 6, |a, b| a.checked_mul(b).unwrap()).along(1, 99), 216);
}
