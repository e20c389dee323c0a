//! Draws a search on any graph as an SVG file.

mod cut;
mod layout;

mod svg;

use crate::distances::rounded;
use crate::scene::Scene;
use crate::text::{count, printable};
use cut::{Edge, Part};
use layout::{Block, Point};
use std::collections::HashMap;
use svg::{width_of, Canvas, FAINT, INK, MARK};
use tracer::trace::Node;

/// The sizes of the font for a node's name, and for all else.
const NAME: f64 = 16.0;
const SMALL: f64 = 13.0;
const LONGEST_NAME: usize = 32;
/// A caption is broken into lines of about so many characters.
const CAPTION_WIDTH: usize = 72;
/// How far a loop stands out from its node.
const LOOP: f64 = 26.0;

pub struct Picture {
    pub svg: String,
    /// How much it shows.
    pub summary: String,
}

/// What is written in and beside a node.
struct Label {
    name: String,
    below: String,
    /// The weights of its loops and whether one is marked, if it has any.
    loops: Option<(String, bool)>,
}

/// A line between two of the nodes that are shown, by their places from the top.
struct Link<'a> {
    ends: (usize, usize),
    weight: Option<&'a str>,
    is_marked: bool,
    /// Whether it has an arrow's head at its upper end, and at its lower.
    heads: (bool, bool),
}

pub fn draw(scene: &Scene, heading: &str) -> Picture {
    let part = cut::cut(scene);
    let labels: Vec<Label> = part.nodes.iter().map(|&node| label(scene, &part, node)).collect();
    let all = links(&part, scene.search.is_two_way);

    // A weight is a block of its own, so that nothing covers it. A block also keeps parallel lines apart.
    let mut blocks: Vec<Block> = labels.iter().map(block).collect();
    let (mut links, mut lines, mut weights) = (Vec::new(), Vec::new(), Vec::new());
    for &Link { ends, weight, is_marked, heads } in &all {
        if weight.is_none() && all.iter().filter(|other| other.ends == ends).count() == 1 {
            links.push(ends);
            lines.push((is_marked, heads));
            continue;
        }
        let weight = weight.map(short_weight).unwrap_or_default();
        let size = match &weight[..] {
            "" => Point::splat(0.1),
            weight => Point::new(width_of(weight, SMALL) + 8.0, SMALL + 6.0),
        };
        links.extend([(ends.0, blocks.len()), (blocks.len(), ends.1)]);
        lines.extend([(is_marked, (heads.0, false)), (is_marked, (false, heads.1))]);
        weights.push((blocks.len(), weight, is_marked));
        blocks.push(Block { size, halo: Point::new(26.0, 22.0) });
    }
    let (centres, splines) = layout::arrange(&blocks, &links);

    let mut canvas = Canvas::default();
    for (spline, &(is_marked, heads)) in splines.iter().zip(&lines) {
        canvas.line(spline, is_marked, heads);
    }
    for (block, weight, is_marked) in weights.iter().filter(|it| !it.1.is_empty()) {
        canvas.frame(centres[*block], blocks[*block].size, None, ("none", 0.0));
        canvas.text(
            centres[*block],
            weight,
            SMALL,
            if *is_marked { MARK } else { INK },
            *is_marked,
        );
    }
    for (at, (&node, label)) in part.nodes.iter().zip(&labels).enumerate() {
        draw_node(&mut canvas, scene, node, label, (centres[at], blocks[at].size));
    }
    let summary = summary(&part, scene);
    Picture { svg: canvas.finish(&caption(scene, heading, &summary)), summary }
}

/// All edges but loops. Two that differ only in their direction are one line with two heads.
fn links<'a>(part: &Part<'a>, is_two_way: bool) -> Vec<Link<'a>> {
    let place: HashMap<Node, usize> = part.nodes.iter().copied().zip(0..).collect();
    let mut links = Vec::<Link>::new();
    for &Edge { ends, weight, is_marked } in part.edges.iter().filter(|it| it.ends.0 != it.ends.1) {
        let (from, to) = (place[&ends.0], place[&ends.1]);
        let (ends, heads) =
            ((from.min(to), from.max(to)), (!is_two_way && to < from, !is_two_way && from < to));
        let is_opposite = |it: &&mut Link| {
            !is_two_way && (it.ends, it.weight, it.heads) == (ends, weight, (heads.1, heads.0))
        };
        match links.iter_mut().find(is_opposite) {
            Some(link) => {
                (link.heads, link.is_marked) = ((true, true), link.is_marked || is_marked)
            }
            None => links.push(Link { ends, weight, is_marked, heads }),
        }
    }
    // The library looks for a way back below each link, which is quick while there is nothing there.
    links.sort_by_key(|link| link.ends);
    links
}

