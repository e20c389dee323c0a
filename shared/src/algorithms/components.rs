//! Connected components: by flooding where edges go both ways, and otherwise by union-find.

use super::breadth_first::expand;
use super::explored::explore;
use super::queue::Queue;
use super::seen::Seen;
use super::union_find::UnionFind;
use super::walk::Walk;
use crate::graphs::kind::Directions;
use crate::graphs::Graph;
use crate::space::Places;
use std::ops::Range;

/// How many nodes a flood expands before it looks again whether its flags have become an array.
const BLOCK: usize = 1 << 10;

/// Visits the nodes of each component, in the order of their first starts. The open nodes among
/// `numbers` are starts too.
#[inline]
#[track_caller]
pub fn each_component<G: Graph>(
    walk: &mut Walk<G>,
    numbers: Range<u32>,
    visit: impl FnMut(&G::Space, &[u32]),
) {
    match walk.graph.directions() {
        Directions::Both => flood(walk, numbers, visit),
        Directions::One | Directions::DeclaredBoth => unite(walk, numbers, visit),
    }
}

/// The form for the row `islands`.
#[inline]
#[track_caller]
fn flood<G: Graph>(
    walk: &mut Walk<G>,
    mut numbers: Range<u32>,
    mut visit: impl FnMut(&G::Space, &[u32]),
) {
    let (mut seen, mut queue) = (Seen::new(walk.graph), Queue::default());
    let mut starts = std::mem::take(&mut walk.starts).into_iter();
    loop {
        let start = starts.find(|&start| seen.insert_start(start));
        let Some(start) = start.or_else(|| insert_first_new(&mut seen, &mut numbers)) else {
            return;
        };
        queue.clear();
        queue.push_if(start, true);
        let mut done = 0;
        while done < queue.items().len() {
            expand(walk, &mut seen, &mut queue, done..done + BLOCK, 0);
            done += BLOCK;
        }
        trace!(report_answer(&walk.space, Mark::Group, queue.items().to_vec()));
        visit(&walk.space, queue.items());
    }
}

/// Takes `numbers` up to the first that is not `seen`, and adds that.
#[inline]
fn insert_first_new(seen: &mut Seen<impl Graph>, numbers: &mut Range<u32>) -> Option<u32> {
    if let Some(flags) = seen.flags() {
        let rest = &flags[numbers.start as usize..numbers.end as usize];
        numbers.start += rest.iter().position(|&is_seen| !is_seen)? as u32;
    }
    numbers.find(|&number| seen.insert(number))
}

#[track_caller]
fn unite<G: Graph>(
    walk: &mut Walk<G>,
    numbers: Range<u32>,
    mut visit: impl FnMut(&G::Space, &[u32]),
) {
    let (mut places, mut sets) = (Places::new(walk.count(), &walk.starts), UnionFind::new(0));
    numbers.filter(|&node| !walk.graph.is_wall(node)).for_each(|node| _ = places.enter(node));
    explore(walk, &mut places, 0, |from, step| _ = sets.unite(from, step.to));
    let (members, mut nodes) = (sets.members(places.count()), Vec::new());
    for set in members.tails() {
        nodes.clear();
        nodes.extend(members.heads_of(set).map(|place| places.number(place)));
        trace!(report_answer(&walk.space, Mark::Group, nodes.clone()));
        visit(&walk.space, &nodes);
    }
}
