//! Compares, digests and quotes texts that may be huge.

pub mod excerpt;
mod rule;

pub use rule::{Rule, Split, PAGE_SPACES};

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

/// A number that all but surely differs for other bytes.
pub fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

/// The [`digest`] of a file's content. One that cannot be read has none.
pub fn file_digest(path: &Path) -> Option<u64> {
    std::fs::read(path).ok().map(|bytes| digest(&bytes))
}

/// Like [`digest`], but the same for texts that differ only in white space.
pub fn loose_digest(text: &[u8]) -> u64 {
    digest(&text.iter().copied().filter(u8::is_ascii_graphic).collect::<Vec<u8>>())
}
