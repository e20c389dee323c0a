//! Reading and printing grids.

use crate::grid::{Cell3, Coordinates, Grid};
use crate::io::{Print, Reader, Result, Writer, MOST_UNREAD_BYTES};

/// How much of a row that is too long is read, to show it in the error.
const SHOWN_SURPLUS: usize = 32;

impl Reader<'_> {
    /// Reads a grid of separate values, row by row. O(length).
    pub fn grid<T>(
        &mut self,
        rows: usize,
        columns: usize,
        value: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Grid<T>> {
        describe!(self, Want::Grid(columns));
        Ok(Grid { shape: (rows, columns), values: self.list(rows.saturating_mul(columns), value)? })
    }

    /// Reads a grid whose rows are words of exactly `columns` of the `allowed` bytes. O(length).
    ///
    /// If the space is allowed, each row is a line, and one that is too short is filled with spaces.
    pub fn byte_grid(
        &mut self,
        name: &str,
        rows: usize,
        columns: usize,
        allowed: &[u8],
    ) -> Result<Grid<u8>> {
        let mut is_allowed = [false; 256];
        allowed.iter().for_each(|&byte| is_allowed[usize::from(byte)] = byte.is_ascii());
        let mut values = Vec::new();
        for remaining in (0..if columns > 0 { rows } else { 0 }).rev() {
            describe!(self, Want::Value(name, Row(columns, allowed)));
            let (row, may_be_short) = if allowed.contains(&b' ') {
                let line = self.next_line(name)?;
                // A last row of spaces may have lost them all, and its line end too.
                let is_there = line.is_some() || remaining == 0;
                // Pages paste runs of spaces as no-break spaces.
                let line = line.unwrap_or_default().replace('\u{a0}', " ");
                (
                    line.trim_end_matches(|c: char| {
                        c <= ' ' || c.is_whitespace() || c == '\u{feff}'
                    })
                    .into(),
                    is_there,
                )
            } else {
                (self.word_up_to(columns.saturating_add(SHOWN_SURPLUS))?, false)
            };
            let missing = if may_be_short { columns.saturating_sub(row.len()) } else { 0 };
            let stray = row.iter().position(|&byte| !is_allowed[usize::from(byte)]);
            if stray.is_some() || row.len() + missing != columns {
                let allowed = String::from_utf8_lossy(allowed);
                let expected = format!("a row of {name} ({columns} of {allowed:?})");
                return Err(self.error(&expected, &row[stray.unwrap_or(0)..]));
            }
            if missing > 0 && values.len().saturating_add(missing) > MOST_UNREAD_BYTES {
                return Err(self.refuse(&format!("{name} is too large to fill with spaces")));
            }
            values.extend_from_slice(&row);
            values.resize(values.len() + missing, b' ');
        }
        Ok(Grid { shape: (rows, columns), values })
    }

    /// Like [`grid`](Self::grid), for `layers` of them. O(length).
    pub fn grid3<T>(
        &mut self,
        layers: usize,
        rows: usize,
        columns: usize,
        value: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Grid<T, Cell3>> {
        let values = self.grid(layers.saturating_mul(rows), columns, value)?.values;
        Ok(Grid { shape: (layers, rows, columns), values })
    }

    /// Like [`byte_grid`](Self::byte_grid), for `layers` of them. O(length).
    pub fn byte_grid3(
        &mut self,
        name: &str,
        layers: usize,
        rows: usize,
        columns: usize,
        allowed: &[u8],
    ) -> Result<Grid<u8, Cell3>> {
        let values = self.byte_grid(name, layers.saturating_mul(rows), columns, allowed)?.values;
        Ok(Grid { shape: (layers, rows, columns), values })
    }
}

impl Writer<'_> {
    /// Prints each row of a grid as a line, with `separator` between its values. O(length).
    ///
    /// ```
    /// let grid = shared::grid::Grid::new(2, 3, 7);
    /// let printed = shared::run_on("", |_, output| output.print_grid(&grid, " "));
    /// assert_eq!(printed.unwrap(), "7 7 7\n7 7 7\n");
    /// ```
    pub fn print_grid<K, T: Print<K>, C: Coordinates>(
        &mut self,
        grid: &Grid<T, C>,
        separator: &str,
    ) -> Result {
        grid.rows().try_for_each(|row| {
            self.println_each(row.iter(), separator, |value, output| T::print_to(value, output))
        })
    }

    /// Prints each row of a grid as a line of its bytes, as [`Reader::byte_grid`] reads it. O(length).
    pub fn print_byte_grid<C: Coordinates>(&mut self, grid: &Grid<u8, C>) -> Result {
        grid.rows().try_for_each(|row| self.println_bytes(row))
    }
}
