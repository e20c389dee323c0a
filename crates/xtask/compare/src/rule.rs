//! Compares an output with the answer.

use crate::excerpt;
use bstr::ByteSlice;
use std::ops::Range;

/// The spaces that pages use to keep their layout, and that come along when text is copied.
pub const PAGE_SPACES: [&str; 3] = ["\u{a0}", "\u{2007}", "\u{202f}"];

/// Reals that differ by no more than this get a note about `tolerance`.
const ROUNDING: f64 = 1e-4;

/// The units that must match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Split {
    /// Lines, less their trailing white space and any blank ones at the end.
    Lines,
    /// Runs of anything but white space.
    Tokens,
    /// Brackets, commas, quoted strings, and the tokens between them.
    Values,
}

#[derive(Clone, Copy, Debug)]
pub struct Rule {
    pub split: Split,
    /// The error allowed in a real number: absolute, or relative where the answer exceeds 1.
    pub tolerance: Option<f64>,
    /// Whether `Yes` is as good as `YES`. It holds for ASCII letters.
    pub ignore_case: bool,
}

/// Where the answer and the output first part. An empty span is a missing token.
type Spans = (Range<usize>, Range<usize>);

impl Rule {
    /// The rule that takes no tolerance, and minds the case of letters.
    pub const fn exact(split: Split) -> Self {
        Self { split, tolerance: None, ignore_case: false }
    }

    pub fn accepts(&self, answer: &[u8], output: &[u8]) -> bool {
        self.first_difference(answer, output).is_none()
            || self.first_difference(&as_meant(answer), output).is_none()
    }

    /// What is wrong with `output`, for a reader, or `None` if it is right.
    pub fn objection(&self, answer: &[u8], output: &[u8]) -> Option<String> {
        self.explain(answer, output, |answer, (expected, found)| {
            let answer = excerpt::around(answer, expected.start);
            format!("expected:\n{answer}output:\n{}", excerpt::around(output, found.start))
        })
    }

    /// The same, with each line that differs.
    pub fn objection_in_full(&self, answer: &[u8], output: &[u8]) -> Option<String> {
        self.explain(answer, output, |answer, _| {
            let parting = |expected: &[u8], found: &[u8]| {
                self.first_difference(expected, found).map(|spans| (spans.0.start, spans.1.start))
            };
            excerpt::differing_lines(answer, output, parting)
        })
    }

    /// `quote` gets the answer as it is meant.
    fn explain(
        &self,
        answer: &[u8],
        output: &[u8],
        quote: impl Fn(&[u8], Spans) -> String,
    ) -> Option<String> {
        self.first_difference(answer, output)?;
        let answer = &as_meant(answer)[..];
        let (expected, found) = self.first_difference(answer, output)?;
        let before = &output[excerpt::line_start(output, found.start)..found.start];
        let mut text = format!(
            "line {}, token {}: expected {}, found {}\n{}",
            excerpt::line_number(output, found.start),
            self.tokens(before, 0..before.len()).count() + 1,
            excerpt::token(answer, expected.clone()),
            excerpt::token(output, found.clone()),
            quote(answer, (expected.clone(), found.clone())),
        );
        if self.split == Split::Lines && Self::exact(Split::Tokens).accepts(answer, output) {
            text += "note: only white space differs\n";
        }
        if (Self { ignore_case: true, ..*self }).accepts(answer, output) {
            text += "note: only the case of letters differs; if the judge takes either, set `ignore-case = true`\n";
        }
        let rounded = Self { split: Split::Tokens, tolerance: Some(ROUNDING), ..*self };
        let exact = Self { tolerance: None, ..rounded };
        if is_negative_zero(&output[found]) && !answer[expected].starts_with(b"-") {
            text += "note: that is a negative zero, as a negative number prints when it rounds to zero\n";
        } else if self.tolerance.is_none()
            && rounded.accepts(answer, output)
            && !exact.accepts(answer, output)
        {
            text += "note: only reals differ, and slightly; if the judge allows an error, set `tolerance = 1e-6`\n";
        }
        for (bytes, what) in [(answer, "answer file"), (output, "output")] {
            if bytes.to_str().is_err() {
                text += &format!("note: the {what} is not UTF-8\n");
            }
        }
        Some(text)
    }

