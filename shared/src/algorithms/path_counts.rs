//! All shortest paths to a goal: their number, and their edges.

use super::dijkstra::{assert_fits, Dijkstra, Least};
use super::explored::{explore, Explored};
use super::topological_sort::topological_sort;
use super::walk::Walk;
use crate::graphs::cost::{Cost, Unit};
use crate::graphs::edge::Step;
use crate::graphs::Graph;
use crate::io::Result;
use crate::space::{Places, Table};

/// The length of the shortest paths to a node, and how many there are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortest {
    /// The distance.
    pub length: u64,
    /// The number of paths. Parallel edges make different paths.
    pub ways: u64,
}

/// Searches breadth first, and gives each node the sum of the ways into it from the level before.
/// This is the form for the rows of `boj12851`.
#[track_caller]
pub fn ways_by_levels<G: Graph>(
    walk: &mut Walk<G>,
    goal: u32,
    add: impl Fn(u64, u64) -> u64,
) -> Option<Shortest> {
    // A rank is a distance plus one, which leaves 0 for a node that is not reached yet.
    let (mut ranks, mut ways) = (Table::<u32>::new(walk.count()), Table::new(walk.count()));
    let (mut level, mut next, mut rank) = (walk.starts.clone(), Vec::new(), 1);
    level.retain(|&start| std::mem::replace(&mut ranks[start], rank) == 0);
    level.iter().for_each(|&start| ways[start] = 1);
    while ranks[goal] == 0 && !level.is_empty() && u64::from(rank) <= walk.limit {
        for from in level.drain(..) {
            let incoming = ways[from];
            walk.graph.steps(&mut walk.space, from, u64::from(rank - 1), |Step { to, .. }| {
                let known = &mut ranks[to];
                if *known == 0 {
                    (*known, ways[to]) = (rank + 1, incoming);
                    next.push(to);
                } else if *known == rank + 1 {
                    ways[to] = add(ways[to], incoming);
                }
            });
        }
        (level, next, rank) = (next, level, rank + 1);
    }
    Some(Shortest { length: u64::from(ranks[goal]).checked_sub(1)?, ways: ways[goal] })
}

/// A free edge may lead into a node that has been left. So this gathers the edges first, and sums the
/// ways in a topological order.
#[track_caller]
pub fn ways_by_sorting<G: Graph>(
    walk: &mut Walk<G>,
    goal: u32,
    add: impl Fn(u64, u64) -> u64,
) -> Result<Option<Shortest>>
where
    G::Cost: Cost<Value = u64>,
{
    let Some((length, edges)) = tight_edges(walk, goal) else { return Ok(None) };
    let edges = edges.into_iter().map(|(from, to, _)| (from, to, Unit));
    let Explored { places, start_count, edges } =
        Explored::of_edges(walk.count(), &walk.starts, edges);
    let mut ways: Vec<u64> = edges.tails().map(|place| u64::from(place < start_count)).collect();
    for place in topological_sort(&edges, |_| ()) {
        let incoming = ways[place as usize];
        if places.number(place) == goal {
            return Ok(Some(Shortest { length, ways: incoming }));
        }
        edges.heads_of(place).for_each(|to| ways[to as usize] = add(ways[to as usize], incoming));
    }
    Err("a cycle of cost 0 makes endlessly many paths".into())
}

/// An edge that leads to its head by a shortest way, as `(from, to, cost)`.
type TightEdge = (u32, u32, u64);

/// The edges of all shortest paths to `goal`, nearest first.
#[track_caller]
pub fn edges_of_shortest_paths<G: Graph>(walk: &mut Walk<G>, goal: u32) -> Option<Vec<TightEdge>>
where
    G::Cost: Cost<Value = u64>,
{
    let (_, mut edges) = tight_edges(walk, goal)?;
    let turned = edges.iter().map(|&(from, to, _)| (to, from, Unit));
    let back = Explored::of_edges(walk.count(), &[goal], turned);
    let mut leading_to_goal = Places::new(back.places.count(), &back.starts());
    explore(&mut &back.edges, &mut leading_to_goal, 0, |_, _| {});
    edges.retain(|&(_, to, _)| back.places.of(to).and_then(|to| leading_to_goal.of(to)).is_some());
    Some(edges)
}

/// The distance to `goal`, and the tight edges from all nodes that are no farther, nearest first.
#[track_caller]
fn tight_edges<G: Graph>(walk: &mut Walk<G>, goal: u32) -> Option<(u64, Vec<TightEdge>)>
where
    G::Cost: Cost<Value = u64>,
{
    let mut search = Dijkstra::<u32>::new(Least::new(walk.count()), &walk.starts);
    let (mut edges, mut length, limit) = (Vec::new(), None, walk.limit);
    let mut keep = |from, step: Step<G::Cost>, order: std::cmp::Ordering| {
        edges.extend(order.is_le().then(|| (from, step.to, step.cost.amount())))
    };
    while let Some((distance, node)) = search.next_node(walk, &mut keep) {
        if distance > length.unwrap_or(limit) {
            break;
        }
        length = length.or((node == goal).then_some(distance));
    }
    let through = |from, cost| search.labels.distance(from)?.checked_add(cost);
    edges.retain(|&(from, to, cost)| search.labels.distance(to) == through(from, cost));
    assert_fits(length?);
    Some((length?, edges))
}
