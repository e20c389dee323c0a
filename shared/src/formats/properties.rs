//! What a statement can promise of a list of edges.

use crate::algorithms::explored::Explored;
use crate::algorithms::topological_sort::topological_sort;
use crate::algorithms::union_find::UnionFind;
use crate::graphs::cost::Unit;
use crate::property_kind::PropertyKind;
use std::collections::HashSet;
use std::fmt;

/// Something that a list of edges is promised to be, for [`edges_with`](crate::Reader::edges_with).
#[derive(Clone, Copy)]
pub struct Property {
    pub(crate) kind: PropertyKind,
    /// It gets the number of nodes, and edges between numbers below that.
    pub(crate) holds: fn(u32, &[(u32, u32)]) -> bool,
}

impl fmt::Debug for Property {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.kind.fmt(formatter)
    }
}

/// No edge is a loop, and no two join the same nodes, in whichever direction.
pub const SIMPLE: Property = Property {
    kind: PropertyKind::Simple,
    holds: |_, edges| are_distinct(edges.iter().map(|&(a, b)| (a.min(b), a.max(b)))),
};

/// Like [`SIMPLE`], but there may be an edge in each direction.
pub const SIMPLE_ONE_WAY: Property = Property {
    kind: PropertyKind::SimpleOneWay,
    holds: |_, edges| are_distinct(edges.iter().copied()),
};

/// The edges join all nodes, if their directions are ignored.
pub const CONNECTED: Property = Property {
    kind: PropertyKind::Connected,
    holds: |nodes, edges| joins(nodes, edges) + 1 >= nodes as usize,
};

/// The edges are one-way, and form no cycle.
pub const ACYCLIC: Property = Property { kind: PropertyKind::Acyclic, holds: is_acyclic };

/// The edges are two-way, and form no cycle.
pub const FOREST: Property = Property {
    kind: PropertyKind::Forest,
    holds: |nodes, edges| joins(nodes, edges) == edges.len(),
};

fn are_distinct(mut edges: impl Iterator<Item = (u32, u32)>) -> bool {
    let mut seen = HashSet::new();
    edges.all(|(a, b)| a != b && seen.insert((a, b)))
}

/// How many edges join two parts that were apart.
fn joins(nodes: u32, edges: &[(u32, u32)]) -> usize {
    let mut parts = UnionFind::new(nodes);
    edges.iter().filter(|&&(a, b)| parts.unite(a, b)).count()
}

fn is_acyclic(nodes: u32, edges: &[(u32, u32)]) -> bool {
    let graph = Explored::of_edges(nodes, &[], edges.iter().map(|&(from, to)| (from, to, Unit)));
    topological_sort(&graph.edges, |_| ()).len() == graph.places.numbers.len()
}
