//! The words that the samples have for one read.

use serde::{Deserialize, Serialize};

/// How many of them are kept.
const MOST_WORDS: usize = 64;
/// Words of one length from here on are rather the rows of a map than commands.
const SHORTEST_ROW: usize = 4;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lexicon {
    pub letters: Vec<u8>,
    pub words: Vec<Vec<u8>>,
    /// Whether the words repeat so much that no others are likely to be valid.
    pub is_closed: bool,
}

impl Lexicon {
    pub fn learn(&mut self, word: &[u8]) {
        self.letters.extend(word.iter().filter(|&&byte| byte.is_ascii_graphic() || byte == b' '));
        self.letters.sort_unstable();
        self.letters.dedup();
        if self.words.len() < MOST_WORDS {
            self.words.push(word.to_vec());
            // A line goes by its first word, as `push 3` does.
            let mut heads: Vec<_> = self
                .words
                .iter()
                .flat_map(|word| word.split(|&byte| byte == b' ').next())
                .collect();
            let are_rows = heads.iter().all(|head| head.len() == word.len().max(SHORTEST_ROW));
            heads.sort_unstable();
            heads.dedup();
            self.is_closed =
                !are_rows && self.words.len() > 2 && 3 * heads.len() <= 2 * self.words.len();
        }
    }
}
