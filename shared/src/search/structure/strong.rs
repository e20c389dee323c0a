//! Strongly connected components, by the path-based algorithm.

use super::Components;
use crate::graph::{Graph, Is, Node, Timeless};
use crate::search::Search;
use crate::space::{Space, Table};
use crate::traverse::{depth_first, Turn, Walk};

impl<G: Graph, S: 'static, T: Is<Timeless>> Search<'_, G, S, T> {
    /// The largest groups of nodes that can all reach each other. O(V + E).
    ///
    /// They come in a topological order: no edge leads to an earlier group. Within a group, nodes
    /// come in the order of [`preorder`](Self::preorder).
    ///
    /// ```
    /// let roads = shared::graph::directed(1..=3, [(1, 2), (2, 1), (3, 2)]);
    /// assert_eq!(shared::search_all(&roads).strong_components(), [vec![3], vec![1, 2]]);
    /// assert_eq!(shared::search_all(&roads).label_strong_components().of(2), Some(1));
    /// ```
    #[track_caller]
    pub fn strong_components(self) -> Vec<Vec<Node<G>>> {
        let mut walk = self.for_structure();
        let (nodes, sizes) = strong_parts(&mut walk);
        let mut nodes = nodes.into_iter().map(|node| walk.space.node(node));
        sizes.into_iter().map(|size| nodes.by_ref().take(size).collect()).collect()
    }

    /// The same groups by their numbers: the component of each node, and the size of each.
    #[track_caller]
    pub fn label_strong_components(self) -> Components<G::Space> {
        let mut walk = self.for_structure();
        let (nodes, sizes) = strong_parts(&mut walk);
        let (mut nodes, mut labels) = (nodes.into_iter(), Table::new(walk.count()));
        for (label, &size) in (1..).zip(&sizes) {
            nodes.by_ref().take(size).for_each(|node| labels[node] = label);
        }
        Components { space: walk.space, labels, sizes }
    }
}

/// The nodes of all components end to end, and the size of each.
#[track_caller]
fn strong_parts<G: Graph>(walk: &mut Walk<G>) -> (Vec<u32>, Vec<usize>) {
    // The nodes that have no component yet, and for each its position there plus one.
    let (mut open, mut heights) = (Vec::new(), Table::<u32>::new(walk.count()));
    // The heights at which the open nodes part into groups that no cycle is known to join.
    let mut borders: Vec<u32> = Vec::new();
    let (mut closed, mut sizes) = (Vec::new(), Vec::new());
    depth_first(walk, |turn| {
        match turn {
            Turn::Enter(node) => {
                open.push(node);
                heights[node] = open.len() as u32;
                borders.push(open.len() as u32);
            }
            Turn::Meet(node) => {
                while borders.last().is_some_and(|&border| (1..border).contains(&heights[node])) {
                    borders.pop();
                }
            }
            Turn::Leave(node) if borders.last() == Some(&heights[node]) => {
                borders.pop();
                let group = open.drain(heights[node] as usize - 1..);
                sizes.push(group.len());
                closed.extend(group.rev().inspect(|&member| heights[member] = 0));
            }
            Turn::Leave(_) => {}
        }
        false
    });
    // A component closes only after all that it leads to.
    closed.reverse();
    sizes.reverse();
    (closed, sizes)
}
