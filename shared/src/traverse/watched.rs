//! Lets a question see the edges that a traversal walks, so that none has to be walked again.

use super::edges::{Edges, Step};

/// A graph, and what to call with each of its edges: the node that it leaves, and the step.
pub struct Watched<'e, E, F>(pub &'e mut E, pub F);

impl<E: Edges, F: FnMut(u32, Step)> Edges for Watched<'_, E, F> {
    fn size(&self) -> u32 {
        self.0.size()
    }

    #[inline]
    fn walk(&mut self, from: u32, distance: u64, mut visit: impl FnMut(Step)) {
        let Self(graph, watch) = self;
        graph.walk(
            from,
            distance,
            #[inline(always)]
            |step| {
                if step.is_edge {
                    watch(from, step);
                }
                visit(step);
            },
        );
    }
}
