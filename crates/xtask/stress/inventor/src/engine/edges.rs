//! The edges of a graph that has some properties.

use super::chooser::{distinct_values, Chooser};
use super::shapes::{self, Edge};
use crate::protocol::{Label, Mode, Shape};
use crate::span::Span;
use fastrand::Rng;
use shared::hook::PropertyKind::{self, Acyclic, Connected, Forest, Simple, SimpleOneWay};
use shared::DisjointSets;
use std::collections::HashSet;

/// The shapes that a tree can have, each as often as it comes.
const TREES: [Shape; 10] = {
    use Shape::*;
    [Random, Random, Random, Path, Path, Star, Deep, Deep, Bushy, Caterpillar]
};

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
    let may_cycle = !asked.contains(&Forest);
    it.tape.notes.graphs.insert(label, may_cycle);
    let planned = it.plan.shape.filter(|shape| may_cycle || !Shape::CYCLIC.contains(shape));
    let shapes = if may_cycle && random.u8(..5) < 2 { &Shape::CYCLIC[..] } else { &TREES };
    let shape = planned.unwrap_or(shapes[random.usize(..shapes.len())]);
    let is_cyclic = Shape::CYCLIC.contains(&shape);
    it.tape.notes.shape = Some(shape);
    for aim in [Simple, Connected, Acyclic] {
        let is_aim = match aim {
            Connected if shape == Shape::Cycles => false,
            Acyclic if is_cyclic || planned == Some(Shape::Random) => false,
            _ => planned.is_some() || random.bool(),
        };
        if is_aim && fitting_counts(nodes, &[&demands[..], &[aim]].concat()).has(count) {
            demands.push(aim);
        }
    }
    let few = nodes.near((count as i128 + 1).max(it.plan.size.into()));
    let nodes = if it.plan.mode == Mode::Small { few } else { nodes };
    let used = nodes.count().min(2 * count + 1);
    let mut proposed = shapes::edges(shape, &mut random, count, used);
    if planned.is_none() && !is_cyclic {
        // A part of a tree is a forest, and with none of it all edges are random.
        random.shuffle(&mut proposed);
        let is_free = [Shape::Random, Shape::Deep].contains(&shape) && !asked.contains(&Forest);
        proposed.retain(|_| !is_free || demands.contains(&Connected));
    }
    let mut edges = fit(proposed, shape, &mut random, count, used, &demands);
    let mut names: Vec<i128> = (nodes.low..=nodes.high).take(used).collect();
    if planned.map_or(random.u8(..4) > 0, |shape| shape == Shape::Random) {
        names = distinct_values(&mut random, used, nodes);
        random.shuffle(&mut edges);
    }
    let has = |property: PropertyKind| demands.contains(&property);
    // Cycles that keep their direction are those of a one-way graph too.
    let may_turn =
        !has(Acyclic) && (has(Simple) || !has(SimpleOneWay)) && (!is_cyclic || random.bool());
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

/// `count` edges with the properties that are `asked`: those of `proposed` that fit, then those that
/// connect the rest, and then any. Acyclic edges lead to later nodes.
fn fit(
    proposed: Vec<Edge>,
    shape: Shape,
    rng: &mut Rng,
    count: usize,
    nodes: usize,
    asked: &[PropertyKind],
) -> Vec<Edge> {
    let has = |property: PropertyKind| asked.contains(&property);
    let (is_simple, is_ordered) = (has(Simple) || has(SimpleOneWay), has(Acyclic) || has(Simple));
    // How many edges may close a cycle.
    let mut spare = match () {
        () if has(Forest) => 0,
        () if has(Connected) => count + 1 - nodes,
        () => count,
    };
    let (mut edges, mut seen, mut parts) =
        (Vec::new(), HashSet::new(), DisjointSets::new(0..nodes));
    let mut add = |edges: &mut Vec<Edge>, (a, b): Edge, must_join: bool| {
        let (key, closes) =
            (if is_ordered { (a.min(b), a.max(b)) } else { (a, b) }, parts.same(a, b));
        let fits = edges.len() < count
            && !(closes && (must_join || spare == 0))
            && (a != b || !(is_simple || is_ordered))
            && (!is_simple || has(Forest) || seen.insert(key));
        if fits {
            edges.push(if has(Acyclic) { key } else { (a, b) });
            spare -= usize::from(closes);
            parts.join(a, b);
        }
        fits
    };
    proposed.into_iter().for_each(|edge| _ = add(&mut edges, edge, false));
    for node in 1..if has(Connected) { nodes } else { 0 } {
        add(&mut edges, (node - 1, node), true);
    }
    // The shape may have no room for more.
    let mut misses = 0;
    while edges.len() < count {
        let edge = shapes::extra_edge(if misses < 8 { shape } else { Shape::Random }, rng, nodes);
        misses = if add(&mut edges, edge, false) { 0 } else { misses + 1 };
    }
    edges
}
