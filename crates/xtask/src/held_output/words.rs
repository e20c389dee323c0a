//! A program as one row of words, each with its place and its function.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::fs;
use std::path::{Path, PathBuf};

/// A word or a symbol. Braces are `{` and `}`, and all other brackets `(` and `)`.
pub struct Word {
    pub text: String,
    pub file: PathBuf,
    pub line: usize,
    /// The name of the function or macro that it is in, or nothing.
    pub owner: String,
}

/// The words of a crate's root and its modules, less its tests. The compiler reports a file that
/// cannot be read.
pub fn of_crate(root: &Path) -> Vec<Word> {
    let mut words = Vec::new();
    read(root, &root.with_file_name(""), &mut words);
    words
}

/// `folder` is where the file's modules lie.
fn read(file: &Path, folder: &Path, words: &mut Vec<Word>) {
    if let Some(stream) = fs::read_to_string(file).ok().and_then(|text| text.parse().ok()) {
        flatten(stream, (file, folder), "", words);
    }
}

fn flatten(
    stream: TokenStream,
    (file, folder): (&Path, &Path),
    outer: &str,
    words: &mut Vec<Word>,
) {
    let is_body = |tree: &TokenTree| matches!(tree, TokenTree::Group(body) if body.delimiter() == Delimiter::Brace);
    let (mut trees, mut owner) = (stream.into_iter(), outer.to_owned());
    while let Some(tree) = trees.next() {
        let before: Vec<&str> = words.iter().rev().take(2).map(|word| word.text.as_str()).collect();
        if let (TokenTree::Ident(name), ["fn", ..] | ["!", "macro_rules"]) = (&tree, &before[..]) {
            owner = name.to_string();
        }
        let line = tree.span().start().line;
        let word = |text: &str| Word {
            text: text.to_owned(),
            file: file.to_owned(),
            line,
            owner: owner.clone(),
        };
        match (&tree, &before[..]) {
            (TokenTree::Group(group), ["#", ..])
                if ["cfg (test)", "test"].contains(&&*group.stream().to_string()) =>
            {
                trees.find(|next| is_body(next) || next.to_string() == ";");
            }
            (TokenTree::Group(group), _) => {
                let [open, close] = if is_body(&tree) { ["{", "}"] } else { ["(", ")"] };
                words.push(word(open));
                flatten(group.stream(), (file, folder), &owner, words);
                words.push(word(close));
            }
            (TokenTree::Punct(end), [name, "mod"]) if end.as_char() == ';' => {
                let inner = folder.join(name);
                read(&inner.with_extension("rs"), &inner, words);
                read(&inner.join("mod.rs"), &inner, words);
            }
            _ => words.push(word(&tree.to_string())),
        }
        if is_body(&tree) {
            owner = outer.to_owned();
        }
    }
}
