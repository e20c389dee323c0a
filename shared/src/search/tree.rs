//! A tree that hangs from a root.

use super::Search;
use crate::graph::Graph;
use crate::space::{Numbering, Space};
use crate::traverse::{assert_fits, Cost, Edges, Table};
use std::convert::TryFrom;

/// How many places ahead the edges of a node are brought into the cache.
const LOOKAHEAD: usize = 8;

impl<G: Graph> Search<'_, G> {
    /// The tree that hangs from the start. O(V + E).
    ///
    /// Each further start that is not reached yet is the root of another tree. Where the graph has
    /// cycles, a node hangs from the first that reaches it, breadth first whatever the costs.
    ///
    /// ```
    /// let roads = shared::graph::undirected_weighted(1..=4, [(1, 2, 5), (2, 3, 1), (2, 4, 7)]);
    /// let tree = shared::search(&roads, [1]).rooted_tree();
    /// assert_eq!((tree.parent(3), tree.depth(3), tree.subtree_size(2)), (Some(2), Some(2), 3));
    /// assert_eq!((tree.common_ancestor(3, 4), tree.distance(3, 4)), (Some(2), Some(8)));
    /// assert_eq!(tree.bottom_up().collect::<Vec<_>>(), [4, 3, 2, 1]);
    /// ```
    ///
    /// # Panics
    /// If the search has a limit or timed moves.
    pub fn rooted_tree(mut self) -> RootedTree<G::Space> {
        self.assert_timeless();
        let (mut places, mut members) =
            (Table::<u32>::new(self.node_count()), Vec::<Member>::new());
        let mut lengths: Vec<u64> = Vec::new();
        let mut walked = 0;
        for root in self.take_starts() {
            if places[root] == 0 {
                members.push(Member {
                    number: root,
                    parent: members.len() as u32,
                    depth: 0,
                    size: 1,
                });
                places[root] = members.len() as u32;
                lengths.push(0);
            }
            while let Some(&Member { number, depth, .. }) = members.get(walked) {
                members
                    .get(walked + LOOKAHEAD)
                    .into_iter()
                    .for_each(|next| self.warm_up(next.number));
                self.walk(number, 0, |step| {
                    if step.is_edge && places[step.to] == 0 {
                        members.push(Member {
                            number: step.to,
                            parent: walked as u32,
                            depth: depth + 1,
                            size: 1,
                        });
                        places[step.to] = members.len() as u32;
                        let cost = u64::try_from(G::Cost::weight(step.cost)).unwrap_or(u64::MAX);
                        lengths.push(lengths[walked].saturating_add(cost));
                    }
                });
                walked += 1;
            }
        }
        let chains = heavy_chains(&mut members);
        RootedTree { numbering: self.numbering, places, members, lengths, chains }
    }
}

/// A node of a tree. Its place is its position in breadth-first order.
#[derive(Clone, Copy)]
struct Member {
    number: u32,
    /// The place of its parent, or its own if it is a root.
    parent: u32,
    depth: u32,
    size: u32,
}

/// A way down through the children that hold more than half of their parents' subtrees. Each way
/// up to the root crosses O(log V) chains, since it at least doubles the subtree between two.
#[derive(Clone, Copy)]
struct Chain {
    top: u32,
    /// The parent of `top`.
    above: u32,
}

/// Sums up the sizes, and returns the chain of each place.
fn heavy_chains(members: &mut [Member]) -> Vec<Chain> {
    for place in (0..members.len()).rev() {
        let Member { parent, size, depth, .. } = members[place];
        members[parent as usize].size += if depth > 0 { size } else { 0 };
    }
    let mut chains: Vec<Chain> = Vec::with_capacity(members.len());
    for (place, &Member { parent, size, depth, .. }) in (0..).zip(members.iter()) {
        let is_heavy = depth > 0 && size > members[parent as usize].size / 2;
        chains.push(if is_heavy {
            chains[parent as usize]
        } else {
            Chain { top: place, above: parent }
        });
    }
    chains
}

/// One or more trees on the space `S`, from [`Search::rooted_tree`]. A node that was not reached has
/// no parent, depth or children, and a subtree of size 0.
pub struct RootedTree<S: Space> {
    numbering: S::Numbering,
    /// The place of each node, plus one.
    places: Table<u32>,
    members: Vec<Member>,
    /// The sum of the costs from the root to each place.
    lengths: Vec<u64>,
    chains: Vec<Chain>,
}

impl<S: Space> RootedTree<S> {
    /// The node above `node`, or `None` for a root. O(1).
    pub fn parent(&self, node: S::Node) -> Option<S::Node> {
        let member = self.members[self.place_of(node)?];
        (member.depth > 0).then(|| self.node_at(member.parent as usize))
    }

    /// The nodes just below `node`, in the order of its edges. O(log V), and O(1) for each.
    pub fn children(&self, node: S::Node) -> impl Iterator<Item = S::Node> + '_ {
        let place = self.place_of(node).unwrap_or(usize::MAX);
        // Breadth-first order is the order of the parents' places.
        let first = self.members.partition_point(|member| (member.parent as usize) < place);
        let below =
            self.members[first..].iter().take_while(move |member| member.parent as usize == place);
        below
            .filter(|member| member.depth > 0)
            .map(move |member| self.numbering.node(member.number))
    }

    /// How many edges lie between `node` and its root. O(1).
    pub fn depth(&self, node: S::Node) -> Option<u64> {
        Some(self.members[self.place_of(node)?].depth.into())
    }

    /// How many nodes hang from `node`, itself included. O(1).
    pub fn subtree_size(&self, node: S::Node) -> usize {
        self.place_of(node).map_or(0, |place| self.members[place].size as usize)
    }

    /// All nodes, each after its children. With `.rev()`, each comes before them. O(1) for each.
    pub fn bottom_up(&self) -> impl DoubleEndedIterator<Item = S::Node> + '_ {
        (0..self.members.len()).rev().map(move |place| self.node_at(place))
    }

    /// The lowest node that both `a` and `b` hang from, or are. O(log V).
    pub fn common_ancestor(&self, a: S::Node, b: S::Node) -> Option<S::Node> {
        Some(self.node_at(self.fork(self.place_of(a)?, self.place_of(b)?)?))
    }

    /// The sum of the costs on the way between `a` and `b`. O(log V).
    ///
    /// # Panics
    /// If that or the way from the root to either has a negative cost, or does not fit in 64 bits.
    pub fn distance(&self, a: S::Node, b: S::Node) -> Option<u64> {
        let (a, b) = (self.place_of(a)?, self.place_of(b)?);
        let [a, b, fork] = [a, b, self.fork(a, b)?].map(|place| self.lengths[place]);
        let distance = (a - fork).saturating_add(b - fork);
        assert_fits(distance.max(a).max(b));
        Some(distance)
    }

    /// The later of two tops is not above the other place, so its chain can be left.
    fn fork(&self, mut a: usize, mut b: usize) -> Option<usize> {
        while self.chains[a].top != self.chains[b].top {
            if self.chains[a].top < self.chains[b].top {
                (a, b) = (b, a);
            }
            let Chain { top, above } = self.chains[a];
            a = (above != top).then_some(above as usize)?;
        }
        Some(a.min(b))
    }

    fn place_of(&self, node: S::Node) -> Option<usize> {
        (self.places[self.numbering.number(node)?] as usize).checked_sub(1)
    }

    fn node_at(&self, place: usize) -> S::Node {
        self.numbering.node(self.members[place].number)
    }
}
