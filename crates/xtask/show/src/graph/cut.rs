//! Chooses the nodes and edges that a picture has room for, and their order from the top down.

use crate::scene::Scene;
use shared::{graph, search, search_all};
use std::collections::{HashMap, HashSet};
use tracer::trace::Node;

/// A graph of up to so many nodes and edges is drawn whole. A larger one is cut to fewer.
const WHOLE: (usize, usize) = (30, 60);
const CUT: (usize, usize) = (16, 30);
/// How many nodes of each end of a long path are kept, and how many starts.
const PATH_END: usize = 6;
const MOST_STARTS: usize = 4;

#[derive(Clone, Copy)]
pub struct Edge<'a> {
    pub ends: (Node, Node),
    pub weight: Option<&'a str>,
    pub is_marked: bool,
}

pub struct Part<'a> {
    /// Each comes after one that it hangs from, if there is any.
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge<'a>>,
    /// How many nodes and edges there are in all.
    pub whole: (usize, usize),
}

pub fn cut<'a>(scene: &Scene<'a>) -> Part<'a> {
    let (mut edges, count) = (all_edges(scene), scene.spots.len() as Node);
    let linked: HashSet<Node> = edges.iter().flat_map(|edge| [edge.ends.0, edge.ends.1]).collect();
    // The solution may have asked about a node of quite another space.
    let is_node = |&node: &Node| {
        let (spot, visit) = (&scene.spots[node as usize], &scene.search.nodes[node as usize]);
        linked.contains(&node)
            || visit.steps.is_some()
            || spot.is_start
            || spot.is_goal
            || spot.value.is_some()
    };
    let mut nodes: Vec<Node> = (0..count).filter(is_node).collect();
    let whole = (nodes.len(), edges.len());
    if whole.0 > WHOLE.0 {
        nodes = near_the_path(scene, &nodes, &edges);
        let kept: HashSet<Node> = nodes.iter().copied().collect();
        edges.retain(|edge| kept.contains(&edge.ends.0) && kept.contains(&edge.ends.1));
    }
    let nodes = top_down(scene, &nodes, &edges);
    if edges.len() > WHOLE.1 || whole.0 > WHOLE.0 {
        // Those of the answer go first, and then one into each node.
        let place = |node| nodes.iter().position(|&it| it == node);
        let mut entered = HashSet::new();
        edges.sort_by_cached_key(|edge| {
            let lower = place(edge.ends.0).max(place(edge.ends.1));
            (!edge.is_marked, edge.ends.0 == edge.ends.1 || !entered.insert(lower))
        });
        edges.truncate(CUT.1);
    }
    Part { nodes, edges, whole }
}

/// A two-way edge is one, although both its ends have a step for it.
fn all_edges<'a>(scene: &Scene<'a>) -> Vec<Edge<'a>> {
    let (search, mut edges) = (scene.search, Vec::new());
    let key = |(a, b): (Node, Node)| if search.is_two_way { (a.min(b), a.max(b)) } else { (a, b) };
    let mut loops = HashSet::new();
    for (from, to, weight) in search.steps() {
        let is_twin = match from == to {
            true => !loops.insert((from, weight)),
            false => search.is_two_way && to < from && search.nodes[to as usize].steps.is_some(),
        };
        edges.extend((!is_twin).then_some(Edge { ends: (from, to), weight, is_marked: false }));
    }
    // Of parallel edges, an answer takes the lightest.
    let mut marked = HashMap::<_, usize>::new();
    scene.edges.iter().for_each(|&ends| *marked.entry(key(ends)).or_default() += 1);
    let mut candidates: Vec<_> =
        edges.iter_mut().filter(|edge| marked.contains_key(&key(edge.ends))).collect();
    let weight = |edge: &Edge| edge.weight.and_then(|it| it.parse().ok()).unwrap_or(0.0f64);
    candidates.sort_by(|a, b| weight(a).total_cmp(&weight(b)));
    for edge in &mut candidates {
        let left = marked.entry(key(edge.ends)).or_default();
        (edge.is_marked, *left) = (*left > 0, left.saturating_sub(1));
    }
    // A search from both ends takes some edges of its path backwards.
    let seen: HashSet<_> = candidates.iter().map(|edge| key(edge.ends)).collect();
    let unseen = scene.edges.iter().filter(|&&ends| {
        !seen.contains(&key(ends)) && search.nodes[ends.0 as usize].steps.is_none()
    });
    edges.extend(unseen.map(|&ends| Edge { ends, weight: None, is_marked: true }));
    edges
}

fn near_the_path(scene: &Scene, nodes: &[Node], edges: &[Edge]) -> Vec<Node> {
    let Scene { walk, spots, .. } = scene;
    let is_kept = |place: usize| place < PATH_END || place + PATH_END >= walk.len();
    let path = walk.iter().enumerate().filter(|(place, _)| is_kept(*place)).map(|it| *it.1);
    let ends = nodes.iter().copied().filter(|&node| spots[node as usize].is_goal).take(MOST_STARTS);
    let mut seeds: Vec<Node> =
        path.chain(scene.search.starts.iter().copied().take(MOST_STARTS)).chain(ends).collect();
    if seeds.is_empty() {
        seeds.extend(nodes.iter().find(|&&node| spots[node as usize].is_marked).or(nodes.first()));
    }
    let all = graph::undirected(0..spots.len() as Node, edges.iter().map(|edge| edge.ends));
    let near = search(&all, seeds).order().into_iter().map(|(node, _)| node);
    let mut seen = HashSet::new();
    near.chain(nodes.iter().copied()).filter(|&node| seen.insert(node)).take(CUT.0).collect()
}

/// Breadth first from the starts, so that a tree hangs from its root. One-way edges with no start all
/// lead down, if they can.
fn top_down(scene: &Scene, nodes: &[Node], edges: &[Edge]) -> Vec<Node> {
    let (space, ends) = (0..scene.spots.len() as Node, edges.iter().map(|edge| edge.ends));
    let starts: Vec<Node> =
        nodes.iter().copied().filter(|&it| scene.spots[it as usize].is_start).collect();
    let mut order = Vec::new();
    if starts.is_empty() && !scene.search.is_two_way {
        let one_way = graph::directed(space.clone(), ends.clone().filter(|(a, b)| a != b));
        order = search_all(&one_way).topological_order().unwrap_or_default();
        order.retain(|node| nodes.contains(node));
    }
    let two_way = graph::undirected(space, ends);
    for roots in [starts].into_iter().chain(nodes.iter().map(|&node| vec![node])) {
        if roots.first().is_some_and(|root| !order.contains(root)) {
            order.extend(search(&two_way, roots).order().into_iter().map(|(node, _)| node));
        }
    }
    order
}
