//! Compares, digests and quotes texts that may be huge.

pub mod excerpt;
mod rule;

pub use rule::{Rule, Split, PAGE_SPACES};

use std::hash::{DefaultHasher, Hasher};

/// A number that all but surely differs for other bytes.
pub fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

/// Like [`digest`], but the same for texts that differ only in white space.
pub fn loose_digest(text: &[u8]) -> u64 {
    digest(&text.iter().copied().filter(u8::is_ascii_graphic).collect::<Vec<u8>>())
}
