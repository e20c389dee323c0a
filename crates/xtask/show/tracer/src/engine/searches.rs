//! Decides which search each sight belongs to, and records the first few.

use super::log::Log;
use crate::trace::{Event, Fact, Line, Mark, Node, Price};
use shared::sight::{self, Name, Names, Sight, Source};
use std::collections::{HashMap, HashSet};
use std::panic::Location;

/// How many searches are recorded for each line, and in all.
const MOST_EACH: u64 = 3;
const MOST: usize = 12;
/// How many steps are recorded of one search.
const MOST_STEPS: usize = 4_000_000;
/// A solution that asks about more nodes than this has no one goal.
const MOST_ASKED: usize = 2;

/// A file, a line and a column.
type Place = (String, u32, u32);

#[derive(Default)]
pub struct Searches {
    recorded: Vec<Search>,
    /// The latest search, and the latest of each graph, unless that is left out.
    latest: Option<usize>,
    of_graph: HashMap<usize, usize>,
    /// For each line, how many searches it has begun and how many are left out.
    lines: HashMap<Line, (u64, u64)>,
    /// Whether the library has begun a search of its own, as a part of the latest.
    is_inner: bool,
    is_moving: bool,
}

#[derive(Default)]
struct Search {
    index: usize,
    place: Place,
    /// The copy of the space whose numbers it goes by.
    space: Option<usize>,
    by_number: HashMap<u32, Node>,
    by_name: HashMap<Name, Node>,
    cells: HashSet<u32>,
    asked: HashSet<Node>,
    steps: usize,
}

impl Searches {
    pub fn see(&mut self, log: &mut Log, sight: Sight) {
        let index = match sight {
            Sight::Search(subject, place) => return self.begin(log, subject, place),
            Sight::Moving => return self.is_moving = true,
            Sight::Asked(..) if self.is_moving => return,
            Sight::Left(source, ..) | Sight::Cell(source, ..) | Sight::Walls(source, _) => {
                self.of_graph.get(&source.graph).copied()
            }
            _ => self.latest.filter(|_| !self.is_inner),
        };
        self.is_moving &= !matches!(sight, Sight::Left(..));
        let Some(search) = index.map(|index| &mut self.recorded[index]) else { return };
        if let Some(fact) = search.fact(log, sight) {
            log.write(&Event::Fact(search.index, fact));
        }
    }

    fn begin(&mut self, log: &mut Log, subject: sight::Subject, at: &Location) {
        (self.is_inner, self.is_moving) = (sight::is_in_library(at), false);
        if self.is_inner {
            return;
        }
        let line = (at.file().to_owned(), at.line());
        let (begun, left_out) = self.lines.entry(line.clone()).or_default();
        *begun += 1;
        if *begun > MOST_EACH || self.recorded.len() == MOST {
            *left_out += 1;
            // The exact count is written at the end, which a solution that is killed does not reach.
            if left_out.is_power_of_two() {
                log.write(&Event::LeftOut(line, *left_out));
                log.flush();
            }
            self.of_graph.remove(&subject.address);
            self.latest = None;
            return;
        }
        let index = self.recorded.len();
        self.recorded.push(Search { index, place: place(at), ..Search::default() });
        self.of_graph.insert(subject.address, index);
        self.latest = Some(index);
        log.write(&Event::Search { line, space: subject.space, is_two_way: subject.is_two_way });
        log.flush();
    }

    pub fn end(&self, log: &mut Log) {
        for (line, &(_, left_out)) in self.lines.iter().filter(|(_, counts)| counts.1 > 0) {
            log.write(&Event::LeftOut(line.clone(), left_out));
        }
    }
}

fn place(at: &Location) -> Place {
    (at.file().to_owned(), at.line(), at.column())
}

impl Search {
    /// What there is to record of `sight`.
    fn fact(&mut self, log: &mut Log, sight: Sight) -> Option<Fact> {
        Some(match sight {
            Sight::Search(..) | Sight::Moving => return None,
            Sight::Ready => Fact::Ready,
            Sight::Within(limit) => Fact::Within(limit),
            Sight::Structure => Fact::Structure,
            Sight::Asked(at, name) => {
                let (file, line, column) = &self.place;
                if (at.line(), at.column(), at.file()) == (*line, *column, file) {
                    return Some(Fact::Start(self.named(log, name())));
                }
                let node = (self.asked.len() < MOST_ASKED).then(|| self.named(log, name()))?;
                self.asked.insert(node).then_some(Fact::Asked(node))?
            }
            Sight::Left(source, from, steps) => {
                let (names, before) = (self.names(source)?, self.steps);
                self.steps += 1 + steps.len();
                if self.steps > MOST_STEPS {
                    return (before <= MOST_STEPS).then_some(Fact::Cut);
                }
                let from = self.numbered(log, names, from)?;
                let step = |(to, price): &(u32, sight::Price)| {
                    let price = match *price {
                        sight::Price::Unit => Price::Unit,
                        sight::Price::Weight(ref weight) => Price::Weight(weight.clone()),
                        sight::Price::OfCell(cell) => {
                            Price::OfCell(self.numbered(log, names, cell)?)
                        }
                    };
                    Some((self.numbered(log, names, *to)?, price))
                };
                Fact::Left(from, steps.iter().filter_map(step).collect())
            }
            Sight::Cell(source, cell, cost) => {
                let is_new = self.steps <= MOST_STEPS && self.cells.insert(cell);
                Fact::Cell(self.numbered(log, is_new.then_some(source.names)?, cell)?, cost)
            }
            Sight::Walls(source, flags) => {
                let walls = (0..).zip(flags).filter(|(_, &is_set)| is_set).take(MOST_STEPS);
                Fact::Walls(
                    walls.filter_map(|(it, _)| self.numbered(log, source.names, it)).collect(),
                )
            }
            Sight::Marked(mark, names, numbers) => {
                let mark = match mark {
                    sight::Mark::List => Mark::List,
                    sight::Mark::Group => Mark::Group,
                    sight::Mark::Goals => Mark::Goals,
                    sight::Mark::Nodes(words) => Mark::Nodes(words.to_owned()),
                    sight::Mark::Edges(words) => Mark::Edges(words.to_owned()),
                };
                let nodes = numbers.iter().filter_map(|&number| self.numbered(log, names, number));
                Fact::Marked(mark, nodes.collect())
            }
        })
    }

    /// Those of `source`, unless it has numbered the nodes in another way.
    fn names<'s>(&mut self, source: Source<'s>) -> Option<Names<'s>> {
        (*self.space.get_or_insert(source.space) == source.space).then_some(source.names)
    }

    fn numbered(&mut self, log: &mut Log, names: Names, number: u32) -> Option<Node> {
        if let Some(&node) = self.by_number.get(&number) {
            return Some(node);
        }
        let node = self.named(log, names(number)?);
        self.by_number.insert(number, node);
        Some(node)
    }

    fn named(&mut self, log: &mut Log, name: Name) -> Node {
        let next = self.by_name.len() as Node;
        *self.by_name.entry(name).or_insert_with_key(|name| {
            let name = match name {
                Name::Shown(name) => {
                    let text = name.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
                    text.filter(|it| !it.is_empty()).unwrap_or(name).to_owned()
                }
                Name::Hashed(_) => format!("#{next}"),
            };
            log.write(&Event::Fact(self.index, Fact::Node(name)));
            next
        })
    }
}
