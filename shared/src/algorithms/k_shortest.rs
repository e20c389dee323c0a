//! The k shortest walks to each node: Dijkstra's algorithm, with k labels for a node.

use super::dijkstra::{assert_fits, Dijkstra, Labels};
use super::source::EdgeSource;
use super::walk::Walk;
use crate::graphs::cost::Cost;
use crate::graphs::edge::Step;
use crate::graphs::Graph;
use crate::space::Places;
use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// The nodes within the limit, and for each place the lengths of its walks, ascending.
#[track_caller]
pub fn k_shortest<G: Graph>(walk: &mut Walk<G>, k: usize) -> (Places, Vec<Vec<u64>>)
where
    G::Cost: Cost<Value = u64>,
{
    let places = Places::new(walk.count(), &walk.starts);
    let starts = places.numbers.clone();
    let labels = KLeast { k, limit: walk.limit, places, nodes: Vec::new() };
    let mut search = Dijkstra::<u32, _>::new(labels, &starts);
    let mut source = Remembered { places: Places::new(walk.count(), &[]), walk, lists: Vec::new() };
    while let Some((length, _)) = search.next_node(&mut source, |_, _, _| {}) {
        assert_fits(length);
    }
    let KLeast { places, nodes, .. } = search.labels;
    (places, nodes.into_iter().map(|(least, _)| least.into_sorted_vec()).collect())
}

struct KLeast {
    k: usize,
    limit: u64,
    places: Places,
    /// For each place, the k least lengths so far, and how often it has come off the heap.
    nodes: Vec<(BinaryHeap<u64>, usize)>,
}

impl KLeast {
    fn node(&mut self, number: u32) -> &mut (BinaryHeap<u64>, usize) {
        let place = self.places.enter(number);
        self.nodes.resize_with(self.places.numbers.len(), Default::default);
        &mut self.nodes[place as usize]
    }
}

impl Labels for KLeast {
    fn relax(&mut self, node: u32, length: u64) -> Ordering {
        if length > self.limit {
            return Ordering::Greater;
        }
        let (k, (least, _)) = (self.k, self.node(node));
        if least.len() == k {
            if least.peek() <= Some(&length) {
                return Ordering::Greater;
            }
            least.pop();
        }
        least.push(length);
        Ordering::Less
    }

    fn is_due(&mut self, node: u32, _: u64) -> bool {
        let (k, (_, visits)) = (self.k, self.node(node));
        *visits += 1;
        *visits <= k
    }
}

/// A walk that keeps the edges of each node, so that a closure is called once for it.
struct Remembered<'w, 'g, G: Graph> {
    walk: &'w mut Walk<'g, G>,
    places: Places,
    lists: Vec<Vec<(u32, G::Cost)>>,
}

impl<G: Graph> EdgeSource for Remembered<'_, '_, G> {
    type Cost = G::Cost;

    fn edges_from(&mut self, from: u32, distance: u64, mut visit: impl FnMut(Step<G::Cost>)) {
        let place = self.places.enter(from) as usize;
        if place == self.lists.len() {
            let mut list = Vec::new();
            self.walk.edges_from(from, distance, |step| list.push((step.to, step.cost)));
            self.lists.push(list);
        }
        for (position, &(to, cost)) in self.lists[place].iter().enumerate() {
            visit(Step { to, cost, position });
        }
    }
}
