//! Escapes the names that a later edition has made keywords.

use crate::syntax::edits::Edits;
use crate::syntax::tokens::{self, trees, Tokens};
use cargo_metadata::Edition::{self, E2018, E2024};

const KEYWORDS: [(&str, Edition); 4] =
    [("async", E2018), ("await", E2018), ("try", E2018), ("gen", E2024)];

/// `source`, which is `written_in` one edition, for a file of any.
pub fn escape(source: &str, written_in: Edition) -> String {
    let mut edits = Edits::new(source);
    for (word, since) in KEYWORDS {
        if written_in < since && source.contains(word) {
            tokens::walk(&trees(source.parse().unwrap_or_default()), &mut |list, at| {
                if list.is_word(at, word) {
                    edits.insert(list[at].span().byte_range().start, "r#");
                }
            });
        }
    }
    edits.apply()
}
