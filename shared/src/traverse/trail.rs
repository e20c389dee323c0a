//! One path, from a record of how each node was reached.

use super::walk::Arrival;

/// The steps from a start to `node`, among `arrivals` in the order in which they were found. Of
/// several at one node the last counts, and it comes before those that lead on from there.
pub fn leading_to(mut node: u32, arrivals: &[Arrival]) -> Vec<Arrival> {
    let mut path = Vec::new();
    for &arrival in arrivals.iter().rev() {
        if arrival.node == node && arrival.parent != node {
            path.push(arrival);
            node = arrival.parent;
        }
    }
    path.reverse();
    path
}
