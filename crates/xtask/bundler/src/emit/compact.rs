//! Writes library code in as few bytes as its tokens allow, for a judge with a low limit.

use super::format::parse;
use crate::syntax::tokens::{self, trees, Tokens};
use anyhow::Result;
use proc_macro2::{Delimiter, Spacing, TokenTree};

/// A line ends at the first gap after this many bytes, since some editors choke on long ones.
const LINE: usize = 200;
/// The pairs of symbols that would become one token, or a comment, if they touched.
const FUSING: &str =
    "&& || << >> <= >= == != -> => <- :: .. .= // /* */ += -= *= /= %= ^= &= |= #! ##";

pub fn compact(module: &str) -> Result<String> {
    let mut writer = Writer { source: module, text: String::new(), line_start: 0 };
    writer.list(&parse(module)?);
    Ok(writer.text + "\n")
}

struct Writer<'a> {
    source: &'a str,
    text: String,
    line_start: usize,
}

impl Writer<'_> {
    fn list(&mut self, list: &[TokenTree]) {
        let mut at = 0;
        while at < list.len() {
            let is_joined = matches!(list.get(at.wrapping_sub(1)), Some(TokenTree::Punct(last)) if last.spacing() == Spacing::Joint);
            let source = &self.source[list[at].span().byte_range()];
            match &list[at] {
                // A comment is the tokens of an attribute.
                TokenTree::Punct(_) if source.starts_with("//!") => at += 2,
                TokenTree::Punct(_) if source.starts_with("///") => at += 1,
                TokenTree::Ident(_) if list.is_stringify(at) => {
                    self.write(&self.source[tokens::range(&list[at..at + 3])], is_joined);
                    at += 2;
                }
                TokenTree::Group(group) => {
                    let [open, close] = match group.delimiter() {
                        Delimiter::Parenthesis => ["(", ")"],
                        Delimiter::Bracket => ["[", "]"],
                        Delimiter::Brace | Delimiter::None => ["{", "}"],
                    };
                    self.write(open, true);
                    self.list(&trees(group.stream()));
                    self.write(close, true);
                }
                token => self.write(&token.to_string(), is_joined),
            }
            at += 1;
        }
    }

    fn write(&mut self, token: &str, is_joined: bool) {
        let is_word = |c: char| c.is_alphanumeric() || "_\"'".contains(c) || !c.is_ascii();
        let (last, first) =
            (self.text.chars().next_back().unwrap_or(' '), token.chars().next().unwrap_or(' '));
        let would_fuse = (is_word(last) && (is_word(first) || first == '#'))
            || (last == '#' && is_word(first))
            || (last == '.' && self.ends_in_real() && (is_word(first) || first == '.'))
            || FUSING.split(' ').any(|pair| pair.chars().eq([last, first]));
        if !is_joined
            && self.text.len() - self.line_start > LINE
            && (would_fuse || ";,}".contains(last))
        {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if !is_joined && would_fuse {
            self.text.push(' ');
        }
        self.text += token;
    }

    /// Whether the text ends in a number such as `1.`, rather than in a field's `0.`.
    fn ends_in_real(&self) -> bool {
        let digits = self.text.trim_end_matches('.');
        let before = digits.trim_end_matches(|c: char| c.is_ascii_digit());
        before.len() < digits.len()
            && !before.ends_with(|c: char| c == '.' || c == '_' || c.is_alphabetic())
    }
}
