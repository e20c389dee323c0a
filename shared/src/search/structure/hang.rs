//! Hangs a graph from its roots, and checks that it is a tree.

use crate::graph::{edge_name, Arc, Graph};
use crate::traverse::{Explored, Walk};

/// A node of a tree. Its place is its position in breadth-first order.
#[derive(Clone, Copy)]
pub struct Member {
    pub number: u32,
    /// The place of its parent, or its own if it is a root.
    pub parent: u32,
    pub depth: u32,
    pub size: u32,
}

/// The nodes in breadth-first order, each with a size of 1, and the costs down to each and back.
/// The starts that no edge enters go first.
#[track_caller]
pub fn hang<G: Graph>(walk: &mut Walk<G>) -> (Vec<Member>, Vec<[G::Cost; 2]>) {
    let graph = Explored::new(walk);
    let mut roots: Vec<u32> = (0..graph.start_count).collect();
    if !walk.graph.is_two_way() {
        let entering = graph.entering();
        roots.sort_by_key(|&root| entering[root as usize] > 0);
    }
    // Until the end, a member's number is the one that it has in the copy.
    let (mut members, mut costs) = (Vec::<Member>::with_capacity(graph.numbers.len()), Vec::new());
    let (mut is_hung, mut walked) = (vec![false; graph.numbers.len()], 0);
    for root in roots {
        if !std::mem::replace(&mut is_hung[root as usize], true) {
            members.push(Member { number: root, parent: walked as u32, depth: 0, size: 1 });
            costs.push(Default::default());
        }
        while let Some(&Member { number, parent, depth, .. }) = members.get(walked) {
            let mut above = (depth > 0).then_some(members[parent as usize].number);
            for &Arc { to, cost } in graph.edges.arcs_of(number) {
                if !std::mem::replace(&mut is_hung[to as usize], true) {
                    members.push(Member {
                        number: to,
                        parent: walked as u32,
                        depth: depth + 1,
                        size: 1,
                    });
                    costs.push([cost; 2]);
                } else if above == Some(to) {
                    (costs[walked][1], above) = (cost, None);
                } else {
                    let [from, to] = [number, to].map(|place| graph.numbers[place as usize]);
                    panic!(
                        "this is no tree: {} leads to a node that has its place already. \
                         For the tree of shortest paths, ask `paths`",
                        edge_name(&walk.space, from, to)
                    );
                }
            }
            walked += 1;
        }
    }
    members.iter_mut().for_each(|member| member.number = graph.numbers[member.number as usize]);
    (members, costs)
}
