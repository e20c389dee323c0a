//! Decides what each cell of a grid shows.

use super::table::Cell;
use crate::reads::Map;
use crate::scene::{Scene, Spot};
use crate::text::printable;
use unicode_width::UnicodeWidthStr;

/// A value of the map is cut to so many characters.
const LONGEST_VALUE: usize = 10;

pub struct Painter<'a> {
    scene: &'a Scene<'a>,
    /// Its values stand in the cells that are not reached, unless all walls are known.
    map: Option<&'a Map>,
    has_walls: bool,
}

impl<'a> Painter<'a> {
    pub fn new(scene: &'a Scene, map: Option<&'a Map>) -> Self {
        let has_walls = scene.search.nodes.iter().any(|node| node.is_wall());
        Self { scene, map: map.filter(|_| !scene.search.knows_all_walls), has_walls }
    }

    pub fn width(&self) -> usize {
        let values =
            self.map.iter().flat_map(|map| map.rows.iter().flatten()).map(|it| unreached(it));
        let labels = self.scene.spots.iter().filter_map(label);
        labels.chain(values).map(|text| text.width()).max().unwrap_or(1)
    }

    /// `row` is the map's.
    pub fn cell(&self, node: Option<usize>, row: usize, column: usize, width: usize) -> Cell {
        let Scene { search, spots, .. } = self.scene;
        let value = self.map.and_then(|map| map.rows[row].get(column));
        match (node.map(|node| (&spots[node], &search.nodes[node])), value) {
            (Some((spot, _)), _) if label(spot).is_some() => {
                let Cell { text, style } =
                    Cell::coloured(label(spot).unwrap_or_default(), spot.colour);
                let is_bold = spot.is_marked || spot.is_start || spot.is_goal;
                Cell { text, style: if is_bold { style.bold().underline() } else { style } }
            }
            (Some((_, visit)), _) if visit.is_wall() => Cell::dim("#".repeat(width)),
            (Some((_, visit)), _) if visit.is_left && self.scene.values.is_none() => {
                Cell::coloured("o".into(), None)
            }
            (_, Some(value)) => Cell::dim(unreached(value)),
            _ => Cell::dim("."),
        }
    }

    pub fn legend(&self) -> String {
        let Scene { spots, values, marking, .. } = self.scene;
        let parts = [
            Some(values.as_ref().map_or("o visited".to_owned(), |it| format!("a number is {it}"))),
            spots.iter().any(|it| it.is_start).then(|| "S start".to_owned()),
            spots.iter().any(|it| it.is_goal).then(|| "G goal".to_owned()),
            marking.as_ref().map(|marking| format!("* {marking}")),
            self.has_walls.then(|| "# wall".to_owned()),
            Some(
                if self.map.is_some() {
                    "the rest is as in the map, with ' before a digit"
                } else {
                    ". not reached"
                }
                .to_owned(),
            ),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }
}

/// Its value after its sign, if it has either.
fn label(spot: &Spot) -> Option<String> {
    let sign = match (spot.is_start, spot.is_goal, spot.is_marked) {
        (true, true, _) => "SG",
        (true, ..) => "S",
        (_, true, _) => "G",
        (.., true) => "*",
        _ => "",
    };
    Some(sign.to_owned() + spot.value.as_deref().unwrap_or_default()).filter(|it| !it.is_empty())
}

/// A value of the map, which must not pass for a distance.
fn unreached(value: &str) -> String {
    let is_number = value.contains(|c: char| c.is_ascii_digit());
    format!("{}{}", if is_number { "'" } else { "" }, short(value))
}

pub fn short(value: &str) -> String {
    printable(value).chars().take(LONGEST_VALUE).collect()
}
