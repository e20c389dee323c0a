//! The space of any hashable state.

use super::Space;
use std::collections::hash_map::RandomState;
use std::convert::TryInto;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

// Only a picture needs the names of nodes, so only its build asks for `Debug`.
#[cfg(feature = "names")]
use crate::sight::EqAndDebug as Eq;

const MAX_NODES: usize = 1 << 31;
const FIRST_SLOTS: usize = 16;

/// The space of all values of a hashable type: tuples, strings, boards.
///
/// A node is numbered when a search first meets it, in expected O(size of a node). It is stored
/// once and cloned for each call of a closure. Nothing bounds this space, so the moves or a limit
/// must, or else a goal must be reachable. It holds up to 2^31 nodes.
///
/// ```
/// use shared::{graph, search, Hashed};
///
/// let words = graph::unit(Hashed::new(), |word: String| [word.clone() + "a", word + "b"]);
/// assert_eq!(search(&words, [String::new()]).distance_to("abba".into()), Some(4));
/// ```
#[derive(Clone)]
pub struct Hashed<N> {
    /// The nodes that a list of edges names. Its searches share them, so none pays for a copy.
    listed: Option<Arc<NodeSet<N>>>,
    /// Those that were met since. Their numbers follow the listed ones'.
    met: NodeSet<N>,
    first_met: u32,
}

impl<N: Hash + Eq + Clone> Hashed<N> {
    /// The space, with no node met yet. O(1).
    pub fn new() -> Self {
        Self { listed: None, met: NodeSet::new(), first_met: 0 }
    }

    #[inline]
    fn listed_number(&self, node: &N) -> Option<u32> {
        self.listed.as_ref()?.find(node).ok()
    }
}

impl<N: Hash + Eq + Clone> Default for Hashed<N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<N> fmt::Debug for Hashed<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Hashed")
    }
}

impl<N: Hash + Eq + Clone> Space for Hashed<N> {
    type Node = N;
    const GROWS: bool = true;

    fn size(&self) -> u64 {
        u64::from(self.first_met) + self.met.nodes.len() as u64
    }

    #[inline]
    fn number(&self, node: &N) -> Option<u32> {
        self.listed_number(node).or_else(|| Some(self.first_met + self.met.find(node).ok()?))
    }

    #[inline]
    fn node(&self, number: u32) -> N {
        match &self.listed {
            Some(listed) if number < self.first_met => listed.nodes[number as usize].clone(),
            _ => self.met.nodes[(number - self.first_met) as usize].clone(),
        }
    }

    /// A state need not be `Debug`, so only its type is known.
    fn show(_: &N) -> String {
        format!("some `{}`", std::any::type_name::<N>())
    }

    #[cfg(feature = "names")]
    fn name(node: &N) -> crate::sight::Name {
        crate::sight::Name::Shown(format!("{node:?}"))
    }

    #[cfg(all(feature = "trace", not(feature = "names")))]
    fn name(node: &N) -> crate::sight::Name {
        let mut hasher = std::collections::hash_map::DefaultHasher::new();
        node.hash(&mut hasher);
        crate::sight::Name::Hashed(hasher.finish())
    }

    #[inline]
    fn enter(&mut self, node: N) -> Option<u32> {
        self.listed_number(&node).or_else(|| Some(self.first_met + self.met.insert(node)))
    }

    fn settle(&mut self) {
        let met = std::mem::replace(&mut self.met, NodeSet::new());
        self.first_met += met.nodes.len() as u32;
        match &mut self.listed {
            Some(listed) => {
                met.nodes.into_iter().for_each(|new| _ = Arc::make_mut(listed).insert(new))
            }
            None => self.listed = Some(Arc::new(met)),
        }
    }
}

/// Distinct nodes, numbered in the order of their insertion.
#[derive(Clone)]
struct NodeSet<N> {
    nodes: Vec<N>,
    /// An open-addressed table, at most half full. A slot is 0, or a node's number plus one with
    /// bits of its hash above, which spare most comparisons of nodes.
    slots: Vec<u32>,
    /// Random, so that no prepared input can make nodes collide. No answer depends on it.
    seed: u64,
}

/// A free slot, and the bits of the hash to put there.
struct Vacancy {
    at: usize,
    tag: u32,
}

impl<N: Hash + Eq> NodeSet<N> {
    pub fn new() -> Self {
        let seed = RandomState::new().build_hasher().finish();
        Self { nodes: Vec::new(), slots: vec![0; FIRST_SLOTS], seed }
    }

    #[inline]
    fn find(&self, node: &N) -> Result<u32, Vacancy> {
        let mut hasher = Mixer(self.seed);
        node.hash(&mut hasher);
        let (hash, mask) = (hasher.finish(), self.slots.len() - 1);
        let (mut at, tag) = ((hash >> 32) as usize & mask, hash as u32 & !(mask as u32));
        while self.slots[at] != 0 {
            let successor = (self.slots[at] ^ tag) as usize;
            if successor <= mask && self.nodes[successor - 1] == *node {
                return Ok(successor as u32 - 1);
            }
            at = (at + 1) & mask;
        }
        Err(Vacancy { at, tag })
    }

    #[inline]
    fn insert(&mut self, node: N) -> u32 {
        self.find(&node).unwrap_or_else(|Vacancy { at, tag }| {
            self.nodes.push(node);
            self.slots[at] = tag | self.nodes.len() as u32;
            if 2 * self.nodes.len() >= self.slots.len() {
                self.grow();
            }
            self.nodes.len() as u32 - 1
        })
    }

    #[cold]
    fn grow(&mut self) {
        assert!(self.nodes.len() < MAX_NODES, "too many nodes");
        self.slots = vec![0; 2 * self.slots.len()];
        for number in 0..self.nodes.len() {
            if let Err(Vacancy { at, tag }) = self.find(&self.nodes[number]) {
                self.slots[at] = tag | (number as u32 + 1);
            }
        }
    }
}

/// One wide multiplication for each word, with its halves folded together.
struct Mixer(u64);

impl Mixer {
    #[inline]
    fn mixed(&self, word: u64) -> u64 {
        const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15;
        let product = u128::from(self.0 ^ word) * GOLDEN_RATIO;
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
            let word = rest.iter().rev().fold(1, |word, &byte| word << 8 | u64::from(byte));
            self.0 = self.mixed(word);
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.mixed(0)
    }
}
