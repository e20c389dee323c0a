//! A value for each node, and the one rule for when such storage is sparse.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};

/// An array of up to this many bytes is no threat to a memory limit.
pub const SMALL_ARRAY: usize = 16 << 20;

/// The bytes of the largest array that may replace a map of so many entries.
///
/// A small array must only be worth its time, and one entry of a map takes as long as clearing 1 KB.
/// Beyond that, it may take about twice the memory of the map.
fn affordable_bytes(entries: usize) -> usize {
    (1024 * entries).min(SMALL_ARRAY) + 32 * entries
}

/// A map that turns into an array. An entry that was never written is the default.
#[derive(Clone, Default)]
pub struct Table<T> {
    size: usize,
    few: HashMap<u32, T>,
    all: Vec<T>,
    blank: T,
}

impl<T: Copy + Default> Table<T> {
    /// A table for `size` nodes, which grows by itself for more.
    pub fn new(size: u32) -> Self {
        Self { size: size as usize, ..Self::default() }
    }

    /// All entries that were written and maybe some blank ones, by ascending node.
    pub fn entries(&self) -> impl Iterator<Item = (u32, T)> + '_ {
        let mut few: Vec<_> = self.few.iter().map(|(&node, &value)| (node, value)).collect();
        few.sort_unstable_by_key(|&(node, _)| node);
        few.into_iter()
            .chain(self.all.iter().enumerate().map(|(node, &value)| (node as u32, value)))
    }

    /// The array, once there is one.
    pub fn as_array(&mut self) -> Option<&mut [T]> {
        Some(&mut self.all[..]).filter(|all| !all.is_empty())
    }

    #[cold]
    fn entry_outside_array(&mut self, node: u32) -> &mut T {
        if self.all.is_empty() {
            if self.size * std::mem::size_of::<T>() > affordable_bytes(self.few.len() + 1) {
                return self.few.entry(node).or_default();
            }
            self.all = vec![self.blank; self.size.max(1)];
            std::mem::take(&mut self.few).into_iter().for_each(|(node, value)| self[node] = value);
        }
        if node as usize >= self.all.len() {
            self.all.resize(node as usize * 9 / 8 + 1, self.blank);
        }
        &mut self.all[node as usize]
    }
}

impl<T> Table<T> {
    #[cold]
    fn value_outside_array(&self, node: u32) -> &T {
        self.few.get(&node).unwrap_or(&self.blank)
    }
}

impl<T> Index<u32> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, node: u32) -> &T {
        self.all.get(node as usize).unwrap_or_else(|| self.value_outside_array(node))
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
