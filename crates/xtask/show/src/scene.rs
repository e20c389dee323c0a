//! What a picture of a search shows, on a grid and in a graph alike.

use crate::distances::{self, Distance, Found};
use crate::record::Search;
use crate::text::count;
use std::collections::HashSet;
use tracer::trace::{Mark, Node};

pub type Rgb = [u8; 3];

/// Light colours, from the nearest to the farthest, and those that tell groups apart.
const RAMP: [Rgb; 4] = [[255, 244, 170], [170, 230, 160], [130, 200, 240], [200, 160, 240]];
const GROUPS: [Rgb; 8] = [
    [141, 211, 199],
    [255, 237, 111],
    [190, 186, 218],
    [251, 160, 150],
    [128, 177, 211],
    [253, 180, 98],
    [179, 222, 105],
    [252, 205, 229],
];

/// What is shown of one node.
#[derive(Clone, Default)]
pub struct Spot {
    /// Its distance, its group, or its place in an order.
    pub value: Option<String>,
    pub colour: Option<Rgb>,
    pub is_start: bool,
    pub is_goal: bool,
    /// Whether it is on the path, or is itself a part of the answer.
    pub is_marked: bool,
}

pub struct Scene<'a> {
    pub search: &'a Search,
    pub spots: Vec<Spot>,
    /// What the values are, if there are any.
    pub values: Option<String>,
    /// The path, the cycle or the trail.
    pub walk: Vec<Node>,
    /// The edges of that, or of another answer.
    pub edges: Vec<(Node, Node)>,
    /// What it means for a node or an edge to be marked.
    pub marking: Option<String>,
    /// What else a reader must know.
    pub notes: Vec<String>,
}

impl<'a> Scene<'a> {
    pub fn of(search: &'a Search) -> Self {
        let (values, walk, edges, marking, notes) = Default::default();
        let spots = vec![Spot::default(); search.nodes.len()];
        let mut scene = Self { search, spots, values, walk, edges, marking, notes };
        search.starts.iter().for_each(|&start| scene.spots[start as usize].is_start = true);
        let marked = |wanted: fn(&Mark) -> bool| -> Vec<&[Node]> {
            search.marks.iter().filter(|it| wanted(&it.0)).map(|it| &it.1[..]).collect()
        };
        let (lists, groups) =
            (marked(|it| matches!(it, Mark::List)), marked(|it| matches!(it, Mark::Group)));
        match &lists[..] {
            _ if !search.is_structure => scene.show_distances(
                lists.first().copied(),
                marked(|it| matches!(it, Mark::Goals)).concat(),
            ),
            _ if !groups.is_empty() => scene.show_groups(&groups),
            [] => {}
            [order] => scene.show_order(order),
            _ => scene.show_groups(&lists),
        }
        for (mark, nodes) in &search.marks {
            let (words, size) = match mark {
                Mark::Nodes(words) => (words, 1),
                Mark::Edges(words) => (words, 2),
                _ => continue,
            };
            scene
                .edges
                .extend(nodes.chunks(2).filter(|_| size == 2).map(|ends| (ends[0], ends[1])));
            nodes.iter().for_each(|&node| scene.spots[node as usize].is_marked = true);
            scene.marking = Some(format!("{words} ({} in all)", nodes.len() / size));
        }
        if search.is_cut {
            scene.notes.push("only its first steps were recorded".to_owned());
        }
        scene
    }

    /// `path` is the answer's own, and `goals` are those that it found.
    fn show_distances(&mut self, path: Option<&[Node]>, mut goals: Vec<Node>) {
        if goals.is_empty() {
            goals.extend(path.and_then(<[_]>::last).copied().or(self.search.goal()));
        }
        goals.iter().for_each(|&goal| self.spots[goal as usize].is_goal = true);
        if self.search.starts.is_empty() {
            return;
        }
        let Found { distances, path: derived } =
            distances::find(self.search, goals.first().copied());
        let all = distances.iter().flatten().map(|distance| distance.value);
        let (least, most) = (all.clone().fold(0.0, f64::min), all.fold(0.0, f64::max));
        for (spot, distance) in self.spots.iter_mut().zip(distances) {
            let Some(Distance { text, value }) = distance else { continue };
            (spot.value, spot.colour) =
                (Some(text), Some(along_the_ramp(value - least, most - least)));
        }
        self.values = Some("the distance".to_owned());
        match (path, derived) {
            (Some(path), _) => self.show_walk(path.to_vec(), "the path"),
            (None, Some(path)) => self.show_walk(path, "a shortest path"),
            _ if self.search.is_cut => {}
            _ if goals.iter().any(|&goal| self.spots[goal as usize].value.is_none()) => {
                self.notes.push("the goal is not reached".to_owned())
            }
            _ => {}
        }
    }

    /// A node may be in several, as a cut vertex is. A question may also name one group twice.
    fn show_groups(&mut self, groups: &[&[Node]]) {
        let mut seen = HashSet::new();
        for (index, group) in groups.iter().filter(|&&group| seen.insert(group)).enumerate() {
            for &node in *group {
                self.add_value(node, index + 1, GROUPS[index % GROUPS.len()]);
            }
        }
        self.values = Some(format!("the group, of {}", count(seen.len(), "group")));
    }

    fn show_order(&mut self, order: &[Node]) {
        for (place, &node) in order.iter().enumerate() {
            self.add_value(node, place + 1, along_the_ramp(place as f64, order.len() as f64));
        }
        self.values = Some("the place in the answer".to_owned());
        let steps: HashSet<_> = self.search.steps().map(|(from, to, _)| (from, to)).collect();
        if order.windows(2).all(|pair| steps.contains(&(pair[0], pair[1]))) {
            let (first, last) = (order.first().copied(), order.last().copied());
            let is_simple = order.iter().collect::<HashSet<_>>().len() == order.len();
            let closes = is_simple && last.zip(first).is_some_and(|step| steps.contains(&step));
            self.show_walk(
                order.iter().copied().chain(first.filter(|_| closes)).collect(),
                "the answer",
            );
        }
    }

    fn add_value(&mut self, node: Node, value: usize, colour: Rgb) {
        const LONGEST: usize = 12;
        let spot = &mut self.spots[node as usize];
        match &mut spot.value {
            Some(values) if values.len() < LONGEST => *values += &format!(",{value}"),
            Some(values) if !values.ends_with('…') => values.push('…'),
            Some(_) => {}
            None => (spot.value, spot.colour) = (Some(value.to_string()), Some(colour)),
        }
    }

    fn show_walk(&mut self, walk: Vec<Node>, words: &str) {
        walk.iter().for_each(|&node| self.spots[node as usize].is_marked = true);
        self.edges = walk.windows(2).map(|pair| (pair[0], pair[1])).collect();
        (self.walk, self.marking) = (walk, Some(words.to_owned()));
    }
}

fn along_the_ramp(value: f64, most: f64) -> Rgb {
    let place = (value / most.max(f64::MIN_POSITIVE)).clamp(0.0, 0.999) * (RAMP.len() - 1) as f64;
    let (from, to) = (RAMP[place as usize], RAMP[place as usize + 1]);
    [0, 1, 2].map(|part| {
        (f64::from(from[part]) * (1.0 - place.fract()) + f64::from(to[part]) * place.fract()) as u8
    })
}
