//! The text of one value. Words are those of the samples, or new ones of the same letters.

use super::chooser::{Chooser, NO_VALUE, UNBOUNDED_REACH};
use super::layout::Form;
use super::tape::label_of;
use crate::protocol::{Kind, Label, Mode};
use crate::span::Span;
use shared::hook::{Ends, Integers, Value};
use std::ops::{Bound, RangeBounds};
use std::rc::Rc;

/// A word of no stated length is taken to be valid up to this many letters.
const SAFE_WORD: i128 = 10;
/// A range of reals is drawn from in at least so many steps.
const FEWEST_STEPS: f64 = 100.0;

/// The word that a sample has, if one is being read.
type Shown = Option<Vec<u8>>;

/// A range with an open end is drawn from near zero, as far as its type goes.
pub fn span_of(&Integers { ends: (start, end), fits }: &Integers) -> Span {
    let stated = |bound: Bound<i128>, inward| match bound {
        Bound::Included(end) => Some(end),
        Bound::Excluded(end) => Some(end.saturating_add(inward)),
        Bound::Unbounded => None,
    };
    // An unsigned type ends at 0 by itself.
    let (low, high) = (stated(start, 1).or((!fits(-1)).then_some(0)), stated(end, -1));
    let mut span = within(low, high, UNBOUNDED_REACH);
    while !span.is_bounded && span.low < span.high && !(fits(span.low) && fits(span.high)) {
        (span.low, span.high) =
            (span.low + i128::from(!fits(span.low)), span.high - i128::from(!fits(span.high)));
    }
    span
}

fn within(low: Option<i128>, high: Option<i128>, reach: i128) -> Span {
    let span = Span::new(low.unwrap_or(i128::MIN), high.unwrap_or(i128::MAX));
    low.and(high).map_or_else(|| Span { is_bounded: false, ..span.near(reach) }, |_| span)
}

pub fn printable(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().copied().filter(|&byte| byte.is_ascii_graphic() || byte == b' ').collect()
}

pub fn form_of(value: &Value) -> Form {
    match value {
        Value::Int(_) | Value::Real(_) | Value::Truth => Form::Number,
        Value::Byte(_) => Form::Byte,
        Value::Row(..) => Form::Row,
        Value::Line => Form::Line,
        Value::Letters(lengths, all) if all.contains(&b' ') || span_of(lengths).has(0) => {
            Form::Line
        }
        _ => Form::Word,
    }
}

impl Chooser {
    pub fn text(&mut self, label: Label, value: &Value) -> Vec<u8> {
        match *value {
            Value::Int(ref range) => {
                let value = self.number(label, span_of(range), 1.0);
                self.layout.remember(label, value);
                value.to_string().into()
            }
            Value::Real(range) => self.real(label, range).to_string().into(),
            Value::Truth => (self.number(label, Span::below(2), 1.0) == 1).to_string().into(),
            Value::Byte(allowed) => {
                let mut alphabet = printable(allowed);
                alphabet.retain(|&byte| byte != b' ');
                vec![self.letter(label, &alphabet)]
            }
            Value::Row(columns, allowed) => {
                self.tape.begin_row(columns);
                let alphabet = printable(allowed);
                (0..columns).map(|_| self.letter(label, &alphabet)).collect()
            }
            Value::OneOf(words) => {
                let shown = self.shown(u8::is_ascii_graphic);
                let at = words.iter().position(|word| Some(word.as_bytes()) == shown.as_deref());
                words[self.place(label, Span::below(words.len()), at)].into()
            }
            Value::Word | Value::Line => {
                let shown = self.shown(|&byte| form_of(value).holds(byte));
                match self.layout.word_length(label) {
                    Some(..=0) if shown.is_none() => self.tape.skip("a word would be empty"),
                    Some(length) => self.word(label, Span::new(length, length), shown),
                    None => self.word(label, within(Some(1), None, 1), shown),
                }
            }
            Value::Letters(ref lengths, alphabet) => {
                let mut alphabet = printable(alphabet);
                alphabet.sort_unstable();
                let shown = self.shown(|byte| alphabet.contains(byte));
                self.spell(label, span_of(lengths), &alphabet, shown)
            }
            Value::Quoted(ref lengths) => {
                let shown = self.sample.as_mut().and_then(|sample| sample.quoted());
                let shown = shown.filter(|word| !word.contains(&b'\\') && !word.contains(&b'"'));
                [&b"\""[..], &self.word(label, span_of(lengths), shown), b"\""].concat()
            }
        }
    }

    /// The length of a word, or of a list in brackets. One that is fixed is no choice.
    pub fn length(&mut self, label: Label, span: Span, shown: Option<usize>) -> usize {
        let (is_fixed, shown) = (span.count() == 1, shown.map(|length| length as i128));
        let length =
            if is_fixed { span.low } else { self.choose(label, Kind::Length, span, shown) };
        self.tape.begin_row(length as usize);
        length as usize
    }

