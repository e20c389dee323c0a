//! Refuses a solution that would lose or reorder the output that its writer holds.

use anyhow::{bail, Result};
use judge::workspace::{Problem, Workspace};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::fs;
use std::path::{Path, PathBuf};

const EXIT: &str = "`exit` drops the output that the writer holds; write `return Ok(())`, or call `.flush()?` on the writer just before";
const PRINT: &str = "this prints ahead of the output that the writer holds; write `writeln!(output, ..)?` or `output.println(..)?`, or `eprintln!` to debug";

/// A word or a symbol of the solution, with brackets as symbols.
struct Token {
    text: String,
    file: PathBuf,
    line: usize,
}

/// Fails at the first line that exits or prints by itself, if the solution also uses its writer.
pub fn check(workspace: &Workspace, problem: &Problem) -> Result<()> {
    let mut tokens = Vec::new();
    for target in problem
        .package
        .targets
        .iter()
        .filter(|target| target.name == problem.binary && target.is_bin())
    {
        let main = target.src_path.as_std_path();
        read(main, &main.with_file_name(""), &mut tokens);
    }
    let words: Vec<&str> = tokens.iter().map(|token| token.text.as_str()).collect();
    // An interactive solution's writer holds nothing.
    if words.windows(2).any(|pair| pair == ["interact", "("]) || !uses_writer(&words) {
        return Ok(());
    }
    let has_own = |name| {
        words.windows(2).any(|pair| matches!(pair, ["fn" | "let" | "!", own] if *own == name))
    };
    for (at, token) in tokens.iter().enumerate() {
        let fault = match (&words[..at], &words[at..]) {
            ([.., "."], _) => continue,
            ([.., "process", ":", ":"], ["exit", "(", ..]) => Some(EXIT),
            (_, ["exit", "(", ..]) if !has_own("exit") => Some(EXIT),
            (_, [name @ ("print" | "println"), "!", ..]) if !has_own(name) => Some(PRINT),
            (_, ["stdout", "(", ")", ..]) => Some(PRINT),
            _ => None,
        };
        if let Some(fault) = fault.filter(|&fault| fault != EXIT || !follows_flush(&words[..at])) {
            bail!("{}:{}: {fault}", workspace.shown(&token.file), token.line);
        }
    }
    Ok(())
}

/// Whether a name that stands for a writer comes anywhere but in a list of parameters.
fn uses_writer(words: &[&str]) -> bool {
    let binds = |at: usize| match (&words[..at], &words[at + 1..]) {
        ([.., "run", "(", "|", _, ","] | [.., "run", "(", "move", "|", _, ","], _) => true,
        (_, [":", "&", rest @ ..]) => rest
            .iter()
            .take(7)
            .take_while(|word| ![",", ")"].contains(word))
            .any(|&word| word == "Writer"),
        _ => false,
    };
    let (bound, others): (Vec<usize>, Vec<usize>) = (0..words.len()).partition(|&at| binds(at));
    others.iter().any(|&at| words[at] != "_" && bound.iter().any(|&name| words[name] == words[at]))
}

/// Whether the statement before the one that these words end in is a flush.
fn follows_flush(before: &[&str]) -> bool {
    let is_path = |word: &&&str| ["std", "process", ":"].contains(word);
    let mut back = before.iter().rev().skip_while(is_path);
    back.next() == Some(&";")
        && back.take_while(|word| ![";", "{", "}"].contains(word)).any(|&word| word == "flush")
}

/// Adds the tokens of a file and of its modules, which lie in `folder`. The compiler reports a file
/// that cannot be read.
fn read(file: &Path, folder: &Path, tokens: &mut Vec<Token>) {
    if let Some(stream) = fs::read_to_string(file).ok().and_then(|text| text.parse().ok()) {
        flatten(stream, file, folder, tokens);
    }
}

fn flatten(stream: TokenStream, file: &Path, folder: &Path, tokens: &mut Vec<Token>) {
    let mut trees = stream.into_iter();
    while let Some(tree) = trees.next() {
        let token = |text: &str| Token {
            text: text.to_owned(),
            file: file.to_owned(),
            line: tree.span().start().line,
        };
        match (&tree, &tokens[..]) {
            (TokenTree::Group(group), _)
                if ["cfg (test)", "test"].contains(&&*group.stream().to_string())
                    && group.delimiter() == Delimiter::Bracket =>
            {
                trees.find(|next| {
                    matches!(next, TokenTree::Group(body) if body.delimiter() == Delimiter::Brace)
                        || next.to_string() == ";"
                });
            }
            (TokenTree::Group(group), _) => {
                let [open, close] =
                    if group.delimiter() == Delimiter::Brace { ["{", "}"] } else { ["(", ")"] };
                tokens.push(token(open));
                flatten(group.stream(), file, folder, tokens);
                tokens.push(token(close));
            }
            (TokenTree::Punct(end), [.., keyword, name])
                if end.as_char() == ';' && keyword.text == "mod" =>
            {
                let inner = folder.join(&name.text);
                read(&inner.with_extension("rs"), &inner, tokens);
                read(&inner.join("mod.rs"), &inner, tokens);
            }
            _ => tokens.push(token(&tree.to_string())),
        }
    }
}
