//! Words, lines and strings: those of the samples, or new ones of the same letters.

use super::chooser::Chooser;
use super::protocol::wire::{record, Wire};
use super::protocol::{Kind, Mode};
use super::span::Span;
use super::tape::Label;
use std::rc::Rc;

/// The alphabet of a word that no sample shows.
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz";
/// How many of the samples' words are kept for each read.
const MOST_WORDS: usize = 64;
/// Words of one length from here on are rather the rows of a map than commands.
const SHORTEST_ROW: usize = 4;

record! {
    /// What the samples have for one read.
    #[derive(Clone, Default)]
    pub struct Lexicon {
        letters: Vec<u8>,
        words: Vec<Vec<u8>>,
        /// Whether the words repeat so much that no others are likely to be valid.
        is_closed: bool,
    }
}

impl Wire for Rc<Lexicon> {
    fn put(&self, bytes: &mut Vec<u8>) {
        Lexicon::put(self, bytes);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Lexicon::take(bytes).map(Rc::new)
    }
}

impl Lexicon {
    fn learn(&mut self, word: &[u8]) {
        self.letters.extend(word.iter().filter(|&&byte| byte.is_ascii_graphic() || byte == b' '));
        self.letters.sort_unstable();
        self.letters.dedup();
        if self.words.len() < MOST_WORDS {
            self.words.push(word.to_vec());
            // A line goes by its first word, as `push 3` does.
            let mut heads: Vec<_> = self
                .words
                .iter()
                .flat_map(|word| word.split(|&byte| byte == b' ').next())
                .collect();
            let are_rows = heads.iter().all(|head| head.len() == word.len().max(SHORTEST_ROW));
            heads.sort_unstable();
            heads.dedup();
            self.is_closed =
                !are_rows && self.words.len() > 2 && 3 * heads.len() <= 2 * self.words.len();
        }
    }
}

impl Chooser {
    /// Appends a string that is to stand in quotes.
    pub fn quoted(&mut self, label: Label, lengths: Span, text: &mut Vec<u8>) {
        let shown = self.sample.as_mut().and_then(|sample| sample.quoted());
        let is_plain = |word: &Vec<u8>| !word.contains(&b'\\') && !word.contains(&b'"');
        self.word(label, lengths, shown.filter(is_plain), text);
    }

    /// Appends a word of one of these `lengths`. `shown` is the sample's, if one is being read.
    pub(super) fn word(
        &mut self,
        label: Label,
        lengths: Span,
        shown: Option<Vec<u8>>,
        text: &mut Vec<u8>,
    ) {
        if let Some(word) = shown.as_ref().filter(|_| self.plan.mode == Mode::Learn) {
            Rc::make_mut(self.layout.lexicons.entry(label.id).or_default()).learn(word);
        }
        let lexicon = self.layout.lexicons.get(&label.id).cloned().unwrap_or_default();
        let is_free = lengths.low < lengths.high;
        if is_free && !lexicon.words.is_empty() {
            // 0 stands for a new word, and the others for the samples'.
            let (label, closed) = (label.with(1), lexicon.is_closed);
            let span = Span::new(closed.into(), lexicon.words.len() as i128);
            let may_repeat =
                self.habit(label, span).is_keen() && !matches!(self.plan.mode, Mode::Largest(_));
            let known = |word| lexicon.words.iter().position(|known| known == word).unwrap_or(0);
            let given = match &shown {
                Some(word) if closed => Some(known(word) as i128 + 1),
                None if closed || may_repeat => None,
                _ => Some(0),
            };
            let chosen = self.choose(label, Kind::Letter, span, given) as usize;
            let word = chosen.checked_sub(1).map(|at| &lexicon.words[at]);
            if let Some(word) = word.filter(|word| !lengths.is_bounded || lengths.has(word.len())) {
                return text.extend_from_slice(word);
            }
        }
        let is_known = lexicon.letters.iter().any(u8::is_ascii_graphic);
        self.letters(
            label,
            lengths,
            if is_known { &lexicon.letters } else { LETTERS },
            shown,
            text,
        );
    }

    /// Appends a new word of `alphabet`, which is sorted.
    pub(super) fn letters(
        &mut self,
        label: Label,
        lengths: Span,
        alphabet: &[u8],
        shown: Option<Vec<u8>>,
        text: &mut Vec<u8>,
    ) {
        let shown_length = shown.as_ref().map(|word| word.len() as i128);
        let length = if lengths.low < lengths.high {
            self.choose(label, Kind::Length, lengths, shown_length)
        } else {
            lengths.low
        };
        self.tape.row += 1;
        for at in 0..length {
            // A line neither starts nor ends in a space, which is the first of its alphabet.
            let is_outer = alphabet[0] == b' ' && (at == 0 || at + 1 == length);
            let span = Span::new(is_outer.into(), alphabet.len() as i128 - 1);
            let letter = shown.as_ref().and_then(|word| word.get(at as usize));
            let place =
                alphabet.iter().position(|known| Some(known) == letter).map(|at| at as i128);
            text.push(alphabet[self.choose(label.items(), Kind::Letter, span, place) as usize]);
        }
    }
}
