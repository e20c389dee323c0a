//! The longest path of a tree, by dynamic programming, so that costs may be negative.

/// Its length, and its first and last node. Each node comes after its parent, and the root is 0.
/// `costs` gives what the edge down to a node costs, and the edge back up.
pub fn diameter(parents: &[u32], costs: impl Fn(usize) -> [i128; 2]) -> (i128, usize, usize) {
    // For each node, the longest way down from it and the longest way up to it, with their far ends.
    let mut longest: Vec<[(i128, usize); 2]> = (0..parents.len()).map(|at| [(0, at); 2]).collect();
    let mut best = (0, 0, 0);
    for child in (1..parents.len()).rev() {
        let (parent, costs) = (parents[child] as usize, costs(child));
        let [down, up] =
            [0, 1].map(|way| (longest[child][way].0 + costs[way], longest[child][way].1));
        let [other_down, other_up] = longest[parent];
        best = best.max((other_up.0 + down.0, other_up.1, down.1));
        best = best.max((up.0 + other_down.0, up.1, other_down.1));
        longest[parent] = [down.max(other_down), up.max(other_up)];
    }
    best
}
