//! Short, printable pieces of texts that may be huge or not text at all.

use bstr::ByteSlice;
use std::ops::Range;

/// How many bytes of a line are shown on either side of a place.
const REACH: usize = 48;

pub fn line_start(text: &[u8], at: usize) -> usize {
    text[..at].rfind_byte(b'\n').map_or(0, |end| end + 1)
}

pub fn line_number(text: &[u8], at: usize) -> usize {
    text[..at].find_iter("\n").count() + 1
}

/// Text that is safe on a terminal: control characters are escaped, and bad bytes replaced.
pub fn printable(bytes: &[u8]) -> String {
    let escape = |c: char| match c {
        '\n' | '\t' => c.to_string(),
        _ if c.is_control() || c == '\u{feff}' => c.escape_debug().to_string(),
        _ => c.to_string(),
    };
    bytes.chars().map(escape).collect()
}

/// A quoted token, or what stands in place of a missing one.
pub fn token(text: &[u8], span: Range<usize>) -> String {
    match span.len() {
        0 if text[span.start..].trim_ascii().is_empty() => "the end of the output".to_owned(),
        0 => "the end of the line".to_owned(),
        1..=REACH => format!("{:?}", text[span].as_bstr()),
        _ => format!("{:?}...", text[span][..REACH].as_bstr()),
    }
}

/// The numbered line that holds byte `at`, marked, between its neighbours.
pub fn around(text: &[u8], at: usize) -> String {
    let (start, number) = (line_start(text, at), line_number(text, at));
    let mut onward = text[start..].lines();
    let mut shown = String::new();
    if let Some(line) = text[..start].lines().next_back() {
        shown += &format!("  {:>6} | {}\n", number - 1, window(line, 0));
    }
    shown += &format!("> {number:>6} | {}\n", window(onward.next().unwrap_or(b""), at - start));
    if let Some(line) = onward.next() {
        shown += &format!("  {:>6} | {}\n", number + 1, window(line, 0));
    }
    shown
}

/// The lines of `output` by their numbers, with each that differs marked, below the answer's. Long runs
/// of right lines are left out. `parting` gives the places at which two lines first differ.
pub fn differing_lines(
    answer: &[u8],
    output: &[u8],
    parting: impl Fn(&[u8], &[u8]) -> Option<(usize, usize)>,
) -> String {
    const CONTEXT: usize = 5;
    let [expected, found] = [answer, output].map(|it| Vec::from_iter(it.trim_ascii_end().lines()));
    let places = |at: usize| match (expected.get(at), found.get(at)) {
        (Some(expected), Some(found)) => parting(expected, found),
        _ => Some((0, 0)),
    };
    let places: Vec<_> = (0..expected.len().max(found.len())).map(places).collect();
    let mut shown = "- expected, + output:\n".to_owned();
    for (at, place) in places.iter().enumerate() {
        let row = |mark: char, line: Option<&&[u8]>, place: usize| {
            line.map_or(String::new(), |it| {
                format!("{mark} {:>6} | {}\n", at + 1, window(it, place))
            })
        };
        let mut near = places.iter().take(at + 1 + CONTEXT).skip(at.saturating_sub(CONTEXT));
        match *place {
            Some(place) => {
                shown += &(row('-', expected.get(at), place.0) + &row('+', found.get(at), place.1))
            }
            None if near.any(Option::is_some) => shown += &row(' ', found.get(at), 0),
            None => {}
        }
    }
    shown
}

fn window(line: &[u8], at: usize) -> String {
    let boundary = |at: usize| (at..line.len()).take(4).find(|&i| line[i] as i8 >= -64);
    let start = if at > REACH { boundary(at - REACH).unwrap_or(at - REACH) } else { 0 };
    let end = boundary(start + 2 * REACH).unwrap_or(line.len().min(start + 2 * REACH));
    let dots = |cut: bool| if cut { "..." } else { "" };
    format!("{}{}{}", dots(start > 0), printable(&line[start..end]), dots(end < line.len()))
}

/// The first `count` lines under a heading, indented and cut to a readable width.
pub fn block(heading: &str, text: &[u8], count: usize) -> String {
    let mut shown = format!("{heading}:\n");
    let mut lines = text.lines();
    for line in lines.by_ref().take(count) {
        let (kept, cut) = line.split_at(line.len().min(400));
        shown += &format!("  {}{}\n", printable(kept), if cut.is_empty() { "" } else { "..." });
    }
    match lines.count() {
        0 => shown,
        more => format!("{shown}  ... and {more} more lines\n"),
    }
}

/// The last `count` lines.
pub fn last_lines(text: &[u8], count: usize) -> &[u8] {
    let text = text.trim_ascii();
    &text[text.rfind_iter("\n").nth(count - 1).map_or(0, |end| end + 1)..]
}
