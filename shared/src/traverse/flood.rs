//! Flood fills that share their marks, so that each takes only what the earlier ones left.

use super::edges::Edges;
use super::queue::Queue;
use super::seen::Seen;

pub struct Flood {
    seen: Seen,
    queue: Queue<u32>,
}

impl Flood {
    pub fn new(size: u32) -> Self {
        Self { seen: Seen::new(size), queue: Queue::new() }
    }

    #[inline]
    pub fn is_dry(&self, node: u32) -> bool {
        !self.seen.contains(node)
    }

    /// The nodes that `start` reaches over dry ones, breadth first. They are dry no more.
    #[inline]
    pub fn fill_from(&mut self, graph: &mut impl Edges, start: u32) -> &[u32] {
        let Self { seen, queue } = self;
        queue.clear();
        queue.push_if(start, seen.insert(start));
        let mut head = 0;
        while let Some(&node) = queue.items().get(head) {
            graph.walk(
                node,
                0,
                #[inline(always)]
                |step| queue.push_if(step.to, seen.insert_if(step.to, step.is_edge)),
            );
            head += 1;
        }
        queue.items()
    }
}
