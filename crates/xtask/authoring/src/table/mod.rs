//! Reads the example table of a Programmers problem, as a browser or a write-up gives it.

mod cells;
mod values;

use anyhow::{anyhow, ensure, Context, Result};
use cells::{balance, Layout};
use compare::PAGE_SPACES;

/// The headings that the result goes by. The last may also be an argument's.
const RESULT_HEADINGS: [&str; 5] = ["result", "return", "결과", "리턴", "answer"];
/// What the heading of a column is made of that only numbers or explains the examples.
const REMARK_WORDS: [&str; 10] =
    ["입출력", "예제", "예시", "예", "번호", "테스트", "케이스", "설명", "비고", "#"];
/// The start of the heading that follows the table on its page, "explanation of the examples".
const NEXT_SECTION: &str = "입출력 예";
/// How many lines, such as the table's title, may stand above its headings.
const MAX_TITLE_LINES: usize = 3;

/// The examples, each as its argument list and its result.
#[derive(Debug)]
pub struct Table {
    pub rows: Vec<(String, String)>,
}

/// A line's text and number.
type Line<'a> = (&'a str, usize);

impl Table {
    /// The table in `text`, or `None` if that has no headings.
    pub fn parse(text: &str) -> Option<Result<Self>> {
        let text = PAGE_SPACES
            .iter()
            .fold(text.replace(['“', '”'], "\""), |text, space| text.replace(space, " "));
        let has_content =
            |line: &Line| !line.0.chars().all(|c| c.is_whitespace() || "|-:".contains(c));
        let lines: Vec<Line> =
            text.trim_start_matches('\u{feff}').lines().zip(1..).filter(has_content).collect();
        if let Some(number) = sideways_result(&lines) {
            return Some(Err(anyhow!(
                "line {number}: the table is turned on its side; paste it with the names in one row and each example below"
            )));
        }
        let candidates = lines.iter().take(MAX_TITLE_LINES + 1).enumerate();
        let candidates: Vec<_> =
            candidates.filter_map(|(at, line)| Some((at, Headings::of(line.0)?))).collect();
        // A title may look like headings too.
        let (at, headings) =
            candidates.iter().find(|(_, headings)| headings.name_result()).or(candidates.first())?;
        Some(headings.read(&lines[at + 1..]))
    }

    /// Whether a result holds a real number.
    pub fn has_reals(&self) -> bool {
        self.rows.iter().any(|(_, result)| values::has_real(result))
    }
}

fn is_result(heading: &str) -> bool {
    RESULT_HEADINGS.contains(&heading.to_lowercase().as_str())
}

fn is_name(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_alphabetic() || c == '#')
        && cell.to_lowercase().parse::<bool>().is_err()
}

/// The number of the last line, if the names run down the first column and end there in the result's.
fn sideways_result(lines: &[Line]) -> Option<usize> {
    let cells = |line: &Line| Layout::of(line.0).split(line.0);
    let [.., before, last] = lines else { return None };
    let has_name = |line: &Line| matches!(&cells(line)[..], [name, _, ..] if is_name(name));
    let has_headings = lines
        .iter()
        .any(|line| Headings::of(line.0).is_some_and(|headings| headings.name_result()));
    (has_name(before) && has_name(last) && is_result(&cells(last)[0]) && !has_headings)
        .then_some(last.1)
}

struct Headings {
    layout: Layout,
    names: Vec<String>,
    /// The positions of the arguments and the result.
    kept: Vec<usize>,
}

impl Headings {
    fn of(line: &str) -> Option<Self> {
        let layout = Layout::of(line);
        let names = layout.split(line);
        let is_remark = |name: &String| {
            let rest = REMARK_WORDS.iter().fold(name.clone(), |rest, word| rest.replace(word, ""));
            !rest.contains(char::is_alphabetic)
        };
        let kept: Vec<usize> = (0..names.len()).filter(|&at| !is_remark(&names[at])).collect();
        let headings = Self { layout, names, kept };
        let is_marked = layout != Layout::Spaces || headings.name_result();
        (headings.kept.len() >= 2 && is_marked && headings.names.iter().all(|name| is_name(name)))
            .then_some(headings)
    }

    /// Whether the last column says that it is the result.
    fn name_result(&self) -> bool {
        self.kept.last().is_some_and(|&at| is_result(&self.names[at]))
    }

    fn read(&self, lines: &[Line]) -> Result<Table> {
        let misplaced = self
            .kept
            .iter()
            .map(|&at| &self.names[at])
            .find(|name| is_result(name) && *name != "answer");
        if let Some(name) = misplaced.filter(|_| !self.name_result()) {
            return Err(anyhow!("the column {name} is not the last; remove the columns after it"));
        }
        let rows = self.cells(lines)?;
        ensure!(!rows.is_empty(), "the table has headings but no rows");
        let is_text =
            |column: usize| rows.iter().any(|(cells, _)| values::is_bare_text(&cells[column]));
        let text_columns: Vec<bool> = (0..self.kept.len()).map(is_text).collect();
        // Words under words may as well be the input of a problem that is no function.
        ensure!(
            self.name_result() || !text_columns.contains(&true),
            "the last heading is not `result`, and some strings lack their quotes; if this is no table, add a line `---` and the answer"
        );
        let example = |(cells, number): &(Vec<String>, usize)| {
            let values = cells
                .iter()
                .zip(&text_columns)
                .map(|(cell, &is_text)| values::value(cell, is_text));
            let mut values = values
                .collect::<Result<Vec<String>>>()
                .with_context(|| format!("line {number}"))?;
            let result = values.pop().unwrap_or_default();
            Ok((values.join(", "), result))
        };
        Ok(Table { rows: rows.iter().map(example).collect::<Result<_>>()? })
    }

    /// The kept cells of each row, and the number of its first line.
    fn cells(&self, lines: &[Line]) -> Result<Vec<(Vec<String>, usize)>> {
        let is_next_section = |line: &&Line| {
            line.0.trim_start_matches(['#', '*', ' ']).starts_with(NEXT_SECTION)
                && !line.0.trim().contains('\t')
        };
        let (mut lines, mut rows) =
            (lines.iter().take_while(|line| !is_next_section(line)), Vec::new());
        while let Some(&(line, number)) = lines.next() {
            let (mut row, mut open) = (line.to_owned(), balance(line));
            // A long list may be broken over several lines.
            let ends_in_list =
                self.split(line).last().is_some_and(|cell| cell.starts_with(['[', '{']));
            while ends_in_list && open > 0 {
                let (more, _) =
                    lines.next().with_context(|| format!("line {number}: a list is not closed"))?;
                row = row + " " + more.trim_start();
                open += balance(more);
            }
            let (cells, count) = (self.split(&row), self.names.len());
            // An explanation may be missing, or may run on in words.
            let has_last_remark = self.kept.last() != Some(&(count - 1));
            let fits = cells.len() == count
                || (has_last_remark && self.kept.iter().all(|&at| at < cells.len()));
            ensure!(
                fits,
                "line {number}: expected {count} cells as in the headings, found {}",
                cells.len()
            );
            rows.push((self.kept.iter().map(|&at| cells[at].clone()).collect(), number));
        }
        Ok(rows)
    }

    fn split(&self, row: &str) -> Vec<String> {
        if self.layout == Layout::Tabs && !row.contains('\t') {
            Layout::Spaces
        } else {
            self.layout
        }
        .split(row)
    }
}
