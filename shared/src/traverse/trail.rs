//! One path, from a record of how each node was reached.

use super::edges::Arrival;

/// Arrivals in the order in which they were found. Of several at one node, the last counts.
#[derive(Default)]
pub struct Trail(pub Vec<Arrival>);

impl Trail {
    /// The arrivals from a start to `node`. A parent comes before its child, so one pass backwards
    /// finds them all.
    pub fn leading_to(&self, mut node: u32) -> Vec<Arrival> {
        let mut path = Vec::new();
        for &arrival in self.0.iter().rev() {
            if arrival.node == node {
                path.push(arrival);
                if arrival.parent == node {
                    break;
                }
                node = arrival.parent;
            }
        }
        path.reverse();
        path
    }
}
