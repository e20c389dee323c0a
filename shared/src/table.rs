//! Tables with an entry for each node. They start as zeros, which cost nothing until touched.

use crate::Space;

/// The entry of a node, for which the table grows if the space does.
#[inline(always)]
pub fn entry<S: Space, T: Copy + Default>(table: &mut Vec<T>, number: usize) -> &mut T {
    if S::GROWS && number >= table.len() {
        table.resize(number + 1024, T::default());
    }
    &mut table[number]
}
