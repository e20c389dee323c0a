//! A value for each node. Its cost follows the nodes written, and not the size of the space.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

/// Once one in this many nodes has been written, that work has paid for an array of them all.
const SPARSE: usize = 256;

/// It starts as a map and turns into an array. An entry that was never written is the default.
pub struct Table<T> {
    size: usize,
    few: BTreeMap<u32, T>,
    all: Vec<T>,
    blank: T,
}

impl<T: Copy + Default> Table<T> {
    /// A table for `size` nodes. It grows by itself for more.
    pub fn new(size: u32) -> Self {
        Self { size: size as usize, few: BTreeMap::new(), all: Vec::new(), blank: T::default() }
    }

    /// All entries that were written and maybe some blank ones, by ascending node.
    pub fn entries(&self) -> impl Iterator<Item = (u32, T)> + '_ {
        let few = self.few.iter().map(|(&node, &value)| (node, value));
        few.chain(self.all.iter().enumerate().map(|(node, &value)| (node as u32, value)))
    }

    #[cold]
    fn get_outside_array(&self, node: u32) -> &T {
        self.few.get(&node).unwrap_or(&self.blank)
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

impl<T: Copy + Default> Index<u32> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, node: u32) -> &T {
        self.all.get(node as usize).unwrap_or_else(|| self.get_outside_array(node))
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
