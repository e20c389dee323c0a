//! Splits a line of a table into cells.

/// What stands between the cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// The bars of Markdown.
    Bars,
    Tabs,
    /// Any white space outside lists and strings, which is what some pastes make of tabs.
    Spaces,
}

impl Layout {
    pub fn of(line: &str) -> Self {
        match line {
            _ if line.contains('|') => Self::Bars,
            _ if line.contains('\t') => Self::Tabs,
            _ => Self::Spaces,
        }
    }

    /// The cells, trimmed, without the empty ones at either end.
    pub fn split(self, line: &str) -> Vec<String> {
        let cuts = |place: &Place| match self {
            Self::Bars => place.symbol == '|' && !place.is_quoted && !place.is_escaped,
            Self::Tabs => place.symbol == '\t',
            Self::Spaces => place.symbol.is_whitespace() && !place.is_quoted && place.depth == 0,
        };
        let (mut cells, mut start) = (Vec::new(), 0);
        for place in places(line).filter(cuts) {
            cells.push(&line[start..place.at]);
            start = place.at + place.symbol.len_utf8();
        }
        cells.push(&line[start..]);
        let mut cells: Vec<String> = (cells.into_iter().map(str::trim))
            .filter(|cell| self != Self::Spaces || !cell.is_empty())
            .skip_while(|cell| cell.is_empty())
            .map(|cell| {
                if self == Self::Bars {
                    cell.trim_matches('`').replace("\\|", "|")
                } else {
                    cell.to_owned()
                }
            })
            .collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        cells
    }
}

/// A character, and what it stands in.
pub struct Place {
    pub at: usize,
    pub symbol: char,
    /// How many lists are open after it.
    pub depth: usize,
    /// Whether a string is open after it.
    pub is_quoted: bool,
    is_escaped: bool,
}

pub fn places(text: &str) -> impl Iterator<Item = Place> + '_ {
    let (mut depth, mut is_quoted, mut escapes) = (0usize, false, false);
    text.char_indices().map(move |(at, symbol)| {
        let is_escaped = std::mem::take(&mut escapes);
        match symbol {
            _ if is_escaped => {}
            '\\' => escapes = true,
            '"' => is_quoted = !is_quoted,
            '[' | '{' if !is_quoted => depth += 1,
            ']' | '}' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        Place { at, symbol, depth, is_quoted, is_escaped }
    })
}

/// How many more lists `text` opens than it closes.
pub fn balance(text: &str) -> isize {
    let brackets = places(text).filter(|place| !place.is_quoted);
    brackets
        .map(|place| {
            isize::from("[{".contains(place.symbol)) - isize::from("]}".contains(place.symbol))
        })
        .sum()
}
