//! Graphs of each shape, on the nodes from 0. They know nothing of what a read promises.

use crate::protocol::Shape;
use fastrand::Rng;

/// An edge between places among the nodes.
pub type Edge = (usize, usize);

/// Edges of `shape` on at most so many `nodes`: exactly `count`, where the shape allows that.
pub fn edges(shape: Shape, rng: &mut Rng, count: usize, nodes: usize) -> Vec<Edge> {
    let (few, spine) = (rng.usize(2..=3), nodes.div_ceil(2));
    let mut tree = |parent: &dyn Fn(&mut Rng, usize) -> usize| {
        (1..nodes).map(|node| (parent(rng, node), node)).collect()
    };
    match shape {
        Shape::Random => tree(&|rng, node| rng.usize(..node)),
        Shape::Path => tree(&|_, node| node - 1),
        Shape::Star => tree(&|_, _| 0),
        Shape::Deep => tree(&|rng, node| node - 1 - rng.usize(..few.min(node))),
        Shape::Bushy => tree(&|_, node| (node - 1) / 2),
        Shape::Caterpillar => tree(&|_, node| node - if node < spine { 1 } else { spine }),
        Shape::Cycles => cycles(rng, count.min(nodes)),
        Shape::Cactus => cactus(rng, count, nodes),
        Shape::Cliques => cliques(rng, count, nodes),
        // Its sides are the even nodes and the odd ones.
        Shape::Bipartite => tree(&|rng, node| node - 1 - 2 * rng.usize(..node.div_ceil(2))),
        Shape::Regular => regular(rng, count, nodes),
    }
}

/// A further edge that suits `shape`. It may be a loop.
pub fn extra_edge(shape: Shape, rng: &mut Rng, nodes: usize) -> Edge {
    let (a, b) = (rng.usize(..nodes), rng.usize(..nodes));
    match shape {
        // Edges between near nodes make long paths and ties.
        Shape::Deep => (b - b.min(rng.usize(1..=3)), b),
        Shape::Bipartite if nodes > 1 => (a / 2 * 2, rng.usize(..nodes / 2) * 2 + 1),
        _ => (a, b),
    }
}

fn ring(nodes: Vec<usize>) -> impl Iterator<Item = Edge> {
    (0..nodes.len()).map(move |at| (nodes[at], nodes[(at + 1) % nodes.len()]))
}

/// Separate cycles, which cover all `nodes`.
fn cycles(rng: &mut Rng, nodes: usize) -> Vec<Edge> {
    let (longest, mut edges) = ([3, 5, nodes / 2, nodes][rng.usize(..4)].max(3), Vec::new());
    while edges.len() < nodes {
        let end = edges.len() + rng.usize(3..=longest);
        edges.extend(ring((edges.len()..if end + 3 > nodes { nodes } else { end }).collect()));
    }
    edges
}

/// Cycles that each hang from one earlier node, and in some graphs bridges too.
fn cactus(rng: &mut Rng, count: usize, nodes: usize) -> Vec<Edge> {
    let (has_bridges, longest, mut edges, mut used) = (rng.bool(), rng.usize(3..=6), Vec::new(), 1);
    while edges.len() < count && used < nodes {
        let (left, joint) = (count - edges.len(), rng.usize(..used));
        let length = rng.usize(3..=longest);
        let length = if length + 3 > left { left } else { length }.min(nodes - used + 1);
        if length < 3 || (has_bridges && rng.bool()) {
            edges.push((joint, used));
            used += 1;
        } else {
            edges.extend(ring([joint].into_iter().chain(used..used + length - 1).collect()));
            used += length - 1;
        }
    }
    edges
}

/// Cliques in a row, with a path of up to three edges from each to the next.
fn cliques(rng: &mut Rng, count: usize, nodes: usize) -> Vec<Edge> {
    let largest = [3, 4, count.isqrt()][rng.usize(..3)].max(3);
    let (mut edges, mut first) = (Vec::new(), 0);
    while edges.len() < count && first + 1 < nodes {
        let last = (first + rng.usize(2..largest)).min(nodes - 1);
        edges.extend((first..=last).flat_map(|b| (first..b).map(move |a| (a, b))));
        first = (last + rng.usize(..=3)).min(nodes - 1);
        edges.extend((last..first).map(|node| (node, node + 1)));
    }
    edges
}

/// One circulant graph or two, in which each node has the same degree.
fn regular(rng: &mut Rng, count: usize, nodes: usize) -> Vec<Edge> {
    let forms = (2..=(2 * count).isqrt()).flat_map(|degree| [(1, degree), (2, degree)]);
    let forms = forms.map(|(pieces, degree)| (pieces, degree, 2 * count / pieces / degree));
    let fitting = forms.filter(|&(pieces, degree, size)| {
        let is_exact = pieces * degree * size == 2 * count && (degree * size).is_multiple_of(2);
        is_exact && degree < size && pieces * size <= nodes
    });
    let Some((pieces, degree, size)) = rng.choice(fitting.collect::<Vec<_>>()) else {
        return cycles(rng, count.min(nodes));
    };
    let mut strides: Vec<usize> = (1..size.div_ceil(2)).collect();
    rng.shuffle(&mut strides);
    let round = |&stride: &usize| (0..size).map(move |node| (node, (node + stride) % size));
    let across = (0..size / 2 * (degree % 2)).map(|node| (node, node + size / 2));
    let piece = strides[..degree / 2].iter().flat_map(round).chain(across);
    piece.flat_map(|(a, b)| (0..pieces).map(move |at| (at * size + a, at * size + b))).collect()
}
