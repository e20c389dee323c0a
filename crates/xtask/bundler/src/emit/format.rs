//! Lays out library code for a reader: as its author wrote it, less the indentation of
//! modules and half of any other.

use crate::syntax::edits::Edits;
use crate::syntax::tokens::{self, trees, Tokens};
use anyhow::{anyhow, Result};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::ops::Range;
use syn::spanned::Spanned;

const TAB: &str = "    ";

pub fn format(module: &str) -> Result<String> {
    let mut writer = Writer { source: module, text: String::new(), done: 0 };
    writer.list(&parse(module)?, None);
    Ok(writer.text + "\n")
}

/// The same text without the comments of its items.
pub fn without_comments(module: &str) -> Result<String> {
    let mut comments = Vec::new();
    tokens::walk(&parse(module)?, &mut |list, at| {
        let range = list[at].span().byte_range();
        comments.extend(module[range.clone()].starts_with("///").then_some(range));
    });
    comments.dedup();
    let mut edits = Edits::new(module);
    comments.into_iter().for_each(|range| edits.remove(range));
    Ok(edits.apply())
}

pub fn parse(source: &str) -> Result<Vec<TokenTree>> {
    source.parse::<TokenStream>().map(trees).map_err(|error| anyhow!("{error}"))
}

struct Writer<'a> {
    source: &'a str,
    text: String,
    /// How much of the source has been dealt with.
    done: usize,
}

impl Writer<'_> {
    /// `margin` is the indentation to take off. Among the items of a module it is `None`, and each
    /// item has its own.
    fn list(&mut self, list: &[TokenTree], margin: Option<usize>) {
        let mut own = margin.unwrap_or(0);
        for (at, token) in list.iter().enumerate() {
            let range = token.span().byte_range();
            if range.start < self.done {
                continue;
            }
            if margin.is_none() && self.text.ends_with([';', '{', '}']) {
                own = self.indentation(range.start);
            }
            match token {
                // A doc comment becomes a plain one.
                _ if self.source[range.clone()].starts_with("//") => {
                    self.copy(range.start..range.start + "//".len(), own);
                    self.text += &self.source[range.start + "///".len()..range.end];
                    self.done = range.end;
                }
                // Its spacing is its value.
                _ if list.is_stringify(at) => self.copy(tokens::range(&list[at..at + 3]), own),
                TokenTree::Group(group) if group.delimiter() != Delimiter::None => {
                    let is_module = margin.is_none() && list.is_word(at.wrapping_sub(2), "mod");
                    self.copy(group.span_open().byte_range(), own);
                    self.list(&trees(group.stream()), (!is_module).then_some(own));
                    self.copy(
                        group.span_close().byte_range(),
                        if is_module { usize::MAX } else { own },
                    );
                }
                _ => self.copy(range, own),
            }
        }
    }

    /// The indentation of the line that holds the byte `at`.
    fn indentation(&self, at: usize) -> usize {
        let line = self.source[..at].rsplit('\n').next().unwrap_or_default();
        line[..line.len() - line.trim_start().len()].replace('\t', TAB).len()
    }

    /// Writes a token, after what is left of the gap before it.
    fn copy(&mut self, token: Range<usize>, margin: usize) {
        let (gap, text) = (&self.source[self.done..token.start], &self.source[token.clone()]);
        let mut inner_lines = gap.split('\n').skip(1).collect::<Vec<_>>();
        let is_empty_block = self.text.ends_with('{') && text == "}";
        if inner_lines.pop().is_some() && !is_empty_block {
            let is_at_edge = self.text.ends_with('{') || text == "}";
            // A one-line item needs no blank line after it, unless a long one follows.
            let next_line = self.source[token.start..].lines().next().unwrap_or_default();
            let is_listed = self.text.ends_with(';') && next_line.ends_with(';');
            let has_blank = inner_lines.iter().any(|line| line.trim().is_empty());
            self.text += if has_blank && !is_at_edge && !is_listed { "\n\n" } else { "\n" };
            self.text +=
                &" ".repeat(self.indentation(token.start).saturating_sub(margin).div_ceil(2));
        } else if !gap.is_empty() && !is_empty_block {
            self.text.push(' ');
        }
        self.text += text;
        self.done = token.end;
    }
}

/// Where items can go ahead of all others in `source`: after its inner attributes and comments.
pub fn first_item(source: &str) -> Result<usize> {
    let end =
        syn::parse_file(source)?.attrs.last().map(|attribute| attribute.span().byte_range().end);
    Ok(end.map_or(0, |end| end + usize::from(source[end..].starts_with('\n'))))
}
