//! Two colours that tell all neighbours apart, by union-find.

use super::explored::explore;
use super::source::EdgeSource;
use super::union_find::UnionFind;
use crate::space::Places;

/// The nodes of each colour, or `None` if a cycle has odd length. The first start of each component
/// has the first colour.
#[track_caller]
pub fn two_colouring(
    source: &mut impl EdgeSource,
    size: u32,
    starts: &[u32],
) -> Option<[Vec<u32>; 2]> {
    // Each node has a twin of the other colour. An edge makes each end alike the other's twin.
    let (mut places, mut alike) = (Places::new(size, starts), UnionFind::new(0));
    explore(source, &mut places, 0, |from, step| {
        alike.unite(2 * from, 2 * step.to + 1);
        alike.unite(2 * from + 1, 2 * step.to);
    });
    // Sets are numbered as they come up, in pairs of opposites.
    let (mut sets, mut groups) = (Places::new(0, &[]), [Vec::new(), Vec::new()]);
    for (place, &number) in (0..).zip(&places.numbers) {
        let [own, twin] = [2 * place, 2 * place + 1].map(|node| sets.enter(alike.leader(node)));
        if own == twin {
            return None;
        }
        groups[usize::from(own > twin)].push(number);
    }
    Some(groups)
}
