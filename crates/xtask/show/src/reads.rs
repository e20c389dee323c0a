//! The grids and the lists of edges that a solution has read, cut out of its input.

use tracer::trace::Read;

/// Where a read begins, and where it ends after how many items, if it is a list and got to its end.
pub struct Span {
    pub read: Read,
    pub start: usize,
    pub end: Option<(usize, usize)>,
}

pub struct Map {
    pub columns: usize,
    pub rows: Vec<Vec<String>>,
    /// How many reads came before it.
    place: usize,
}

pub struct Edges {
    pub name: String,
    pub is_one_way: bool,
    /// Each is two ends, and perhaps a weight.
    pub edges: Vec<Vec<String>>,
}

#[derive(Default)]
pub struct Input {
    pub maps: Vec<Map>,
    pub graphs: Vec<Edges>,
}

impl Input {
    pub fn parse(text: &[u8], spans: &[Span]) -> Self {
        let mut input = Self::default();
        for (place, Span { read, start, end }) in spans.iter().enumerate() {
            let Some(rest) = text.get(*start..end.map_or(text.len(), |end| end.0)) else {
                continue;
            };
            match (read, *end) {
                (&Read::Row { columns, has_spaces, is_first }, _) => {
                    if is_first || input.maps.is_empty() {
                        input.maps.push(Map { columns, rows: Vec::new(), place });
                    }
                    let is_inside_a_line = *start > 0 && text[start - 1] != b'\n';
                    let row = match has_spaces {
                        true => rest.split(|&byte| byte == b'\n').nth(is_inside_a_line.into()),
                        false => rest.split(u8::is_ascii_whitespace).find(|word| !word.is_empty()),
                    };
                    let letters = row
                        .unwrap_or_default()
                        .trim_ascii_end()
                        .iter()
                        .chain([&b' '].into_iter().cycle());
                    let row =
                        letters.take(columns).map(|&letter| char::from(letter).into()).collect();
                    if let Some(map) = input.maps.last_mut() {
                        map.rows.push(row);
                    }
                }
                (&Read::Grid(columns @ 1..), Some((_, count))) => {
                    let rows = items(rest, count)
                        .chunks(columns)
                        .map(|row| row.iter().map(|it| it.join(" ")).collect())
                        .collect();
                    input.maps.push(Map { columns, rows, place });
                }
                (Read::Edges { name, is_one_way }, Some((_, count))) => input.graphs.push(Edges {
                    name: name.clone(),
                    is_one_way: *is_one_way,
                    edges: items(rest, count),
                }),
                _ => {}
            }
        }
        input
    }

    /// Those among the first so many `reads`.
    pub fn maps_before(&self, reads: usize) -> &[Map] {
        &self.maps[..self.maps.partition_point(|map| map.place < reads)]
    }
}

/// `text` as so many items of equally many words, or else of one letter each.
fn items(text: &[u8], count: usize) -> Vec<Vec<String>> {
    let text = String::from_utf8_lossy(text);
    let mut words: Vec<String> = text.split_whitespace().map(str::to_owned).collect();
    if words.len() < count {
        words = words.concat().chars().map(String::from).collect();
    }
    words.chunks((words.len() / count.max(1)).max(1)).map(<[String]>::to_vec).collect()
}
