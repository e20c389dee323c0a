//! The set of nodes that one search has met.

use super::Graph;
use crate::space::Space;
use std::collections::HashSet;
use std::ops::Range;

/// Once searches have taken one step for this many nodes, they have paid for a flag on each.
const SPARSE: u64 = 512;
/// A search that meets one in this many nodes has paid for new flags, and need not clear its own.
const DENSE: usize = 32;
/// In a larger space each search starts afresh, so that small ones never add up to an array.
const MOST_KEPT: u64 = 1 << 26;

/// Making a flag for each node would cost a small search more than its work. So the graph keeps the
/// flags, in which its walls are seen already, and each search clears those that it has set.
pub struct Seen<'g, G: Graph> {
    graph: &'g G,
    marks: Marks,
    /// The nodes that were met while there were no flags.
    few: HashSet<u32>,
}

/// What a graph keeps between searches.
#[derive(Default)]
pub struct Marks {
    flags: Vec<bool>,
    /// The nodes whose flags the last search set, unless they were too many.
    flagged: Vec<u32>,
    steps_without_flags: u64,
}

impl<'g, G: Graph> Seen<'g, G> {
    /// An empty set, on the flags that `graph` has kept.
    pub fn new(graph: &'g G) -> Self {
        let mut marks: Marks =
            graph.spare().lock().map(|mut kept| std::mem::take(&mut *kept)).unwrap_or_default();
        let Marks { flags, flagged, .. } = &mut marks;
        if flagged.len() > flags.len() / DENSE {
            (*flags, *flagged) = Default::default();
        }
        flagged.drain(..).for_each(|node| flags[node as usize] = false);
        Self { graph, marks, few: HashSet::new() }
    }

    /// Adds `node`, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, node: u32) -> bool {
        let Some(flag) = self.marks.flags.get_mut(node as usize) else {
            return self.insert_without_flag(node);
        };
        let is_new = !std::mem::replace(flag, true);
        self.note(&[node][..usize::from(is_new)]);
        is_new
    }

    /// The same for a start, which counts even if it is a wall.
    pub fn insert_start(&mut self, start: u32) -> bool {
        if self.graph.has(start) {
            self.insert(start)
        } else {
            self.few.insert(start)
        }
    }

    /// Takes `numbers` up to the first that is new, and adds that.
    pub fn insert_first(&mut self, numbers: &mut Range<u32>) -> Option<u32> {
        let flags = self.marks.flags.get(numbers.start as usize..).unwrap_or_default();
        numbers.start += flags.iter().position(|&is_seen| !is_seen).unwrap_or(flags.len()) as u32;
        numbers.find(|&number| self.insert(number))
    }

    /// The flags, if every node has one. The caller must [`note`](Self::note) those that it sets.
    pub fn flags(&mut self) -> Option<&mut [bool]> {
        Some(&mut self.marks.flags[..]).filter(|flags| !G::Space::GROWS && !flags.is_empty())
    }

    #[inline]
    pub fn note(&mut self, flagged: &[impl Copy + Into<u32>]) {
        if self.marks.flagged.len() <= self.marks.flags.len() / DENSE {
            self.marks.flagged.extend(flagged.iter().map(|&node| node.into()));
        }
    }

    #[cold]
    fn insert_without_flag(&mut self, node: u32) -> bool {
        if self.marks.flags.is_empty() {
            self.marks.steps_without_flags += 1;
            if self.marks.steps_without_flags < self.graph.space().size() / SPARSE {
                return self.graph.has(node) && self.few.insert(node);
            }
            self.marks.flags = self.graph.walls();
            self.few.clone().into_iter().for_each(|met| _ = self.insert(met));
        }
        if self.marks.flags.len() <= node as usize {
            let Marks { flags, flagged, .. } = &mut self.marks;
            let (has_stopped, length) =
                (flagged.len() > flags.len() / DENSE, 2 * node as usize + 1);
            flags.resize(length, false);
            if has_stopped {
                flagged.resize(length / DENSE + 1, 0);
            }
        }
        self.insert(node)
    }
}

impl<G: Graph> Drop for Seen<'_, G> {
    fn drop(&mut self) {
        // A panic may have come between setting a flag and noting it.
        let is_kept = self.graph.space().size() <= MOST_KEPT && !std::thread::panicking();
        if let (Ok(mut kept), true) = (self.graph.spare().lock(), is_kept) {
            *kept = std::mem::take(&mut self.marks);
        }
    }
}
