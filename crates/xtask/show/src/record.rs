//! What a trace says of each search.

use crate::reads::Span;
use std::collections::{BTreeMap, HashMap};
use tracer::trace::{Event, Fact, Line, Mark, Node, Price};

#[derive(Default)]
pub struct Record {
    pub searches: Vec<Search>,
    pub left_out: BTreeMap<Line, u64>,
    pub reads: Vec<Span>,
}

#[derive(Default)]
pub struct Search {
    pub line: Line,
    /// As `Debug` gives it.
    pub space: String,
    pub is_two_way: bool,
    pub is_structure: bool,
    /// Whether it took more steps than were recorded.
    pub is_cut: bool,
    /// Whether a grid has asked its closure about every cell.
    pub knows_all_walls: bool,
    pub limit: Option<u64>,
    /// How many of the record's reads came before it.
    pub reads_before: usize,
    pub nodes: Vec<Visit>,
    pub starts: Vec<Node>,
    /// The nodes that the solution asked about, each with whether the search had left any by then.
    pub asked: Vec<(Node, bool)>,
    pub marks: Vec<(Mark, Vec<Node>)>,
    has_stepped: bool,
}

/// What is known of one node.
#[derive(Default)]
pub struct Visit {
    pub name: String,
    /// Its steps, if the search has left it or a list has shown them.
    pub steps: Option<Vec<(Node, Price)>>,
    pub is_left: bool,
    /// What a grid's closure gave: a cost, or `None` for a wall.
    cell: Option<Option<String>>,
    is_flagged: bool,
}

impl Visit {
    pub fn is_wall(&self) -> bool {
        self.cell.as_ref().map_or(self.is_flagged, Option::is_none)
    }
}

/// A trace ends early where its program was killed.
pub fn read(mut trace: &[u8]) -> Record {
    let mut record = Record::default();
    while let Ok((event, rest)) = postcard::take_from_bytes(trace) {
        match event {
            Event::Search { line, space, is_two_way } => {
                let reads_before = record.reads.len();
                record.searches.push(Search {
                    line,
                    space,
                    is_two_way,
                    reads_before,
                    ..Search::default()
                })
            }
            Event::Fact(search, fact) => record.searches[search].add(fact),
            Event::LeftOut(line, count) => _ = record.left_out.insert(line, count),
            Event::Read(start, read) => record.reads.push(Span { read, start, end: None }),
            Event::ReadEnd(end, count) => {
                record.reads.last_mut().into_iter().for_each(|span| span.end = Some((end, count)))
            }
        }
        trace = rest;
    }
    // The answers of several searches may be looked up in any order.
    if record.searches.len() > 1 {
        record.searches.iter_mut().for_each(|it| it.asked.retain(|&(_, is_later)| !is_later));
    }
    record
}

impl Search {
    /// One that has only seen these edges, each as two ends and perhaps a weight.
    pub fn of_edges(edges: &[Vec<String>], is_one_way: bool) -> Self {
        let mut search = Self { is_two_way: !is_one_way, is_structure: true, ..Self::default() };
        let mut numbers = HashMap::new();
        for edge in edges {
            let [a, b, weight @ ..] = &edge[..] else { continue };
            let [a, b] = [a, b].map(|name| {
                *numbers.entry(name).or_insert_with(|| {
                    search.add(Fact::Node(name.clone()));
                    search.nodes.len() as Node - 1
                })
            });
            for (from, to) in [(a, b), (b, a)].into_iter().take(if is_one_way { 1 } else { 2 }) {
                let price = weight.first().cloned().map_or(Price::Unit, Price::Weight);
                search.nodes[from as usize].steps.get_or_insert_default().push((to, price));
            }
        }
        search
    }

    /// Each step as its ends, and its weight if the graph has those.
    pub fn steps(&self) -> impl Iterator<Item = (Node, Node, Option<&str>)> + Clone {
        (0..).zip(&self.nodes).flat_map(move |(from, visit)| {
            visit.steps.iter().flatten().filter_map(move |(to, price)| match price {
                Price::Unit => Some((from, *to, None)),
                Price::Weight(weight) => Some((from, *to, Some(&weight[..]))),
                Price::OfCell(cell) => {
                    let [entered, paid] = [to, cell].map(|&it| &self.nodes[it as usize]);
                    let weight =
                        paid.cell.as_ref().and_then(Option::as_deref).filter(|&it| it != "()");
                    (!entered.is_wall() && !paid.is_wall()).then_some((from, *to, weight))
                }
            })
        })
    }

    /// The node that its question names, or else the only one that its answer is asked about.
    pub fn goal(&self) -> Option<Node> {
        match self.asked[..] {
            _ if self.is_structure => None,
            // A test for a goal looks at the start first.
            [(first, false), ..] if !self.has_stepped || !self.starts.contains(&first) => {
                Some(first)
            }
            [(only, true)] => Some(only).filter(|&it| self.nodes[it as usize].is_left),
            _ => None,
        }
    }

    fn add(&mut self, fact: Fact) {
        match fact {
            Fact::Node(name) => self.nodes.push(Visit { name, ..Visit::default() }),
            Fact::Ready => {
                self.nodes.iter_mut().for_each(|node| node.is_left = false);
                self.has_stepped = false;
            }
            Fact::Within(limit) => self.limit = Some(limit.min(self.limit.unwrap_or(limit))),
            Fact::Structure => self.is_structure = true,
            Fact::Start(node) => self.starts.push(node),
            Fact::Asked(node) => self.asked.push((node, self.has_stepped)),
            Fact::Left(node, steps) => {
                let visit = &mut self.nodes[node as usize];
                visit.steps.get_or_insert(steps);
                (visit.is_left, self.has_stepped) = (true, true);
            }
            Fact::Cell(node, cost) => self.nodes[node as usize].cell = Some(cost),
            Fact::Walls(walls) => {
                walls.into_iter().for_each(|it| self.nodes[it as usize].is_flagged = true);
                self.knows_all_walls = true;
            }
            Fact::Marked(mark, nodes) => self.marks.push((mark, nodes)),
            Fact::Cut => self.is_cut = true,
        }
    }
}
