//! Flood fills of a whole graph, each of which takes only what the earlier ones left.

use super::edges::{Edges, Step};
use super::queue::Queue;

/// A number that is no node counts as flooded from the start. A step that is no edge leads to
/// such a number, so here steps need no test of their own.
pub struct Flood {
    is_dry: Vec<bool>,
    /// No node below this is dry.
    first_dry: usize,
    queue: Queue<u32>,
}

impl Flood {
    pub fn new(size: u32, is_node: impl Fn(u32) -> bool) -> Self {
        Self { is_dry: (0..size).map(is_node).collect(), first_dry: 0, queue: Queue::new() }
    }

    /// Floods from the least dry node, and returns all that this covers. `watch` sees each step.
    #[inline]
    pub fn fill_next(
        &mut self,
        graph: &mut impl Edges,
        mut watch: impl FnMut(Step),
    ) -> Option<&[u32]> {
        let (is_dry, mut queue) =
            (&mut self.is_dry[..], std::mem::replace(&mut self.queue, Queue::new()));
        self.first_dry += is_dry[self.first_dry..].iter().position(|&is_dry| is_dry)?;
        queue.clear();
        queue.push_if(self.first_dry as u32, std::mem::take(&mut is_dry[self.first_dry]));
        let mut head = 0;
        while let Some(&node) = queue.items().get(head) {
            graph.walk(
                node,
                0,
                #[inline(always)]
                |step| {
                    watch(step);
                    queue.push_if(step.to, std::mem::take(&mut is_dry[step.to as usize]));
                },
            );
            head += 1;
        }
        self.queue = queue;
        Some(self.queue.items())
    }
}
