//! Tables of short texts, side by side in the terminal.

use crate::scene::Rgb;
use anstyle::{Ansi256Color, AnsiColor, Style};
use std::fmt::Write;
use std::ops::Range;
use terminal_size::{terminal_size, Width};
use unicode_width::UnicodeWidthStr;

/// The width where there is no terminal.
const USUAL_WIDTH: usize = 120;
const GAP: usize = 3;
const DIM: Style = Style::new().dimmed();

#[derive(Clone)]
pub struct Cell {
    pub text: String,
    pub style: Style,
}

impl Cell {
    pub fn dim(text: impl Into<String>) -> Self {
        Self { text: text.into(), style: DIM }
    }

    /// Black on `colour`, as near as the 256 colours of any terminal get.
    pub fn coloured(text: String, colour: Option<Rgb>) -> Self {
        // Their cube has the levels 0, 95, 135, 175, 215 and 255.
        let level = |part: u8| part.saturating_sub(35) / 40;
        let style = colour.map_or(Style::new(), |[red, green, blue]| {
            let background = Ansi256Color(16 + 36 * level(red) + 6 * level(green) + level(blue));
            AnsiColor::Black.on(background)
        });
        Self { text, style }
    }
}

/// The part of a grid that is shown.
#[derive(Clone, PartialEq)]
pub struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

/// How a grid's cells and the numbers of its rows and columns are written.
pub struct Format {
    pub cell_width: usize,
    /// The number of the first row, and of the first column.
    origin: (i128, i128),
    margin: usize,
    line_width: usize,
}

impl Format {
    pub fn new(cell_width: usize, rows: usize, origin: (i128, i128)) -> Self {
        let margin = [origin.0, origin.0 + rows as i128 - 1].map(|it| it.to_string().len());
        let line_width = terminal_size().map_or(USUAL_WIDTH, |(Width(width), _)| width.into());
        Self { cell_width, origin, margin: margin[0].max(margin[1]), line_width }
    }

    /// How many columns each of so many `tables` has room for in one line.
    pub fn most_columns(&self, tables: usize) -> usize {
        let room = ((self.line_width + GAP - 1) / tables).saturating_sub(self.margin + GAP);
        (room / (self.cell_width + 1)).max(1)
    }

    /// The tables with these `titles`. `cell` gets the place of one among them, a row and a column.
    pub fn tables(
        &self,
        titles: &[String],
        window: &Window,
        cell: impl Fn(usize, usize, usize) -> Cell,
    ) -> String {
        let Self { cell_width, margin, .. } = *self;
        let own = margin + window.columns.len() * (cell_width + 1);
        let width = titles.iter().map(String::len).fold(own, usize::max) + GAP;
        let (all, mut text) = (Vec::from_iter(0..titles.len()), String::new());
        for tables in all.chunks(((self.line_width + GAP - 1) / width).max(1)) {
            // Each part has this many columns, whatever its bytes.
            let mut line = |used: &dyn Fn(usize) -> usize, part: &dyn Fn(usize) -> String| {
                let padded = |&table: &usize| part(table) + &" ".repeat(width - used(table));
                writeln!(text, "{}", tables.iter().map(padded).collect::<String>().trim_end()).ok();
            };
            if titles.iter().any(|title| !title.is_empty()) {
                line(&|table| titles[table].len(), &|table| titles[table].clone());
            }
            line(&|_| own, &|_| {
                format!("{DIM}{:margin$}{}{DIM:#}", "", self.ruler(&window.columns))
            });
            for row in window.rows.clone() {
                line(&|_| own, &|table| {
                    let mut part = format!("{DIM}{:>margin$}{DIM:#}", self.origin.0 + row as i128);
                    for Cell { text, style } in
                        window.columns.clone().map(|it| cell(table, row, it))
                    {
                        let padding = " ".repeat(1 + cell_width.saturating_sub(text.width()));
                        write!(part, "{style}{padding}{text}{style:#}").ok();
                    }
                    part
                });
            }
        }
        text
    }

    /// The numbers of the columns, or their last digits.
    fn ruler(&self, columns: &Range<usize>) -> String {
        let width = self.cell_width;
        let number = |column: usize| {
            let digits = format!("{:>width$}", self.origin.1 + column as i128);
            format!(" {}", &digits[digits.len() - width..])
        };
        columns.clone().map(number).collect()
    }
}
