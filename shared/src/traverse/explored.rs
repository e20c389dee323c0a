//! A copy of the part of a graph that the starts reach, for questions that walk it many times.

use super::walk::Walk;
use crate::graph::{Adjacency, Arc, Cost, Graph, Step};
use crate::space::Table;
use std::convert::TryFrom;

/// How many places ahead the edges of a node are brought into the cache.
const LOOKAHEAD: usize = 8;

/// It numbers its nodes anew, by their places in breadth-first order. The starts come first.
pub struct Explored<C> {
    /// The number that each place has in the graph itself.
    pub numbers: Vec<u32>,
    pub start_count: u32,
    /// The edges between places.
    pub edges: Adjacency<C>,
}

impl<C: Cost> Explored<C> {
    /// Walks each node that the starts reach, once.
    #[track_caller]
    pub fn new<G: Graph<Cost = C>>(walk: &mut Walk<G>) -> Self {
        let (mut numbers, mut offsets, mut arcs) = (Vec::new(), vec![0], Vec::new());
        // Each place plus one.
        let mut places = Table::<u32>::new(walk.count());
        let mut place_of = |node: u32, numbers: &mut Vec<u32>| {
            let place = &mut places[node];
            if *place == 0 {
                numbers.push(node);
                *place = numbers.len() as u32;
            }
            *place - 1
        };
        walk.starts.iter().for_each(|&start| _ = place_of(start, &mut numbers));
        let start_count = numbers.len() as u32;
        while let Some(&node) = numbers.get(offsets.len() - 1) {
            walk.graph.prefetch(numbers.get(offsets.len() + LOOKAHEAD).copied().unwrap_or(node));
            walk.graph.steps(&mut walk.space, node, 0, |Step { to, cost, .. }| {
                arcs.push(Arc { to: place_of(to, &mut numbers), cost });
            });
            offsets.push(u32::try_from(arcs.len()).expect("too many edges"));
        }
        Self { numbers, start_count, edges: Adjacency { offsets, arcs } }
    }

    pub fn places(&self) -> std::ops::Range<u32> {
        0..self.numbers.len() as u32
    }

    pub fn targets_of(&self, place: u32) -> impl Iterator<Item = u32> + '_ {
        self.edges.arcs_of(place).iter().map(|arc| arc.to)
    }

    /// How many edges lead into each place.
    pub fn entering(&self) -> Vec<u32> {
        let mut counts = vec![0; self.numbers.len()];
        self.edges.arcs.iter().for_each(|arc| counts[arc.to as usize] += 1);
        counts
    }
}