    fn number(&mut self, label: Label, span: Span, scale: f64) -> i128 {
        let shown = self.sample.as_mut().and_then(|sample| sample.number(scale));
        let is_length = self.plan.lengths.contains(&label);
        if is_length && !self.tape.notes.summed.contains_key(&label) {
            self.habit(label, span).is_kind = !span.is_wide();
        }
        let kind = if is_length { Kind::Length } else { Kind::Value };
        let value = self.choose(label, kind, span, shown);
        if is_length {
            self.tape.begin_block(value);
        }
        value
    }

    fn real(&mut self, label: Label, range: Ends<f64>) -> f64 {
        let [low, high] = [range.0, range.1].map(|bound| match bound {
            Bound::Included(end) | Bound::Excluded(end) if end.is_finite() => Some(end),
            _ => None,
        });
        let width = high.unwrap_or(f64::MAX) - low.unwrap_or(f64::MIN);
        // Even a wide range gets fractions.
        let scale = 10f64.powf((FEWEST_STEPS / width).log10().ceil().min(30.0)).max(4.0);
        let [first, last] =
            [low.map(|it| (it * scale).floor()), high.map(|it| (it * scale).ceil())];
        let span = within(first.map(|it| it as i128), last.map(|it| it as i128), UNBOUNDED_REACH);
        let steps = self.number(label, span, scale) as f64;
        let real = (steps / scale).max(low.unwrap_or(f64::MIN)).min(high.unwrap_or(f64::MAX));
        let inward = [real, (steps + 1.0) / scale, (steps - 1.0) / scale];
        inward
            .into_iter()
            .find(|real| range.contains(real))
            .unwrap_or_else(|| self.tape.skip(NO_VALUE))
    }

    fn letter(&mut self, label: Label, alphabet: &[u8]) -> u8 {
        let shown = self.sample.as_mut().and_then(|sample| sample.letter(alphabet));
        alphabet[self.place(label, Span::below(alphabet.len()), shown)]
    }

    /// A place in an alphabet, or among words.
    fn place(&mut self, label: Label, span: Span, given: Option<usize>) -> usize {
        self.choose(label, Kind::Letter, span, given.map(|at| at as i128)) as usize
    }

    fn shown(&mut self, inside: impl Fn(&u8) -> bool) -> Shown {
        self.sample.as_mut().map(|sample| sample.run(inside).to_vec())
    }

    fn word(&mut self, label: Label, lengths: Span, shown: Shown) -> Vec<u8> {
        if let Some(word) = shown.as_ref().filter(|_| self.plan.mode == Mode::Learn) {
            Rc::make_mut(self.layout.lexicons.entry(label).or_default()).learn(word);
        }
        let lexicon = self.layout.lexicons.get(&label).cloned().unwrap_or_default();
        if lengths.low < lengths.high && !lexicon.words.is_empty() {
            // 0 stands for a new word, and the others for the samples'.
            let (label, is_closed) = (label_of(label, "known"), lexicon.is_closed);
            let span = Span::new(is_closed.into(), lexicon.words.len() as i128);
            let is_short = i128::from(self.plan.longest) <= SAFE_WORD && !self.plan.is_long;
            let may_repeat = self.habit(label, span).is_keen() && is_short;
            let given = match &shown {
                Some(word) if is_closed => {
                    lexicon.words.iter().position(|it| it == word).map(|at| at + 1)
                }
                None if is_closed || may_repeat => None,
                _ => Some(0),
            };
            let word = self.place(label, span, given).checked_sub(1).map(|at| &lexicon.words[at]);
            if let Some(word) = word.filter(|word| !lengths.is_bounded || lengths.has(word.len())) {
                return word.clone();
            }
        }
        let is_known = lexicon.letters.iter().any(u8::is_ascii_graphic);
        self.spell(
            label,
            lengths,
            if is_known { &lexicon.letters } else { shared::LOWERCASE },
            shown,
        )
    }

    /// A new word of `alphabet`, which is sorted.
    fn spell(&mut self, label: Label, lengths: Span, alphabet: &[u8], shown: Shown) -> Vec<u8> {
        self.habit(label, lengths);
        let safe = if lengths.is_bounded { lengths.high } else { lengths.low.max(SAFE_WORD) };
        let may_guess = !lengths.is_bounded && !self.plan.is_long;
        let most = if may_guess { safe.max(self.plan.longest.into()) } else { safe };
        let length = self.length(label, Span::new(lengths.low, most), shown.as_ref().map(Vec::len));
        self.tape.notes.has_guess |= length as i128 > safe;
        let (label, all) = (label_of(label, "letters"), Span::below(alphabet.len()));
        let letter_at = |at: usize| {
            let shown = shown.as_ref().and_then(|word| alphabet.binary_search(word.get(at)?).ok());
            let given = shown.or_else(|| Some(self.spelling(label, all, at as u64)? as usize));
            // A line neither starts nor ends in a space, which is the first of its alphabet.
            let is_outer = alphabet[0] == b' ' && (at == 0 || at + 1 == length);
            alphabet[self.place(label, Span { low: is_outer.into(), ..all }, given)]
        };
        (0..length).map(letter_at).collect()
    }
}
