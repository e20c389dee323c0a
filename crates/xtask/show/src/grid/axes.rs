//! Finds the rows and columns in a space, from how `Debug` writes it and its nodes.

use crate::reads::Map;

/// A space as the ranges of its coordinates, two of which are a grid's.
pub struct Axes {
    /// The first value of each, and how many it has.
    ranges: Vec<(i128, usize)>,
    /// Where the row is among them. The column follows it.
    row: usize,
    /// Whether the coordinate before the row is a layer of the same grid.
    pub has_layers: bool,
}

/// The values of the other coordinates, a row and a column. The last two count from 0.
pub type Place = (Vec<i128>, usize, usize);

impl Axes {
    /// `space` is such as `(Cells { shape: (3, 4) }, 0..=1)`. Ranges alone are a grid if two of them
    /// have the shape of one of `maps`.
    pub fn of(space: &str, maps: &[Map]) -> Option<Self> {
        let (mut ranges, mut cells, mut rest) = (Vec::new(), None, space);
        while !rest.is_empty() {
            let end =
                if rest.trim_start_matches(['(', ' ']).starts_with("Cells") { '}' } else { ',' };
            let (part, after) = rest.split_once(end).unwrap_or((rest, ""));
            match (end, &integers(part)[..]) {
                ('}', shape) => {
                    ranges.extend(shape.iter().map(|&size| (0, size as usize)));
                    cells = cells.or(Some((ranges.len().checked_sub(2)?, shape.len() > 2)));
                }
                (_, &[first, end]) => {
                    let count = end - first + i128::from(part.contains('='));
                    ranges.push((first, usize::try_from(count).unwrap_or(0)))
                }
                _ => {}
            }
            rest = after;
        }
        let fits = |pair: &[(i128, usize)]| {
            maps.iter().any(|it| (it.rows.len(), it.columns) == (pair[0].1, pair[1].1))
        };
        let (row, has_layers) =
            cells.or_else(|| Some((ranges.windows(2).position(fits)?, false)))?;
        Some(Self { ranges, row, has_layers })
    }

    /// How many rows and columns it has.
    pub fn shape(&self) -> (usize, usize) {
        (self.ranges[self.row].1, self.ranges[self.row + 1].1)
    }

    /// The number of the first row, and of the first column.
    pub fn origin(&self) -> (i128, i128) {
        (self.ranges[self.row].0, self.ranges[self.row + 1].0)
    }

    /// How many layers of the grid itself there are, and which one has these `others`.
    pub fn layer(&self, others: &[i128]) -> (usize, usize) {
        match self.has_layers {
            true => (self.ranges[self.row - 1].1, others[self.row - 1] as usize),
            false => (1, 0),
        }
    }

    /// Where the node with this `name` is, if it is one of this space.
    pub fn place(&self, name: &str) -> Option<Place> {
        let mut others = integers(name);
        let is_inside = |(value, &(first, count)): (&i128, &(i128, usize))| {
            (first..first + count as i128).contains(value)
        };
        if others.len() != self.ranges.len() || !others.iter().zip(&self.ranges).all(is_inside) {
            return None;
        }
        let [row, column] =
            [0, 1].map(|axis| (others.remove(self.row) - self.ranges[self.row + axis].0) as usize);
        Some((others, row, column))
    }

    /// The name of a node with these `others`, such as `(r, c, 1)`.
    pub fn title(&self, others: &[i128]) -> String {
        let mut parts: Vec<String> = others.iter().map(i128::to_string).collect();
        parts.insert(self.row, "r, c".to_owned());
        format!("({})", parts.join(", "))
    }
}

fn integers(text: &str) -> Vec<i128> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-').flat_map(str::parse).collect()
}
