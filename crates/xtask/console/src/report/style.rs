//! Colours and one-line messages. `anstream` drops the colour where it is not wanted.

use anstyle::{AnsiColor, Style};

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();

pub fn error(error: &anyhow::Error) {
    anstream::eprintln!("{BAD}error:{BAD:#} {}", format!("{error:#}").trim_end());
}

pub fn warn(message: &str) {
    anstream::eprintln!("{WARNING}warning:{WARNING:#} {message}");
}

pub fn note(message: &str) {
    anstream::eprintln!("{BOLD}note:{BOLD:#} {message}");
}

/// A count with its noun, such as `1 case` or `2 cases`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("       {line}\n")).collect()
}
