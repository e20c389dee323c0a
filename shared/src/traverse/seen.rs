//! The set of nodes that one search has met.

use super::table::Table;

/// So many nodes get a stamp at most, which bounds what a small search in a huge space reserves.
const MAX_STAMPS: u32 = 1 << 26;

// The stamps of this thread's last search, and the one that it used.
thread_local! {
    static SPARE: std::cell::Cell<(Vec<u8>, u8)> = Default::default();
}

/// Clearing a byte for each node would cost a small search more than its work. So each search
/// marks with a stamp of its own, and takes over the last one's bytes as they are.
pub struct Seen {
    stamps: Vec<u8>,
    stamp: u8,
    /// The nodes that `stamps` has no room for.
    beyond: Box<Table<bool>>,
}

impl Seen {
    pub fn new(size: u32) -> Self {
        let wanted = size.min(MAX_STAMPS) as usize;
        let (stamps, last) = match SPARE.try_with(|spare| spare.take()) {
            Ok((stamps, last)) if stamps.len() >= wanted && last < u8::MAX => (stamps, last),
            _ => (vec![0; wanted], 0),
        };
        Self { stamps, stamp: last + 1, beyond: Box::new(Table::new(size)) }
    }

    /// Adds `node`, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, node: u32) -> bool {
        self.insert_if(node, true)
    }

    /// The same if it `is_wanted`, with no branch on that.
    #[inline]
    pub fn insert_if(&mut self, node: u32, is_wanted: bool) -> bool {
        let Some(own) = self.stamps.get_mut(node as usize) else {
            return is_wanted && insert_beyond(&mut self.beyond, node);
        };
        let is_new = is_wanted & (*own != self.stamp);
        *own = if is_wanted { self.stamp } else { *own };
        is_new
    }
}

#[cold]
#[inline(never)]
fn insert_beyond(beyond: &mut Table<bool>, node: u32) -> bool {
    !std::mem::replace(&mut beyond[node], true)
}

impl Drop for Seen {
    fn drop(&mut self) {
        let spare = (std::mem::take(&mut self.stamps), self.stamp);
        SPARE.try_with(|kept| kept.set(spare)).ok();
    }
}
