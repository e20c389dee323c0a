//! Strongly connected components, by Tarjan's algorithm.

use super::depth_first::{depth_first, Turn};
use super::source::EdgeSource;

/// Visits the nodes of each component, in preorder. No edge leads to an earlier component.
#[track_caller]
pub fn each_strong_component<E: EdgeSource>(
    source: &mut E,
    size: u32,
    starts: Vec<u32>,
    mut visit: impl FnMut(&E, &[u32]),
) {
    let (mut nodes, mut firsts) = (Vec::new(), Vec::<u32>::new());
    depth_first(source, size, starts, false, |turn, open| {
        match turn {
            Turn::Leave(here, _) if here.low >= here.rank => {
                firsts.push(nodes.len() as u32);
                nodes.extend(open.close(here.rank));
            }
            _ => {}
        }
        false
    });
    // A component closes only after all that it leads to.
    while let Some(first) = firsts.pop() {
        visit(source, &nodes[first as usize..]);
        nodes.truncate(first as usize);
    }
}