fn label(scene: &Scene, part: &Part, node: Node) -> Label {
    let (spot, mut name) =
        (&scene.spots[node as usize], printable(&scene.search.nodes[node as usize].name));
    if let Some((cut, _)) = name.char_indices().nth(LONGEST_NAME) {
        name.replace_range(cut.., "…");
    }
    let roles = [(spot.is_start, "start"), (spot.is_goal, "goal")].into_iter().filter(|it| it.0);
    let below = roles.map(|it| it.1).chain(spot.value.as_deref()).collect::<Vec<_>>().join(" ");
    let loops: Vec<&Edge> = part.edges.iter().filter(|edge| edge.ends == (node, node)).collect();
    let weights: Vec<String> =
        loops.iter().filter_map(|edge| edge.weight.map(short_weight)).collect();
    let loops =
        (!loops.is_empty()).then(|| (weights.join(","), loops.iter().any(|it| it.is_marked)));
    Label { name, below, loops }
}

fn short_weight(weight: &str) -> String {
    weight.parse().ok().filter(|_| weight.contains(['.', 'e'])).map_or(printable(weight), rounded)
}

fn block(Label { name, below, loops }: &Label) -> Block {
    let width = (width_of(name, NAME).max(width_of(below, SMALL)) + 18.0).max(38.0);
    let beside = loops.as_ref().map_or(0.0, |(weights, _)| LOOP + width_of(weights, SMALL));
    let size = Point::new(width, if below.is_empty() { 32.0 } else { 46.0 });
    Block { size, halo: Point::new(30.0 + 2.0 * beside, 46.0) }
}

fn draw_node(
    canvas: &mut Canvas,
    scene: &Scene,
    node: Node,
    label: &Label,
    (centre, size): (Point, Point),
) {
    let (spot, at) = (&scene.spots[node as usize], |x: f64, y: f64| centre.add(Point::new(x, y)));
    if let Some((weights, is_marked)) = &label.loops {
        let (side, far) = (size.x / 2.0, size.x / 2.0 + 1.2 * LOOP);
        let spline = vec![(at(side, -7.0), at(far, -24.0)), (at(far, 24.0), at(side, 7.0))];
        canvas.line(&spline, *is_marked, (false, !scene.search.is_two_way));
        canvas.text(
            at(side + LOOP + 2.0 + width_of(weights, SMALL) / 2.0, 0.0),
            weights,
            SMALL,
            INK,
            false,
        );
    }
    // The ends of a marked edge need no mark of their own.
    let border = match () {
        () if spot.is_marked && scene.edges.is_empty() => (MARK, 3.5),
        () if spot.is_start || spot.is_goal => (INK, 3.0),
        () => (FAINT, 1.2),
    };
    canvas.frame(centre, size, spot.colour, border);
    canvas.text(
        at(0.0, if label.below.is_empty() { 0.0 } else { -8.0 }),
        &label.name,
        NAME,
        INK,
        true,
    );
    if !label.below.is_empty() {
        canvas.text(at(0.0, 11.0), &label.below, SMALL, INK, false);
    }
}

fn summary(Part { nodes, edges, whole }: &Part, scene: &Scene) -> String {
    let shown = format!("{} and {}", count(nodes.len(), "node"), count(edges.len(), "edge"));
    let hidden = (whole.0 - nodes.len(), whole.1 - edges.len());
    let left_out = (hidden != (0, 0))
        .then(|| format!("left out: {} and {}", count(hidden.0, "node"), count(hidden.1, "edge")));
    let gap = scene.walk.iter().filter(|node| !nodes.contains(node)).count();
    let gap = (gap > 0).then(|| format!("the red line has a gap of {}", count(gap, "node")));
    [shown]
        .into_iter()
        .chain(left_out)
        .chain(gap)
        .chain(scene.notes.clone())
        .collect::<Vec<_>>()
        .join("; ")
}

fn caption(scene: &Scene, heading: &str, summary: &str) -> Vec<String> {
    let values = scene.values.as_ref().map(|values| format!("below a name: {values}"));
    let legend: Vec<_> =
        values.into_iter().chain(scene.marking.as_ref().map(|it| format!("red: {it}"))).collect();
    let parts = [heading, &legend.join("; "), summary];
    let lines =
        parts.iter().filter(|it| !it.is_empty()).flat_map(|it| textwrap::wrap(it, CAPTION_WIDTH));
    lines.map(String::from).collect()
}
