//! Turns the cells of a table into the notation of argument lists.

use super::cells::{balance, places};
use anyhow::{bail, ensure, Result};
use regex_lite::{Captures, Regex};
use std::sync::LazyLock;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[-+]?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$"));
static GROUPED: LazyLock<Regex> = LazyLock::new(|| pattern(r"^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$"));
static BARE_LIST: LazyLock<Regex> = LazyLock::new(|| pattern(r"^-?[\d.]+(, ?-?[\d.]+)+$"));
/// A quoted string, a bracket or a comma, or the run of anything else between those.
static PIECE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\[\]{},]|[^\[\]{},\s](?:[^\[\]{},]*[^\[\]{},\s])?"#,
    )
});

fn is_quoted(text: &str, quote: char) -> bool {
    text.len() >= 2 && text.starts_with(quote) && text.ends_with(quote)
}

/// The number, boolean or quoted string that `text` is, if it is one.
fn scalar(text: &str) -> Option<String> {
    match text {
        _ if NUMBER.is_match(text) || is_quoted(text, '"') => Some(text.to_owned()),
        _ if GROUPED.is_match(text) => Some(text.replace(',', "")),
        _ if is_quoted(text, '\'') => {
            Some(format!("\"{}\"", text[1..text.len() - 1].replace('"', "\\\"")))
        }
        _ => text.to_lowercase().parse::<bool>().ok().map(|truth| truth.to_string()),
    }
}

fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
}

/// Whether a cell can only be a string that lacks its quotes.
pub fn is_bare_text(cell: &str) -> bool {
    scalar(cell).is_none() && !cell.starts_with(['[', '{', '"'])
}

/// Whether a value holds a number with a fraction.
pub fn has_real(value: &str) -> bool {
    PIECE
        .find_iter(value)
        .any(|piece| piece.as_str().contains('.') && NUMBER.is_match(piece.as_str()))
}

/// The value in a cell. In a column of bare text, `1234` is text too.
pub fn value(cell: &str, in_text_column: bool) -> Result<String> {
    ensure!(!cell.is_empty(), "a cell is empty; write an empty string as \"\"");
    if cell.starts_with(['[', '{']) {
        return list(cell);
    }
    if cell.starts_with('"') {
        ensure!(
            is_quoted(cell, '"') && !places(cell).last().is_some_and(|end| end.is_quoted),
            "a string is not closed"
        );
    } else if BARE_LIST.is_match(cell) && !GROUPED.is_match(cell) {
        bail!(
            "{cell} may be a number, a list or a string; write it as one of 1.5, [1, 5] or \"1,5\""
        );
    }
    let is_text = in_text_column && !cell.starts_with(['"', '\'']);
    Ok(scalar(cell).filter(|_| !is_text).unwrap_or_else(|| quote(cell)))
}

fn list(cell: &str) -> Result<String> {
    ensure!(balance(cell) == 0, "a list is not closed");
    let mut doubtful = None;
    let text = PIECE.replace_all(cell, |piece: &Captures| match &piece[0] {
        "[" | "{" => "[".to_owned(),
        "]" | "}" => "]".to_owned(),
        "," => ",".to_owned(),
        item => scalar(item).unwrap_or_else(|| {
            if !item.contains(char::is_alphabetic) && item.contains(|c: char| c.is_ascii_digit()) {
                doubtful.get_or_insert(item.to_owned());
            }
            quote(item)
        }),
    });
    match doubtful {
        Some(item) => bail!("{item:?} in a list is neither a number nor quoted; remove any thousands separators, or quote it"),
        None => Ok(text.into_owned()),
    }
}
