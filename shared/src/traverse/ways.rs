//! All shortest paths to a goal: their number, and their edges.

use super::frontier::{assert_fits, Frontier};
use super::walk::{Arrival, Walk};
use crate::graph::{Cost, Graph, Step};
use crate::io::Result;
use crate::space::Table;

/// The length of the shortest paths to a node, and how many there are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortest {
    /// The distance.
    pub length: u64,
    /// The number of paths. Parallel edges make different paths.
    pub ways: u64,
}

/// Searches breadth first, and gives each node the sum of the ways into it from the level before.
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

/// A free edge may lead into a node that has been walked. So this gathers the edges first, and a
/// node passes on its ways once no edge into it is awaited.
#[track_caller]
pub fn ways_by_sorting<G: Graph>(
    walk: &mut Walk<G>,
    goal: u32,
    add: impl Fn(u64, u64) -> u64,
) -> Result<Option<Shortest>>
where
    G::Cost: Cost<Value = u64>,
{
    let Some((length, mut edges)) = tight_edges(walk, goal) else { return Ok(None) };
    edges.sort_unstable_by_key(|&(from, ..)| from);
    let (mut awaited, mut ways) = (Table::<u64>::new(walk.count()), Table::new(walk.count()));
    edges.iter().for_each(|&(_, to, _)| awaited[to] += 1);
    let mut ready = walk.starts.clone();
    ready.retain(|&start| std::mem::replace(&mut ways[start], 1) == 0 && awaited[start] == 0);
    while let Some(node) = ready.pop() {
        let onward = &edges[edges.partition_point(|&(from, ..)| from < node)..];
        for &(_, to, _) in onward.iter().take_while(|&&(from, ..)| from == node) {
            ways[to] = add(ways[to], ways[node]);
            awaited[to] -= 1;
            ready.extend((awaited[to] == 0).then_some(to));
        }
    }
    if awaited[goal] > 0 {
        return Err("a cycle of cost 0 makes endlessly many paths".into());
    }
    Ok(Some(Shortest { length, ways: ways[goal] }))
}

/// An edge that leads to its end by a shortest way, as `(from, to, cost)`.
type TightEdge = (u32, u32, u64);

/// The distance to `goal`, and the tight edges from all nodes that are no farther, nearest first.
#[track_caller]
pub fn tight_edges<G: Graph>(walk: &mut Walk<G>, goal: u32) -> Option<(u64, Vec<TightEdge>)>
where
    G::Cost: Cost<Value = u64>,
{
    let (mut frontier, mut edges) = (Frontier::new(walk.count(), &walk.starts), Vec::new());
    while let Some((distance, node)) = frontier.take_nearest(|_| {}) {
        if distance > frontier.known_distance(goal).unwrap_or(u64::MAX).min(walk.limit) {
            break;
        }
        walk.graph.steps(&mut walk.space, node, distance, |step| {
            let cost = step.cost.amount();
            frontier.relax(Arrival::by_step(node, step), distance, cost);
            if frontier.known_distance(step.to) == distance.checked_add(cost) {
                edges.push((node, step.to, cost));
            }
        });
    }
    let through = |from, cost| frontier.known_distance(from)?.checked_add(cost);
    edges.retain(|&(from, to, cost)| frontier.known_distance(to) == through(from, cost));
    let length = frontier.known_distance(goal).filter(|&length| length <= walk.limit)?;
    assert_fits(length);
    Some((length, edges))
}
