//! A value for each node. Its cost follows the nodes written, and not the size of the space.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};

/// Once one in this many nodes has been written, that work has paid for an array of them all.
const SPARSE: usize = 256;

/// A map that turns into an array. An entry that was never written is the default.
pub struct Table<T> {
    size: usize,
    few: HashMap<u32, T>,
    all: Vec<T>,
    blank: T,
}

impl<T: Copy + Default> Table<T> {
    /// A table for `size` nodes, which grows by itself for more.
    pub fn new(size: u32) -> Self {
        Self { size: size as usize, few: HashMap::new(), all: Vec::new(), blank: T::default() }
    }

    /// All entries that were written and maybe some blank ones, by ascending node.
    pub fn entries(&self) -> impl Iterator<Item = (u32, T)> + '_ {
        let mut few: Vec<_> = self.few.iter().map(|(&node, &value)| (node, value)).collect();
        few.sort_unstable_by_key(|&(node, _)| node);
        few.into_iter()
            .chain(self.all.iter().enumerate().map(|(node, &value)| (node as u32, value)))
    }

    #[cold]
    fn entry_outside_array(&mut self, node: u32) -> &mut T {
        if self.all.is_empty() {
            if self.few.len() < self.size / SPARSE {
                return self.few.entry(node).or_default();
            }
            self.all = vec![self.blank; self.size.max(1)];
            std::mem::take(&mut self.few).into_iter().for_each(|(node, value)| self[node] = value);
        }
        self.all.resize(self.all.len().max(node as usize + 1), self.blank);
        &mut self.all[node as usize]
    }
}

impl<T> Index<u32> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, node: u32) -> &T {
        self.all.get(node as usize).or_else(|| self.few.get(&node)).unwrap_or(&self.blank)
    }
}

impl<T: Copy + Default> IndexMut<u32> for Table<T> {
    #[inline]
    fn index_mut(&mut self, node: u32) -> &mut T {
        if node as usize >= self.all.len() {
            return self.entry_outside_array(node);
        }
        &mut self.all[node as usize]
    }
}
