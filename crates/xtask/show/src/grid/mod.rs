//! Draws a search on a grid in the terminal.

mod axes;
mod table;

mod painter;

use crate::reads::Map;
use crate::scene::Scene;
use crate::text::count;
use axes::Axes;
use painter::{short, Painter};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use table::{Cell, Format, Window};
use unicode_width::UnicodeWidthStr;

const MOST_ROWS: usize = 40;
const MOST_LAYERS: usize = 12;

/// The node at each row and column.
type Layer = HashMap<(usize, usize), usize>;

/// `None` if its space is no grid. `maps` are those that were read before it.
pub fn draw(scene: &Scene, maps: &[Map]) -> Option<String> {
    let Scene { search, spots, .. } = scene;
    let axes = Axes::of(&search.space, maps)?;
    let (rows, columns) = axes.shape();
    let places: Vec<_> = search.nodes.iter().map(|node| axes.place(&node.name)).collect();
    let mut layers = BTreeMap::<&[i128], Layer>::new();
    for (node, place) in places.iter().enumerate() {
        let Some((others, row, column)) = place else { continue };
        layers.entry(others).or_default().insert((*row, *column), node);
    }
    let goals = (0..spots.len() as u32).filter(|&node| spots[node as usize].is_goal);
    let focus = search.starts.iter().chain(&scene.walk).copied().chain(goals);
    let focus: Vec<_> = focus.filter_map(|node| places[node as usize].as_ref()).collect();
    let mut shown = BTreeSet::new();
    for others in focus.iter().map(|place| &place.0[..]).chain(layers.keys().copied()) {
        shown.extend((shown.len() < MOST_LAYERS).then_some(others));
    }
    let shown = Vec::from_iter(shown);

    let fits = |map: &&Map| {
        shown
            .first()
            .is_some_and(|it| (map.rows.len(), map.columns) == (axes.layer(it).0 * rows, columns))
    };
    let painter = Painter::new(scene, maps.iter().rfind(fits));
    let format = Format::new(painter.width(), rows, axes.origin());
    let title =
        |others: &&[i128]| if others.is_empty() { String::new() } else { axes.title(others) };
    let (titles, mut text) = (shown.iter().map(title).collect::<Vec<_>>(), String::new());
    let cells: Vec<_> = focus.iter().map(|place| (place.1, place.2)).collect();
    // A grid that is cut anyway leaves room for a second layer beside it.
    let beside = if columns > format.most_columns(1) { shown.len().clamp(1, 2) } else { 1 };
    for window in windows((rows, columns), format.most_columns(beside), &cells) {
        text += &left_out(&window, (rows, columns), axes.origin());
        text += &format.tables(&titles, &window, |table, row, column| {
            let node = layers[shown[table]].get(&(row, column)).copied();
            painter.cell(node, axes.layer(shown[table]).1 * rows + row, column, format.cell_width)
        });
    }
    let mut notes = scene.notes.clone();
    let hidden = layers.len() - shown.len();
    notes.extend((hidden > 0).then(|| format!("left out: {}", count(hidden, "more layer"))));
    Some([text + &painter.legend()].into_iter().chain(notes).map(|line| line + "\n").collect())
}

/// A grid as it was read.
pub fn draw_map(Map { rows, columns, .. }: &Map) -> String {
    let width = rows.iter().flatten().map(|value| short(value).width()).max().unwrap_or(1);
    let (format, shape) = (Format::new(width, rows.len(), (0, 0)), (rows.len(), *columns));
    let window = &windows(shape, format.most_columns(1), &[])[0];
    let cell = |_, row: usize, column: usize| {
        Cell::coloured(rows[row].get(column).map_or(String::new(), |it| short(it)), None)
    };
    left_out(window, shape, (0, 0)) + &format.tables(&[String::new()], window, cell)
}

/// One that holds all of `focus`, or else one round its first cell and one round its last.
fn windows(shape: (usize, usize), most_columns: usize, focus: &[(usize, usize)]) -> Vec<Window> {
    let span = |values: &mut dyn Iterator<Item = usize>,
                size: usize,
                most: usize|
     -> Option<Range<usize>> {
        let (least, greatest) = values.fold((usize::MAX, 0), |(a, b), it| (a.min(it), b.max(it)));
        let start = (least.min(greatest).midpoint(greatest + 1))
            .saturating_sub(most / 2)
            .min(size.saturating_sub(most));
        (greatest.saturating_sub(least) < most).then_some(start..size.min(start + most))
    };
    let around = |cells: &[(usize, usize)], most_rows| {
        let rows = span(&mut cells.iter().map(|cell| cell.0), shape.0, most_rows)?;
        Some(Window {
            rows,
            columns: span(&mut cells.iter().map(|cell| cell.1), shape.1, most_columns)?,
        })
    };
    if let Some(whole) = around(focus, MOST_ROWS) {
        return vec![whole];
    }
    let ends = [focus.first(), focus.last()].into_iter().flatten();
    let mut windows: Vec<_> = ends.filter_map(|&cell| around(&[cell], MOST_ROWS / 2)).collect();
    windows.dedup();
    windows
}

/// A line on which part of the grid `window` is, unless it is all.
fn left_out(
    Window { rows, columns }: &Window,
    shape: (usize, usize),
    origin: (i128, i128),
) -> String {
    let part = |range: &Range<usize>, first: i128| {
        format!("{} to {}", first + range.start as i128, first + range.end as i128 - 1)
    };
    match (rows.len(), columns.len()) == shape {
        true => String::new(),
        false => format!(
            "rows {} and columns {}; the rest of the {} by {} cells is left out\n",
            part(rows, origin.0),
            part(columns, origin.1),
            shape.0,
            shape.1
        ),
    }
}
