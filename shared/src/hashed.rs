//! The space of any hashable state.

use crate::Space;
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hash, Hasher};

/// The space of all values of a hashable type: tuples, strings, boards.
///
/// A node is numbered when a search first meets it, in expected O(size of a node). It is stored
/// once and cloned for each call of a closure. Nothing bounds this space, so the moves must, or
/// else a goal must be reachable. It holds up to 2^31 nodes.
///
/// ```
/// use shared::{graph, search, Hashed};
///
/// let words = graph::unit(Hashed::new(), |word: String| [word.clone() + "a", word + "b"]);
/// assert_eq!(search(&words, [String::new()]).distance_to("abba".into()), Some(4));
/// ```
#[derive(Clone)]
pub struct Hashed<N> {
    nodes: Vec<N>,
    /// An open-addressed table, at most half full. A slot is 0, or a node's number plus one with
    /// bits of its hash above, which spare most comparisons of nodes.
    slots: Vec<u32>,
    /// Random, so that no prepared input can make nodes collide. No answer depends on it.
    seed: u64,
}

impl<N: Hash + Eq + Clone> Hashed<N> {
    /// The space, with no node met yet. O(1).
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        Self { nodes: vec![], slots: vec![0; 16], seed: RandomState::new().build_hasher().finish() }
    }

    /// The number of `node`, or else a free slot and the bits of the hash to put there.
    #[inline]
    fn find(&self, node: &N) -> Result<usize, (usize, u32)> {
        let mut hasher = Mixer(self.seed);
        node.hash(&mut hasher);
        let (hash, mask) = (hasher.finish(), self.slots.len() - 1);
        let (mut at, tag) = ((hash >> 32) as usize & mask, hash as u32 & !(mask as u32));
        while self.slots[at] != 0 {
            let number = (self.slots[at] ^ tag) as usize;
            if number <= mask && self.nodes[number - 1] == *node {
                return Ok(number - 1);
            }
            at = (at + 1) & mask;
        }
        Err((at, tag))
    }

    #[cold]
    fn grow(&mut self) {
        assert!(self.nodes.len() < 1 << 31, "too many nodes");
        self.slots = vec![0; 2 * self.slots.len()];
        for number in 0..self.nodes.len() {
            if let Err((at, tag)) = self.find(&self.nodes[number]) {
                self.slots[at] = tag | (number as u32 + 1);
            }
        }
    }
}

impl<N: Hash + Eq + Clone> Space for Hashed<N> {
    type Node = N;

    fn size(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    fn enter(&mut self, node: N) -> Option<usize> {
        Some(self.find(&node).unwrap_or_else(|(at, tag)| {
            self.nodes.push(node);
            self.slots[at] = tag | self.nodes.len() as u32;
            if 2 * self.nodes.len() >= self.slots.len() {
                self.grow();
            }
            self.nodes.len() - 1
        }))
    }

    fn node(&self, number: usize) -> N {
        self.nodes[number].clone()
    }

    fn number(&self, node: N) -> Option<usize> {
        self.find(&node).ok()
    }

    fn entry<T: Copy + Default>(table: &mut Vec<T>, number: usize) -> &mut T {
        if number >= table.len() {
            table.resize(number + 1024, T::default());
        }
        &mut table[number]
    }
}

/// One wide multiplication for each word, with its halves folded together.
struct Mixer(u64);

impl Mixer {
    #[inline]
    fn mixed(&self, word: u64) -> u64 {
        let product = (self.0 ^ word) as u128 * 0x9e3779b97f4a7c15;
        (product >> 64) as u64 ^ product as u64
    }
}

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let words = bytes.chunks_exact(8);
        let rest = words.remainder();
        for word in words {
            self.0 = self.mixed(u64::from_le_bytes(word.try_into().unwrap_or_default()));
        }
        if !rest.is_empty() {
            self.0 = self.mixed(rest.iter().rev().fold(1, |word, &byte| word << 8 | byte as u64));
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.mixed(0)
    }
}
