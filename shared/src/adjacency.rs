//! Compressed adjacency: the lists of all nodes, end to end in one vector.

/// For fewer than 2^31 edges.
pub struct Adjacency<T> {
    /// The list of node `i` is `arcs[offsets[i]..offsets[i + 1]]`.
    offsets: Vec<u32>,
    arcs: Vec<T>,
}

impl<T: Copy + Default> Adjacency<T> {
    /// A stable counting sort. `split` gives the first `WAYS` of an edge's two directions, each as
    /// the node that it leaves and what to store there.
    pub fn new<E, const WAYS: usize>(
        size: usize,
        edges: &[E],
        split: impl Fn(&E) -> [(u32, T); 2],
    ) -> Self {
        assert!(edges.len() < 1 << 31, "too many edges");
        let mut offsets = vec![0; size + 1];
        for edge in edges {
            split(edge)[..WAYS].iter().for_each(|arc| offsets[arc.0 as usize] += 1);
        }
        let mut total = 0;
        for offset in &mut offsets {
            total += *offset;
            *offset = total;
        }
        let mut arcs = vec![T::default(); total as _];
        for edge in edges.iter().rev() {
            for &(from, arc) in &split(edge)[..WAYS] {
                let slot = &mut offsets[from as usize];
                *slot -= 1;
                arcs[*slot as usize] = arc;
            }
        }
        Self { offsets, arcs }
    }

    /// Calls `visit(from, arc)` for each arc of each of `nodes`.
    #[inline(always)]
    pub fn walk(&self, nodes: &[u32], mut visit: impl FnMut(usize, T)) {
        let (offsets, arcs) = (&self.offsets[..], &self.arcs[..]);
        // A space that grows can have a start that no edge names.
        let list = |i| offsets.get(i..i + 2).map_or(&[][..], |at| &arcs[at[0] as _..at[1] as _]);
        for block in nodes.chunks(64) {
            // Touching each list first lets the cache misses of a block overlap.
            for &node in &block[1..] {
                std::hint::black_box(list(node as usize).first().copied());
            }
            for &from in block {
                list(from as _).iter().for_each(|&arc| visit(from as _, arc));
            }
        }
    }
}
