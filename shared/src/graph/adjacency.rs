//! Compressed adjacency: the lists of all nodes, end to end in one vector.

/// An edge, as the list of the node that it leaves holds it. Packing saves a weight's padding.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub struct Arc<C> {
    pub to: u32,
    pub cost: C,
}

pub struct Adjacency<C> {
    /// The list of node `i` is `arcs[offsets[i]..offsets[i + 1]]`.
    pub offsets: Vec<u32>,
    pub arcs: Vec<Arc<C>>,
}

impl<C: Copy + Default> Adjacency<C> {
    /// Sorts `edges` by the nodes that they leave, by counting, and keeps their order otherwise.
    #[inline]
    pub fn new(size: u32, edges: &[(u32, u32, C)], is_two_way: bool) -> Self {
        assert!(edges.len() < 1 << 31, "too many edges");
        let mut offsets = vec![0; size as usize + 1];
        for &(a, b, _) in edges {
            offsets[a as usize] += 1;
            if is_two_way {
                offsets[b as usize] += 1;
            }
        }
        let mut total = 0;
        for offset in &mut offsets {
            total += *offset;
            *offset = total;
        }
        let mut arcs = vec![Arc::default(); total as usize];
        let mut place = |from: u32, to: u32, cost: C| {
            offsets[from as usize] -= 1;
            arcs[offsets[from as usize] as usize] = Arc { to, cost };
        };
        for &(a, b, cost) in edges.iter().rev() {
            place(a, b, cost);
            if is_two_way {
                place(b, a, cost);
            }
        }
        Self { offsets, arcs }
    }

    /// The arcs of a node. A space that grows can have a start that no edge names.
    #[inline]
    pub fn arcs_of(&self, node: u32) -> &[Arc<C>] {
        match self.offsets.get(node as usize..node as usize + 2) {
            Some(&[start, end]) => &self.arcs[start as usize..end as usize],
            _ => &[],
        }
    }

    /// Each arc with the node that it leaves, as `(from, to, cost)`.
    pub fn edges(&self) -> impl Iterator<Item = (u32, u32, C)> + '_ {
        let leaving =
            move |from| self.arcs_of(from).iter().map(move |arc| (from, arc.to, arc.cost));
        (0..self.offsets.len() as u32 - 1).flat_map(leaving)
    }

    /// The same arcs, each turned round.
    pub fn turned(&self) -> Self {
        let edges: Vec<_> = self.edges().map(|(from, to, cost)| (to, from, cost)).collect();
        Self::new(self.offsets.len() as u32 - 1, &edges, false)
    }
}
