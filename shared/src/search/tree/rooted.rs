//! Trees that hang from their roots: parents, depths, common ancestors and distances.

use crate::algorithms::heavy_chains::HeavyChains;
use crate::algorithms::heavy_order::HeavyOrder;
use crate::algorithms::rooting::{root, Rooted};
use crate::graphs::cost::Cost;
use crate::graphs::kind::{Is, Timeless};
use crate::graphs::Graph;
use crate::integer::{wide, Integer};
use crate::search::Search;
use crate::space::{Places, Space};
use std::fmt;
use std::sync::OnceLock;

impl<G: Graph, S, T: Is<Timeless>> Search<'_, G, S, T> {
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
        let Rooted { places, parents, costs } = root(&mut walk);
        let chains = HeavyChains::new(&parents);
        let (lengths, order) = Default::default();
        RootedTree { space: walk.space, places, parents, costs, chains, lengths, order }
    }
}

/// One or more trees on the space `S`, from [`Search::rooted_tree`]. A node that was not reached has
/// no parent, depth or children, and a subtree of size 0.
pub struct RootedTree<S, C> {
    pub(super) space: S,
    /// In breadth-first order.
    pub(super) places: Places,
    pub(super) parents: Vec<u32>,
    /// What the edge down to each place costs, and the edge back up.
    pub(super) costs: Vec<[C; 2]>,
    pub(super) chains: HeavyChains,
    /// The sums of the costs as far as the root, once a distance has been asked.
    lengths: OnceLock<Vec<[i128; 2]>>,
    /// The positions, once a question has needed them.
    pub(super) order: OnceLock<HeavyOrder>,
}

impl<S: Space, C: Cost> RootedTree<S, C> {
    /// The node above `node`, or `None` for a root. O(1).
    #[track_caller]
    pub fn parent(&self, node: S::Node) -> Option<S::Node> {
        self.parent_of(self.place_of(&node)?).map(|parent| self.node_of(parent))
    }

    /// The nodes just below `node`, in the order of its edges. O(log V), and O(1) for each.
    #[track_caller]
    pub fn children(&self, node: S::Node) -> impl Iterator<Item = S::Node> + '_ {
        let place = self.place_of(&node).unwrap_or(usize::MAX);
        // Breadth-first order is the order of the parents' places.
        let first = self.parents.partition_point(|&parent| (parent as usize) < place);
        let below = (first..self.parents.len())
            .take_while(move |&child| self.parents[child] as usize == place);
        below.filter(move |&child| child != place).map(move |child| self.node_of(child))
    }

    /// How many edges lie between `node` and its root. O(1).
    #[track_caller]
    pub fn depth(&self, node: S::Node) -> Option<u64> {
        Some(self.chains.depths[self.place_of(&node)?].into())
    }

    /// How many nodes hang from `node`, itself included. O(1).
    #[track_caller]
    pub fn subtree_size(&self, node: S::Node) -> usize {
        self.place_of(&node).map_or(0, |place| self.chains.sizes[place] as usize)
    }

    /// All nodes, each after its children. With `.rev()`, each comes before them. O(1) for each.
    pub fn bottom_up(&self) -> impl DoubleEndedIterator<Item = S::Node> + '_ {
        (0..self.parents.len()).rev().map(move |place| self.node_of(place))
    }

    /// The lowest node that both `a` and `b` hang from, or are. O(log V).
    #[track_caller]
    pub fn common_ancestor(&self, a: S::Node, b: S::Node) -> Option<S::Node> {
        Some(
            self.node_of(
                self.chains.lowest_common_ancestor(self.place_of(&a)?, self.place_of(&b)?)?,
            ),
        )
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
        self.length_of(self.place_of(&a)?, self.place_of(&b)?)
    }

    #[track_caller]
    pub(super) fn length_of(&self, a: usize, b: usize) -> Option<C::Value>
    where
        C::Value: Integer,
    {
        let lengths = self.lengths.get_or_init(|| self.sum_costs());
        let ([_, up], [down, _], [fork_down, fork_up]) =
            (lengths[a], lengths[b], lengths[self.chains.lowest_common_ancestor(a, b)?]);
        Some(as_distance(up - fork_up + down - fork_down))
    }

    fn sum_costs(&self) -> Vec<[i128; 2]>
    where
        C::Value: Integer,
    {
        let mut lengths = vec![[0; 2]; self.costs.len()];
        for (place, costs) in self.costs.iter().enumerate() {
            if let Some(above) = self.parent_of(place).map(|parent| lengths[parent]) {
                lengths[place] = [0, 1].map(|way| above[way] + wide(costs[way].amount()));
            }
        }
        lengths
    }

    /// The edge between two places that are neighbours, with its cost in that direction.
    pub(super) fn edge(&self, from: usize, to: usize) -> (S::Node, S::Node, C::Value) {
        let cost = if from < to { self.costs[to][0] } else { self.costs[from][1] };
        (self.node_of(from), self.node_of(to), cost.amount())
    }

    pub(super) fn parent_of(&self, place: usize) -> Option<usize> {
        Some(self.parents[place] as usize).filter(|&parent| parent != place)
    }

    #[track_caller]
    pub(super) fn place_of(&self, node: &S::Node) -> Option<usize> {
        self.places.of_node(&self.space, node)
    }

    #[inline]
    #[track_caller]
    pub(super) fn place_in_tree(&self, node: &S::Node) -> usize {
        self.places.reached(&self.space, node)
    }

    pub(super) fn node_of(&self, place: usize) -> S::Node {
        self.space.node(self.places.numbers[place])
    }
}

#[track_caller]
pub fn as_distance<D: Integer>(sum: i128) -> D {
    let Ok(distance) = D::try_from(sum) else { panic!("a distance does not fit in 64 bits") };
    distance
}

/// Each node with its children, from the top down.
impl<S: Space, C: Cost> fmt::Debug for RootedTree<S, C>
where
    S::Node: fmt::Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let children = |place| self.children(self.node_of(place)).collect::<Vec<_>>();
        let nodes = (0..self.parents.len()).map(|place| (self.node_of(place), children(place)));
        formatter.debug_map().entries(nodes).finish()
    }
}
