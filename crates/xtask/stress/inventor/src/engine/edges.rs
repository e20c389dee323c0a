//! The edges of a graph that has some properties.

use super::chooser::{distinct_values, Chooser};
use crate::protocol::{Label, Mode, Tree};
use crate::span::Span;
use fastrand::Rng;
use shared::hook::PropertyKind::{self, Acyclic, Connected, Forest, Simple, SimpleOneWay};
use std::collections::HashSet;

/// An edge between places among the nodes.
type Edge = (usize, usize);

/// Statements often promise a graph that is simple, connected or acyclic. Beyond what is `asked`,
/// each of these is aimed at in half of the inputs, so that a promise does not skip all.
pub fn ends(
    it: &mut Chooser,
    label: Label,
    count: usize,
    nodes: Span,
    asked: &[PropertyKind],
) -> Vec<i128> {
    it.tape.notes.last_node = it.tape.notes.last_node.max(Some(nodes.high));
    it.need_fit(count, fitting_counts(nodes, asked), "no graph has that many nodes and edges");
    if count == 0 {
        return Vec::new();
    }
    let (mut random, mut demands) = (it.habit(label, nodes).random(), asked.to_vec());
    let shape = it.plan.tree;
    for aim in [Simple, Connected, Acyclic] {
        let is_aim = shape.map_or(random.bool(), |it| aim != Acyclic || it != Tree::Random);
        if is_aim && fitting_counts(nodes, &[&demands[..], &[aim]].concat()).has(count) {
            demands.push(aim);
        }
    }
    let few = nodes.near((count as i128 + 1).max(it.plan.size.into()));
    let nodes = if it.plan.mode == Mode::Small { few } else { nodes };
    let used = nodes.count().min(2 * count + 1);
    let mut edges = draw(&mut random, count, used, shape, &demands);
    let mut names: Vec<i128> = (nodes.low..=nodes.high).take(used).collect();
    if shape.map_or(random.u8(..4) > 0, |shape| shape == Tree::Random) {
        names = distinct_values(&mut random, used, nodes);
        random.shuffle(&mut edges);
    }
    let has = |property: PropertyKind| demands.contains(&property);
    let may_turn = !has(Acyclic) && (has(Simple) || !has(SimpleOneWay));
    let turn = |(a, b)| if may_turn && random.bool() { [b, a] } else { [a, b] };
    edges.into_iter().flat_map(turn).map(|end| names[end]).collect()
}

/// How many edges `nodes` can have.
fn fitting_counts(nodes: Span, demands: &[PropertyKind]) -> Span {
    let (nodes, has) = (nodes.count() as i128, |it: PropertyKind| demands.contains(&it));
    let pairs = nodes.saturating_mul(nodes - 1) / 2;
    let most = match () {
        () if has(Forest) => (nodes - 1).max(0),
        () if has(Simple) || (has(SimpleOneWay) && has(Acyclic)) => pairs,
        () if has(SimpleOneWay) => 2 * pairs,
        () if nodes == 0 || (nodes == 1 && has(Acyclic)) => 0,
        () => i128::MAX,
    };
    Span::new(if has(Connected) { nodes - 1 } else { 0 }, most)
}

/// First a tree, if one is called for, and then the rest. Acyclic edges lead to later nodes.
fn draw(
    rng: &mut Rng,
    count: usize,
    nodes: usize,
    tree: Option<Tree>,
    asked: &[PropertyKind],
) -> Vec<Edge> {
    let has = |property: PropertyKind| asked.contains(&property);
    // Edges between near nodes make deep trees, long paths and ties.
    let reach = match tree {
        Some(Tree::Random) => nodes,
        Some(Tree::Path) => 1,
        Some(Tree::Star) => 0,
        None => [0, 1, 1, 2, 3, nodes, nodes, nodes][rng.usize(..8)],
    };
    let earlier = |rng: &mut Rng, node: usize| match reach.min(node) {
        0 => 0,
        reach => node - 1 - rng.usize(..reach),
    };
    let has_tree = has(Connected) || has(Forest) || reach < 2;
    let later = 1..if has_tree { nodes } else { 0 };
    let mut edges: Vec<Edge> = later.map(|node| (earlier(rng, node), node)).collect();
    if tree.is_none() {
        rng.shuffle(&mut edges);
    }
    edges.truncate(count);
    let mut seen: HashSet<Edge> = edges.iter().copied().filter(|_| edges.len() < count).collect();
    let may_repeat = !has(Simple) && !has(SimpleOneWay);
    let mut is_near = reach < nodes;
    while edges.len() < count {
        let b = rng.usize(..nodes);
        let a = if is_near { earlier(rng, b) } else { rng.usize(..nodes) };
        let is_ordered = has(Acyclic) || has(Simple);
        let edge = if is_ordered { (a.min(b), a.max(b)) } else { (a, b) };
        let fits = if may_repeat { a != b || !is_ordered } else { a != b && seen.insert(edge) };
        edges.extend(fits.then_some(edge));
        is_near = fits && 1 < reach && reach < nodes;
    }
    edges
}
