//! The set of nodes that one breadth-first search has met.

use crate::graphs::shortcuts::Marks;
use crate::graphs::Graph;
use crate::space::{Space, Table, SMALL_ARRAY};
use std::collections::HashSet;

/// Making a flag for each node would cost a small search more than its work. So the graph keeps the
/// flags, in which its walls count as seen, and each search clears those that the last one set.
pub struct Seen<'g, G: Graph> {
    graph: &'g G,
    marks: Marks,
    /// A search that sets more flags than this has paid for new ones, so they are not kept.
    most_flagged: usize,
    starts_on_walls: HashSet<u32>,
}

impl<'g, G: Graph> Seen<'g, G> {
    /// An empty set, on the flags that `graph` has kept.
    pub fn new(graph: &'g G) -> Self {
        let size = graph.space().size() as usize;
        let kept = graph.marks().lock().ok().and_then(|mut kept| kept.take());
        let mut marks =
            kept.unwrap_or(Marks { flags: Table::new(size as u32), ..Marks::default() });
        for node in marks.flagged.drain(..) {
            marks.flags[node] = false;
        }
        // In a larger space, small searches must not add up to an array.
        let most_flagged = if size <= SMALL_ARRAY { size / 32 } else { 0 };
        Self { graph, marks, most_flagged, starts_on_walls: HashSet::new() }
    }

    /// Adds `node`, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, node: u32) -> bool {
        let is_new =
            !self.graph.is_wall(node) && !std::mem::replace(&mut self.marks.flags[node], true);
        self.note(&[node][..usize::from(is_new)]);
        is_new
    }

    /// The same for a start, which counts even if it is a wall.
    pub fn insert_start(&mut self, start: u32) -> bool {
        self.insert(start) || self.graph.is_wall(start) && self.starts_on_walls.insert(start)
    }

    /// The flags, if every node has one. The caller must [`note`](Self::note) those that it sets.
    #[inline]
    pub fn flags(&mut self) -> Option<&mut [bool]> {
        let flags = self.marks.flags.as_array().filter(|_| !G::Space::GROWS)?;
        if !std::mem::replace(&mut self.marks.has_walls, true) {
            self.graph.flag_walls(flags);
        }
        Some(flags)
    }

    #[inline]
    pub fn note(&mut self, flagged: &[impl Copy + Into<u32>]) {
        if self.marks.flagged.len() <= self.most_flagged {
            self.marks.flagged.extend(flagged.iter().map(|&node| node.into()));
        }
    }
}

impl<G: Graph> Drop for Seen<'_, G> {
    fn drop(&mut self) {
        // A panic may have come between setting a flag and noting it.
        let is_kept = self.marks.flagged.len() <= self.most_flagged && !std::thread::panicking();
        if let (Ok(mut kept), true) = (self.graph.marks().lock(), is_kept) {
            *kept = Some(std::mem::take(&mut self.marks));
        }
    }
}
