//! Dynamic programming on a tree from every root, by prefixes and suffixes of each node's children.

/// The value of each node as the root: its `own`, merged with what `lift` makes of each neighbour's.
///
/// `lift` gets a subtree's value, the node that it hangs from, and its top. `parents` are in
/// breadth-first order, and a root is its own.
pub fn reroot<V: Clone>(
    parents: &[u32],
    own: Vec<V>,
    mut lift: impl FnMut(V, usize, usize) -> V,
    mut merge: impl FnMut(V, V) -> V,
) -> Vec<V> {
    let edges = parents.iter().map(|&parent| parent as usize).enumerate();
    let edges = edges.filter(|(child, parent)| child != parent);

    // From the leaves up. `later[child]` is its parent's own value, merged with its later siblings'.
    let (mut values, mut lifted, mut later) = (own.clone(), own.clone(), own);
    for (child, parent) in edges.clone().rev() {
        lifted[child] = lift(values[child].clone(), parent, child);
        later[child] = values[parent].clone();
        values[parent] = merge(values[parent].clone(), lifted[child].clone());
    }

    // From the roots down. `earlier[node]` is what lies above it, merged with its children so far.
    let mut earlier: Vec<Option<V>> = vec![None; parents.len()];
    for (child, parent) in edges {
        let (mut rest, mut passed) = (later[child].clone(), lifted[child].clone());
        if let Some(before) = earlier[parent].take() {
            (rest, passed) = (merge(rest, before.clone()), merge(passed, before));
        }
        let above = lift(rest, child, parent);
        values[child] = merge(values[child].clone(), above.clone());
        (earlier[parent], earlier[child]) = (Some(passed), Some(above));
    }
    values
}
