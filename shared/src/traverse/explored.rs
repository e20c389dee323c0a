//! A copy of the part of a graph that some starts reach, for questions that walk it many times.

use super::edges::{Edges, Step};
use super::table::Table;

/// It numbers its nodes anew, by their places in breadth-first order.
pub struct Explored {
    /// The number that each place has in the graph itself.
    pub numbers: Vec<u32>,
    /// The edges of place `i` lead to `targets[offsets[i]..offsets[i + 1]]`.
    offsets: Vec<usize>,
    targets: Vec<u32>,
}

impl Explored {
    /// Walks each node that `starts` reach, once. `note` gets the cost of each edge in turn.
    pub fn new(graph: &mut impl Edges, starts: &[u32], mut note: impl FnMut(u64)) -> Self {
        let (mut numbers, mut offsets, mut targets) = (Vec::new(), vec![0], Vec::new());
        // Each place plus one.
        let mut places = Table::<u32>::new(graph.node_count());
        let mut place_of = |node: u32, numbers: &mut Vec<u32>| {
            if places[node] == 0 {
                numbers.push(node);
                places[node] = numbers.len() as u32;
            }
            places[node] - 1
        };
        for &start in starts {
            place_of(start, &mut numbers);
        }
        while let Some(&node) = numbers.get(offsets.len() - 1) {
            graph.walk(node, 0, |step| {
                if step.is_edge {
                    targets.push(place_of(step.to, &mut numbers));
                    note(step.cost);
                }
            });
            offsets.push(targets.len());
        }
        Self { numbers, offsets, targets }
    }

    pub fn places(&self) -> std::ops::Range<u32> {
        0..self.numbers.len() as u32
    }

    /// Where the edges of a place come among all edges.
    pub fn positions_of(&self, place: u32) -> std::ops::Range<usize> {
        self.offsets[place as usize]..self.offsets[place as usize + 1]
    }

    pub fn targets_of(&self, place: u32) -> &[u32] {
        &self.targets[self.positions_of(place)]
    }
}

impl Edges for Explored {
    fn node_count(&self) -> u32 {
        self.numbers.len() as u32
    }

    fn walk(&mut self, from: u32, _: u64, mut visit: impl FnMut(Step)) {
        for (index, &to) in self.targets_of(from).iter().enumerate() {
            visit(Step::edge(to, 1, index));
        }
    }
}
