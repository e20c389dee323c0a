//! Reads the example table of a Programmers problem, as a browser copies it.

use anyhow::{bail, ensure, Result};

/// The headings that the last column goes by.
const RESULT_HEADINGS: [&str; 3] = ["result", "return", "answer"];
/// The start of the heading that follows the table on its page, "explanation of the examples".
const NEXT_SECTION: &str = "입출력 예";
/// How many lines, such as the table's title, may stand above its headings.
const MAX_TITLE_LINES: usize = 2;

/// One example: the argument list, and the result.
pub type Row = (String, String);

/// The rows below the headings, or `None` if `text` has no headings.
pub fn parse(text: &str) -> Option<Result<Vec<Row>>> {
    let mut lines = text
        .trim_start_matches('\u{feff}')
        .lines()
        .zip(1..)
        .filter(|line| !line.0.trim().is_empty());
    let columns =
        lines.by_ref().take(MAX_TITLE_LINES + 1).find_map(|(line, _)| count_headings(line))?;
    let mut rows = Vec::new();
    let mut read = || {
        while let Some((line, number)) =
            lines.next().filter(|line| !line.0.starts_with(NEXT_SECTION))
        {
            let mut cells = Cells::default();
            cells.feed(line);
            // A long list may be broken over several lines.
            while cells.depth > 0 {
                let Some((more, _)) = lines.next() else {
                    bail!("line {number}: a list is not closed")
                };
                cells.feed(more);
            }
            rows.push(
                cells.into_row(columns).map_err(|error| error.context(format!("line {number}")))?,
            );
        }
        ensure!(!rows.is_empty(), "the table has headings but no rows");
        Ok(())
    };
    Some(read().map(|()| rows))
}

fn count_headings(line: &str) -> Option<usize> {
    let headings: Vec<&str> = line.split_whitespace().collect();
    let is_name = |heading: &&str| {
        heading.starts_with(char::is_alphabetic) && !["true", "false"].contains(heading)
    };
    let marked =
        line.contains('\t') || RESULT_HEADINGS.contains(&headings.last()?.to_lowercase().as_str());
    (headings.len() >= 2 && marked && headings.iter().all(is_name)).then_some(headings.len())
}

/// Splits at white space that is outside lists and strings.
#[derive(Default)]
struct Cells {
    done: Vec<String>,
    current: String,
    depth: usize,
    quoted: bool,
}

impl Cells {
    fn feed(&mut self, line: &str) {
        let mut chars = line.chars().chain([' ']);
        while let Some(mut c) = chars.next() {
            match c {
                '"' => self.quoted = !self.quoted,
                '\\' if self.quoted => {
                    self.current.extend([c].into_iter().chain(chars.next()));
                    continue;
                }
                _ if self.quoted => {}
                '[' | '{' => (c, self.depth) = ('[', self.depth + 1),
                ']' | '}' => (c, self.depth) = (']', self.depth.saturating_sub(1)),
                _ if c.is_whitespace() => {
                    if self.depth > 0 {
                        self.current.push(' ');
                    } else if !self.current.is_empty() {
                        self.done.push(std::mem::take(&mut self.current));
                    }
                    continue;
                }
                _ => {}
            }
            self.current.push(c);
        }
    }

    fn into_row(mut self, columns: usize) -> Result<Row> {
        ensure!(!self.quoted, "a string is not closed");
        let is_value = |cell: &&String| {
            cell.starts_with(['[', '"'])
                || cell.parse::<f64>().is_ok()
                || cell.parse::<bool>().is_ok()
        };
        if let Some(cell) = self.done.iter().find(|cell| !is_value(cell)) {
            bail!("expected a number, boolean, quoted string or list, found {cell:?}");
        }
        ensure!(
            self.done.len() == columns,
            "expected {columns} cells as in the headings, found {}",
            self.done.len()
        );
        let result = self.done.pop().unwrap_or_default();
        Ok((self.done.join(", "), result))
    }
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn any_spacing_gives_the_same_rows() {
        for table in [
            "s\tlist\tresult\n\"a \\\" ] b\"\t[[1, -2], []]\ttrue\n",
            "\u{feff}입출력 예\r\n\r\ns    list   return\r\n\"a \\\" ] b\"  {{1, -2}, {}}    true\r\n\r\n입출력 예 설명\r\nprose",
            "s\tlist\tverdict\n\"a \\\" ] b\"\u{a0}[[1,\u{a0}-2],\n[]]\ttrue",
        ] {
            let row = (r#""a \" ] b", [[1, -2], []]"#.to_owned(), "true".to_owned());
            assert_eq!(parse(table).unwrap().unwrap(), [row]);
        }
    }

    #[test]
    fn other_input_is_no_table() {
        for text in ["", "5 17\n", "abc def\n1 2\n", "1\t2\n3\t4\n"] {
            assert!(parse(text).is_none(), "{text:?}");
        }
    }

    #[test]
    fn a_bad_row_is_named() {
        for (rows, message) in [
            ("1\t2\n\n3", "line 4: expected 2 cells as in the headings, found 1"),
            ("[1, 2\t3", "line 2: a list is not closed"),
            ("\"a\t3", "line 2: a string is not closed"),
            (
                "1,000\t3",
                "line 2: expected a number, boolean, quoted string or list, found \"1,000\"",
            ),
            ("", "the table has headings but no rows"),
        ] {
            let error = parse(&format!("n\tresult\n{rows}")).unwrap().unwrap_err();
            assert_eq!(format!("{error:#}"), message);
        }
    }
}
