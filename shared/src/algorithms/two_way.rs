//! The check of a closure that is declared two-way.

use crate::graphs::edge::edge_name;
use crate::space::Space;

/// Panics unless each of `moves` has one of its own that leads back. O(E log E).
#[track_caller]
pub fn check_two_way(space: &impl Space, mut moves: Vec<(u32, u32)>) {
    let mut turned: Vec<_> = moves.iter().map(|&(from, to)| (to, from)).collect();
    moves.sort_unstable();
    turned.sort_unstable();
    if let Some((&one, &other)) = moves.iter().zip(&turned).find(|(one, other)| one != other) {
        let (from, to) = if one < other { one } else { (other.1, other.0) };
        panic!("{} has none that leads back, so it is not `two_way`", edge_name(space, from, to));
    }
}
