//! Tells the hook of graphs and answers, for `trace!`. Nothing here calls a solution's closure.

use super::cost::Cost;
use super::kind::Directions;
use super::Graph;
use crate::sight::{tell, Mark, Price, Sight, Source, Subject};
use crate::space::Space;
use std::iter::FromIterator;
use std::panic::Location;

/// A list on at most so many nodes shows all its edges, and not only those that a search takes.
const SMALL_LIST: u64 = 1 << 12;

pub fn address<T>(value: &T) -> usize {
    value as *const T as usize
}

/// A search of `graph` begins.
#[track_caller]
pub fn report_search<G: Graph>(graph: &G) {
    let (space, is_two_way) = (graph.space(), graph.directions() != Directions::One);
    let subject = Subject { address: address(graph), space: format!("{space:?}"), is_two_way };
    tell(Sight::Search(subject, Location::caller()));
    if space.size() <= SMALL_LIST && graph.listed_tail(&|_| true).is_some() {
        let copy = &mut space.clone();
        (0..space.size() as u32).for_each(|from| graph.steps(copy, from, 0, |_| {}));
    }
    // A grid asks for its walls only once, and keeps them for the next search.
    let mut kept = graph.marks().lock().ok();
    if let Some(marks) = kept.as_mut().and_then(|it| it.as_mut()).filter(|it| it.has_walls) {
        let mut flags = marks.flags.as_array().map_or(Vec::new(), |flags| flags.to_vec());
        marks.flagged.iter().for_each(|&seen| flags[seen as usize] = false);
        report(graph, space, |source| tell(Sight::Walls(source, &flags)));
    }
    tell(Sight::Ready);
}

/// The steps that leave the node `from`, each as its end and its cost.
pub fn report_steps<G: Graph>(
    graph: &G,
    space: &G::Space,
    from: u32,
    steps: impl Iterator<Item = (u32, G::Cost)>,
) {
    let price = |cost: G::Cost| match std::mem::size_of::<G::Cost>() {
        0 => Price::Unit,
        _ => Price::Weight(format!("{:?}", cost.amount())),
    };
    let steps: Vec<_> = steps.map(|(to, cost)| (to, price(cost))).collect();
    report(graph, space, |source| tell(Sight::Left(source, from, &steps)));
}

pub fn report_answer<S: Space>(space: &S, mark: Mark, numbers: impl IntoIterator<Item = u32>) {
    let names = |number| Some(S::name(&space.node(number)));
    tell(Sight::Marked(mark, &names, &Vec::from_iter(numbers)));
}

pub fn report<S: Space>(graph: &impl Sized, space: &S, tell: impl FnOnce(Source)) {
    // A grid has numbers for a rim, which are no cells.
    let names = |number| {
        let node = Some(space.node(number)).filter(|it| space.number(it) == Some(number))?;
        Some(S::name(&node))
    };
    let copy = if S::GROWS { address(space) } else { 0 };
    tell(Source { graph: address(graph), space: copy, names: &names });
}