    fn first_difference(&self, answer: &[u8], output: &[u8]) -> Option<Spans> {
        if self.ignore_case {
            let strict = Self { ignore_case: false, ..*self };
            return strict
                .first_difference(&answer.to_ascii_lowercase(), &output.to_ascii_lowercase());
        }
        let (answer, output) = (answer.trim_ascii_end(), output.trim_ascii_end());
        if self.split != Split::Lines {
            return self.differing_token((answer, 0..answer.len()), (output, 0..output.len()));
        }
        if answer == output {
            return None;
        }
        let (mut expected, mut found) = (lines(answer), lines(output));
        loop {
            let (expected, found) = match (expected.next(), found.next()) {
                (None, None) => return None,
                (Some(e), Some(f)) if answer[e.clone()] == output[f.clone()] => continue,
                (Some(e), Some(f)) => (e, f),
                // One has ended, so the rest of the other is what differs.
                (e, f) => (rest(answer, e), rest(output, f)),
            };
            let same = answer[expected.clone()].iter().zip(&output[found.clone()]);
            let same = same.take_while(|(a, b)| a == b).count();
            let byte = |line: &Range<usize>| line.start + same..line.end.min(line.start + same + 1);
            let spacing = (byte(&expected), byte(&found));
            return self.differing_token((answer, expected), (output, found)).or(Some(spacing));
        }
    }

    fn differing_token(
        &self,
        (answer, expected): (&[u8], Range<usize>),
        (output, found): (&[u8], Range<usize>),
    ) -> Option<Spans> {
        let missing = (expected.end..expected.end, found.end..found.end);
        let (mut expected, mut found) = (self.tokens(answer, expected), self.tokens(output, found));
        loop {
            match (expected.next(), found.next()) {
                (None, None) => return None,
                (Some(e), Some(f)) if self.same(&answer[e.clone()], &output[f.clone()]) => {}
                (e, f) => return Some((e.unwrap_or(missing.0), f.unwrap_or(missing.1))),
            }
        }
    }

    fn same(&self, expected: &[u8], found: &[u8]) -> bool {
        let Some(tolerance) = self.tolerance else { return expected == found };
        let real = |token: &[u8]| token.to_str().ok()?.parse::<f64>().ok();
        let integer = |token: &[u8]| token.iter().all(|b| b.is_ascii_digit() || b"+-".contains(b));
        match (real(expected), real(found)) {
            (_, Some(f)) if f.is_nan() => false,
            (Some(0.0), Some(0.0)) => true,
            // Two integers are a count or an index, where a relative error would hide a mistake.
            (Some(e), Some(f)) if e.is_finite() && !(integer(expected) && integer(found)) => {
                // The slack lets an error of exactly the tolerance survive binary rounding.
                (e - f).abs() <= tolerance * e.abs().max(1.0) * (1.0 + 1e-9)
            }
            _ => expected == found,
        }
    }

    fn tokens<'a>(
        &self,
        text: &'a [u8],
        within: Range<usize>,
    ) -> impl Iterator<Item = Range<usize>> + 'a {
        let punctuation: &[u8] = if self.split == Split::Values { b"[],\"" } else { b"" };
        let (text, mut at) = (&text[..within.end], within.start);
        std::iter::from_fn(move || {
            let start = at + text[at..].iter().position(|b| !b.is_ascii_whitespace())?;
            let rest = &text[start..];
            let ends = |byte: &u8| byte.is_ascii_whitespace() || punctuation.contains(byte);
            let length = match rest.iter().position(ends) {
                Some(0) if rest[0] == b'"' => string_length(rest),
                Some(length) => length.max(1),
                None => rest.len(),
            };
            at = start + length;
            Some(start..at)
        })
    }
}

fn is_negative_zero(token: &[u8]) -> bool {
    token.strip_prefix(b"-0").is_some_and(|rest| rest.iter().all(|byte| b"0.".contains(byte)))
}

/// An answer that was copied from a page may hold its spaces where the judge's has plain ones. One
/// that was typed at a Windows console may end in the Ctrl-Z that ended the typing.
fn as_meant(answer: &[u8]) -> Vec<u8> {
    let answer = answer.trim_ascii_end().strip_suffix(b"\x1a").unwrap_or(answer);
    PAGE_SPACES.iter().fold(answer.to_vec(), |text, space| text.replace(space, " "))
}

/// The length of the quoted string that `text` starts with.
fn string_length(text: &[u8]) -> usize {
    let mut at = 1;
    while at < text.len() && text[at] != b'"' {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    text.len().min(at + 1)
}

/// The span of each line, less its trailing white space.
fn lines(text: &[u8]) -> impl Iterator<Item = Range<usize>> + '_ {
    text.lines_with_terminator().scan(0, |at, line| {
        let start = std::mem::replace(at, *at + line.len());
        Some(start..start + line.trim_ascii_end().len())
    })
}

fn rest(text: &[u8], line: Option<Range<usize>>) -> Range<usize> {
    line.map_or(text.len(), |line| line.start)..text.len()
}
