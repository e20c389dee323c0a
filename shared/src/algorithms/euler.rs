//! An Euler trail, by Hierholzer's algorithm.

use crate::graphs::adjacency::{Adjacency, OutEdge};

/// The nodes of a walk from one of `starts` that takes each of `edges` once, and that ends where it
/// began if it `is_closed`. Each edge has its index as its label.
pub fn hierholzer(
    size: u32,
    edges: &[(u32, u32, u32)],
    is_two_way: bool,
    starts: &[u32],
    is_closed: bool,
) -> Option<Vec<u32>> {
    let lists = Adjacency::new(size, edges, is_two_way);
    // How much more often each node is left than entered. For two-way edges, only the parity is known.
    let excess = |(node, entries): (u32, u32)| match lists.list_of(node).len() as i64 {
        degree if is_two_way => degree % 2,
        exits => exits - i64::from(entries),
    };
    let excesses: Vec<i64> = lists.tails().zip(lists.in_degrees()).map(excess).collect();
    let is_start: Vec<bool> = match excesses.iter().map(|excess| excess.abs()).sum() {
        0 => {
            lists.tails().map(|node| edges.is_empty() || !lists.list_of(node).is_empty()).collect()
        }
        2 if !is_closed => excesses.iter().map(|&excess| excess == 1).collect(),
        _ => return None,
    };
    let start = *starts.iter().find(|&&start| is_start[start as usize])?;

    // A node joins the trail, from its end, once all its edges are used.
    let (mut is_used, mut cursors) = (vec![false; edges.len()], vec![0; size as usize]);
    let (mut path, mut trail) = (vec![start], Vec::new());
    while let Some(&node) = path.last() {
        match lists.list_of(node).get(cursors[node as usize]) {
            Some(&OutEdge { to, label: index }) => {
                cursors[node as usize] += 1;
                path.extend((!std::mem::replace(&mut is_used[index as usize], true)).then_some(to));
            }
            None => trail.extend(path.pop()),
        }
    }
    trail.reverse();
    // Edges that the start does not reach are left over.
    (trail.len() == edges.len() + 1).then_some(trail)
}
