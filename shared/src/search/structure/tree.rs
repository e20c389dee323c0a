//! What a tree that hangs from a root can be asked.

use super::hang::{hang, Member};
use crate::graph::{Cost, Graph, Is, Timeless};
use crate::integer::{wide, Integer};
use crate::search::Search;
use crate::space::{look_up, Space, Table};
use std::convert::TryFrom;
use std::sync::OnceLock;

impl<G: Graph, S: 'static, T: Is<Timeless>> Search<'_, G, S, T> {
    /// The tree that hangs from the start. O(V + E).
    ///
    /// Of several starts, or after [`search_all`](crate::search_all()), those that no edge enters
    /// are roots. So is each other that is not reached by its turn.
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
    /// If it is no tree: each edge must lead down to a child, or be the one edge back to a parent.
    #[track_caller]
    pub fn rooted_tree(self) -> RootedTree<G::Space, G::Cost> {
        let mut walk = self.for_structure();
        let (mut members, costs) = hang(&mut walk);
        let mut places = Table::new(walk.count());
        (1..).zip(&members).for_each(|(place, member)| places[member.number] = place);
        let chains = heavy_chains(&mut members);
        RootedTree { space: walk.space, places, members, costs, lengths: OnceLock::new(), chains }
    }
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
pub struct RootedTree<S, C> {
    space: S,
    /// The place of each node, plus one.
    places: Table<u32>,
    members: Vec<Member>,
    /// What the edge down to each place costs, and the edge back up.
    costs: Vec<[C; 2]>,
    /// The sums of those as far as the root, once a distance has been asked.
    lengths: OnceLock<Vec<[i128; 2]>>,
    chains: Vec<Chain>,
}

impl<S: Space, C: Cost> RootedTree<S, C> {
    /// The node above `node`, or `None` for a root. O(1).
    #[track_caller]
    pub fn parent(&self, node: S::Node) -> Option<S::Node> {
        let member = self.members[self.place_of(node)?];
        (member.depth > 0).then(|| self.node_at(member.parent as usize))
    }

    /// The nodes just below `node`, in the order of its edges. O(log V), and O(1) for each.
    #[track_caller]
    pub fn children(&self, node: S::Node) -> impl Iterator<Item = S::Node> + '_ {
        let place = self.place_of(node).unwrap_or(usize::MAX);
        // Breadth-first order is the order of the parents' places.
        let first = self.members.partition_point(|member| (member.parent as usize) < place);
        let below =
            self.members[first..].iter().take_while(move |member| member.parent as usize == place);
        below.filter(|member| member.depth > 0).map(move |member| self.space.node(member.number))
    }

    /// How many edges lie between `node` and its root. O(1).
    #[track_caller]
    pub fn depth(&self, node: S::Node) -> Option<u64> {
        Some(self.members[self.place_of(node)?].depth.into())
    }

    /// How many nodes hang from `node`, itself included. O(1).
    #[track_caller]
    pub fn subtree_size(&self, node: S::Node) -> usize {
        self.place_of(node).map_or(0, |place| self.members[place].size as usize)
    }

    /// All nodes, each after its children. With `.rev()`, each comes before them. O(1) for each.
    pub fn bottom_up(&self) -> impl DoubleEndedIterator<Item = S::Node> + '_ {
        (0..self.members.len()).rev().map(move |place| self.node_at(place))
    }

    /// The lowest node that both `a` and `b` hang from, or are. O(log V).
    #[track_caller]
    pub fn common_ancestor(&self, a: S::Node, b: S::Node) -> Option<S::Node> {
        Some(self.node_at(self.fork(self.place_of(a)?, self.place_of(b)?)?))
    }

    /// The sum of the costs on the way from `a` to `b`. O(log V).
    ///
    /// Going up, an edge costs what the edge back does, or the same if there is none.
    ///
    /// # Panics
    /// If the sum does not fit in 64 bits.
    #[track_caller]
    pub fn distance(&self, a: S::Node, b: S::Node) -> Option<C::Value>
    where
        C::Value: Integer,
    {
        let (a, b, lengths) =
            (self.place_of(a)?, self.place_of(b)?, self.lengths.get_or_init(|| self.sum_costs()));
        let ([_, up], [down, _], [fork_down, fork_up]) =
            (lengths[a], lengths[b], lengths[self.fork(a, b)?]);
        let distance = C::Value::try_from(up - fork_up + down - fork_down).ok();
        Some(distance.expect("a distance does not fit in 64 bits"))
    }

    fn sum_costs(&self) -> Vec<[i128; 2]>
    where
        C::Value: Integer,
    {
        let mut lengths = vec![[0; 2]; self.costs.len()];
        for (place, member) in
            self.members.iter().enumerate().filter(|(_, member)| member.depth > 0)
        {
            let (above, costs) = (lengths[member.parent as usize], self.costs[place]);
            lengths[place] = [0, 1].map(|way| above[way] + wide(costs[way].amount()));
        }
        lengths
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

    #[track_caller]
    fn place_of(&self, node: S::Node) -> Option<usize> {
        (self.places[look_up(&self.space, &node)?] as usize).checked_sub(1)
    }

    fn node_at(&self, place: usize) -> S::Node {
        self.space.node(self.members[place].number)
    }
}
