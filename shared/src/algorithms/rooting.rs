//! Hangs a graph from its roots, and checks that it is a tree.

use super::explored::{explore, Explored};
use super::source::EdgeSource;
use super::walk::Walk;
use crate::graphs::edge::edge_name;
use crate::graphs::kind::Directions;
use crate::graphs::Graph;
use crate::space::Places;

/// One or more trees. Places are in breadth-first order, tree by tree.
pub struct Rooted<C> {
    pub places: Places,
    /// The place of each parent. A root is its own.
    pub parents: Vec<u32>,
    /// What the edge down to each place costs, and the edge back up.
    pub costs: Vec<[C; 2]>,
}

/// The starts that no edge enters are roots, and then each other that is not reached by its turn.
#[track_caller]
pub fn root<G: Graph>(walk: &mut Walk<G>) -> Rooted<G::Cost> {
    let (size, starts) = (walk.count(), walk.starts.clone());
    let rooted = if starts.len() > 1 && walk.graph.directions() == Directions::One {
        let copy = Explored::new(walk);
        let (mut roots, in_degrees) = (copy.starts(), copy.edges.in_degrees());
        roots.sort_by_key(|&root| in_degrees[root as usize] > 0);
        let number = |place| copy.places.number(place);
        let rooted = hang(&mut &copy.edges, copy.places.count(), roots).map(|rooted| {
            let numbers: Vec<u32> = rooted.places.numbers.iter().copied().map(number).collect();
            Rooted { places: Places::new(size, &numbers), ..rooted }
        });
        rooted.map_err(|ends| ends.map(number))
    } else {
        hang(walk, size, starts)
    };
    match rooted {
        Ok(rooted) => rooted,
        Err([from, to]) => panic!(
            "this is no tree: {} leads to a node that has its place already. \
             For the tree of shortest paths, ask `paths`",
            edge_name(&walk.space, from, to)
        ),
    }
}

/// The trees, or else the ends of an edge that leads neither to a new child nor back to the parent.
#[track_caller]
fn hang<E: EdgeSource>(
    source: &mut E,
    size: u32,
    roots: Vec<u32>,
) -> Result<Rooted<E::Cost>, [u32; 2]> {
    let (mut places, mut parents, mut costs) = (Places::new(size, &[]), Vec::new(), Vec::new());
    let (mut last_to_lead_back, mut stray) = (None, None);
    for root in roots {
        let first = places.count();
        if places.enter(root) < first {
            continue;
        }
        parents.push(first);
        costs.push(Default::default());
        explore(source, &mut places, first, |from, step| {
            if step.to as usize == parents.len() {
                parents.push(from);
                costs.push([step.cost; 2]);
            } else if from != first
                && step.to == parents[from as usize]
                && last_to_lead_back != Some(from)
            {
                (costs[from as usize][1], last_to_lead_back) = (step.cost, Some(from));
            } else {
                stray.get_or_insert([from, step.to]);
            }
        });
    }
    match stray {
        Some(ends) => Err(ends.map(|place| places.number(place))),
        None => Ok(Rooted { places, parents, costs }),
    }
}
