//! Lays out library code for a reader: the author's line breaks, a tab for each level, and no
//! comments but licence notices. Only the gaps between tokens change.

use super::tokens::{trees, Tokens};
use anyhow::{anyhow, Result};
use proc_macro2::{Span, TokenTree};

pub fn tidy(source: &str) -> Result<String> {
    let tokens =
        trees(source.parse().map_err(|error| anyhow!("the bundler broke a library: {error}"))?);
    let mut printer = Printer { source, done: 0, indent: 0, output: String::new() };
    printer.list(&tokens, 0);
    Ok(printer.output)
}

struct Printer<'a> {
    source: &'a str,
    /// The end of the last token.
    done: usize,
    /// The indentation of the line being written.
    indent: usize,
    output: String,
}

impl Printer<'_> {
    /// The author's indentation of a token that begins its line.
    fn column(&self, token: &TokenTree) -> Option<usize> {
        let before = &self.source[..token.span().byte_range().start];
        let blank = &before[before.trim_end_matches([' ', '\t']).len()..];
        before[..before.len() - blank.len()]
            .ends_with('\n')
            .then(|| blank.len() + 3 * blank.matches('\t').count())
    }

    fn list(&mut self, tokens: &[TokenTree], indent: usize) {
        // A statement that runs on keeps its further indentation, relative to its first line.
        let mut first: Option<usize> = None;
        for (at, token) in tokens.iter().enumerate() {
            let column = self.column(token);
            first = first.into_iter().chain(column).min();
            let deeper =
                column.zip(first).map_or(0, |(column, first)| (column - first).div_ceil(4));
            match token {
                TokenTree::Group(group) => {
                    self.token(group.span_open(), indent + deeper, at > 0);
                    let outer = self.indent;
                    // Modules are not indented: two tabs on every line would be a twentieth of the file.
                    let module = tokens.is_word(at.wrapping_sub(2), "mod");
                    self.list(&trees(group.stream()), outer + !module as usize);
                    self.token(group.span_close(), outer, false);
                }
                _ => self.token(token.span(), indent + deeper, at > 0),
            }
            if self.output.ends_with([';', '}']) {
                first = None;
            }
        }
    }

    fn token(&mut self, span: Span, indent: usize, blank_line_allowed: bool) {
        let range = span.byte_range();
        let Some(gap) = self.source.get(self.done..range.start) else { return };
        if gap.contains('\n') {
            let lower = gap.to_lowercase();
            let lines: Vec<&str> = gap.split('\n').map(str::trim).collect();
            let blank_line = lines[1..lines.len() - 1].contains(&"");
            // Doc comments are what set one-line declarations apart, and they are gone.
            let one_liner =
                self.source[range.start..].lines().next().is_some_and(|line| line.ends_with(';'));
            let between_declarations = one_liner && self.output.ends_with(';');
            self.output += if blank_line && blank_line_allowed && !between_declarations {
                "\n\n"
            } else {
                "\n"
            };
            self.indent = indent;
            if ["copyright", "license", "licence"].iter().any(|word| lower.contains(word)) {
                for line in lines.iter().filter(|line| !line.is_empty()) {
                    self.output += &format!("{}{line}\n", "\t".repeat(indent));
                }
            }
            self.output += &"\t".repeat(indent);
        } else if !gap.is_empty() {
            self.output.push(' ');
        }
        self.output += &self.source[range.clone()];
        self.done = range.end;
    }
}
