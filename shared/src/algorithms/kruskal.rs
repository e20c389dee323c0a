//! A minimum spanning forest, by Kruskal's algorithm.

use super::explored::explore;
use super::union_find::UnionFind;
use super::walk::Walk;
use crate::graphs::cost::Cost;
use crate::graphs::Graph;
use crate::space::Places;
use std::cmp::Ordering;

/// How many edges gather at least before those that cannot be in the forest are dropped.
const LEAST_BATCH: usize = 1 << 12;

/// Keeps the forest's edges, the lightest first, and returns its trees. Its nodes are below `size`.
pub fn kruskal<C: Cost>(size: u32, edges: &mut Vec<(u32, u32, C)>) -> UnionFind {
    edges.sort_unstable_by(|a, b| {
        a.2.amount().partial_cmp(&b.2.amount()).unwrap_or(Ordering::Equal)
    });
    let mut trees = UnionFind::new(size);
    edges.retain(|&(a, b, _)| trees.unite(a, b));
    trees
}

/// The forest of what the starts reach, in memory for a few times as many edges as there are nodes.
///
/// An edge that is not in the forest of some edges is not in the forest of all, so it can go early.
#[track_caller]
pub fn forest_of<G: Graph>(walk: &mut Walk<G>) -> Vec<(u32, u32, G::Cost)> {
    let mut places = Places::new(walk.count(), &walk.starts);
    // The forest as it was last found, and then the edges that came since.
    let (mut edges, mut in_forest) = (Vec::<(u32, u32, G::Cost)>::new(), 0);
    let mut trees = UnionFind::new(0);
    explore(walk, &mut places, 0, |from, step| {
        let heaviest = edges[..in_forest].last().map(|edge| edge.2.amount());
        if Some(step.cost.amount()) < heaviest || trees.leader(from) != trees.leader(step.to) {
            edges.push((from, step.to, step.cost));
            if edges.len() > 3 * in_forest + LEAST_BATCH {
                trees = kruskal(0, &mut edges);
                in_forest = edges.len();
            }
        }
    });
    kruskal(places.count(), &mut edges);
    trace!({
        let ends = edges.iter().flat_map(|&(a, b, _)| [a, b]).map(|place| places.number(place));
        report_answer(&walk.space, Mark::Edges("in the forest"), ends)
    });
    edges.into_iter().map(|(a, b, cost)| (places.number(a), places.number(b), cost)).collect()
}
