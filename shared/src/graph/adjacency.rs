//! Compressed adjacency: the lists of all nodes, end to end in one vector.

const MAX_EDGES: usize = 1 << 31;

pub struct Adjacency<T> {
    /// The list of node `i` is `arcs[offsets[i]..offsets[i + 1]]`.
    offsets: Vec<u32>,
    arcs: Vec<T>,
}

impl<T: Copy + Default> Adjacency<T> {
    /// A stable counting sort. `split` gives the first `WAYS` of an edge's two directions, each as
    /// the node that it leaves and what to store there.
    pub fn new<E, const WAYS: usize>(
        size: u32,
        edges: &[E],
        split: impl Fn(&E) -> [(u32, T); 2],
    ) -> Self {
        assert!(edges.len() < MAX_EDGES, "too many edges");
        let mut offsets = vec![0; size as usize + 1];
        for edge in edges {
            split(edge)[..WAYS].iter().for_each(|&(from, _)| offsets[from as usize] += 1);
        }
        let mut total = 0;
        for offset in &mut offsets {
            total += *offset;
            *offset = total;
        }
        let mut arcs = vec![T::default(); total as usize];
        for edge in edges.iter().rev() {
            for &(from, arc) in &split(edge)[..WAYS] {
                let slot = &mut offsets[from as usize];
                *slot -= 1;
                arcs[*slot as usize] = arc;
            }
        }
        Self { offsets, arcs }
    }

    /// The arcs of a node. A space that grows can have a start that no edge names.
    #[inline]
    pub fn arcs_of(&self, node: u32) -> &[T] {
        match self.offsets.get(node as usize..node as usize + 2) {
            Some(&[start, end]) => &self.arcs[start as usize..end as usize],
            _ => &[],
        }
    }

    /// Each arc moved to the node that it leads to. `turn` gives that node and what to store there.
    pub fn turned(&self, turn: impl Fn(u32, T) -> (u32, T)) -> Self {
        let size = self.offsets.len() as u32 - 1;
        let arcs =
            (0..size).flat_map(|from| self.arcs_of(from).iter().map(move |&arc| (from, arc)));
        let arcs: Vec<(u32, T)> = arcs.map(|(from, arc)| turn(from, arc)).collect();
        Self::new::<_, 1>(size, &arcs, |&arc| [arc; 2])
    }
}
