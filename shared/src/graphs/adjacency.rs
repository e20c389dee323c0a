//! Compressed adjacency: the lists of all nodes, end to end in one vector.

/// An edge, as the list of its tail holds it. Packing saves the padding before a weight.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub struct OutEdge<L> {
    pub to: u32,
    pub label: L,
}

/// Edges that each carry a label of the type `L`, such as a cost.
pub struct Adjacency<L> {
    /// The list of node `i` is `lists[offsets[i]..offsets[i + 1]]`.
    pub offsets: Vec<u32>,
    pub lists: Vec<OutEdge<L>>,
}

impl<L: Copy + Default> Adjacency<L> {
    /// Sorts `edges` by their tails, by counting, and keeps their order otherwise.
    #[inline]
    pub fn new(size: u32, edges: &[(u32, u32, L)], is_two_way: bool) -> Self {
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
        let mut lists = vec![OutEdge::default(); total as usize];
        let mut place = |from: u32, to: u32, label: L| {
            offsets[from as usize] -= 1;
            lists[offsets[from as usize] as usize] = OutEdge { to, label };
        };
        for &(a, b, label) in edges.iter().rev() {
            place(a, b, label);
            if is_two_way {
                place(b, a, label);
            }
        }
        Self { offsets, lists }
    }

    pub fn tails(&self) -> std::ops::Range<u32> {
        0..self.offsets.len() as u32 - 1
    }

    /// The edges out of a node. A space that grows can have a start that no edge names.
    #[inline]
    pub fn list_of(&self, node: u32) -> &[OutEdge<L>] {
        match self.offsets.get(node as usize..node as usize + 2) {
            Some(&[start, end]) => &self.lists[start as usize..end as usize],
            _ => &[],
        }
    }

    /// The nodes that those lead to.
    pub fn heads_of(&self, node: u32) -> impl Iterator<Item = u32> + '_ {
        self.list_of(node).iter().map(|edge| edge.to)
    }

    /// Each edge, as `(from, to, label)`.
    pub fn edges(&self) -> impl Iterator<Item = (u32, u32, L)> + '_ {
        let leaving =
            move |from| self.list_of(from).iter().map(move |edge| (from, edge.to, edge.label));
        self.tails().flat_map(leaving)
    }

    pub fn in_degrees(&self) -> Vec<u32> {
        let mut degrees = vec![0; self.tails().len()];
        self.lists.iter().for_each(|edge| degrees[edge.to as usize] += 1);
        degrees
    }

    /// The same edges, each turned round.
    pub fn turned(&self) -> Self {
        let edges: Vec<_> = self.edges().map(|(from, to, label)| (to, from, label)).collect();
        Self::new(self.tails().end, &edges, false)
    }
}
