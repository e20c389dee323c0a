//! What a traversal needs of a graph, and what it tells its caller.

/// A graph whose nodes are numbers.
pub trait Edges {
    /// How many numbers are in use. More may come into use during a walk.
    fn node_count(&self) -> u32;

    /// Visits each step from the node `from`, which lies at `distance`.
    fn walk(&mut self, from: u32, distance: u64, visit: impl FnMut(Step));

    /// Says that `node` is about to be walked, so that the cache misses of several can overlap.
    fn warm_up(&self, _node: u32) {}
}

/// One way out of a node.
#[derive(Clone, Copy)]
pub struct Step {
    pub to: u32,
    pub cost: u64,
    /// Which of the node's moves or edges it is, counted from 0.
    pub index: u32,
    /// False for a step onto a number that is no node. A graph that cannot predict which of its
    /// steps are edges gives them all, to spare itself a branch.
    pub is_edge: bool,
}

impl Step {
    #[inline]
    pub fn edge(to: u32, cost: u64, index: usize) -> Self {
        Self { to, cost, index: index as u32, is_edge: true }
    }
}

/// What a traversal queues of a node: its number alone, or an [`Arrival`], which takes longer.
pub trait Visit: Copy + Default {
    fn by_step(from: u32, step: Step) -> Self;

    fn reached(self) -> u32;

    /// A start is reached from itself.
    fn at_start(node: u32) -> Self {
        Self::by_step(node, Step::edge(node, 0, 0))
    }
}

impl Visit for u32 {
    #[inline]
    fn by_step(_: u32, step: Step) -> u32 {
        step.to
    }

    #[inline]
    fn reached(self) -> u32 {
        self
    }
}

/// A node, with the one before it and the index of the step between them.
#[derive(Clone, Copy, Default)]
pub struct Arrival {
    pub node: u32,
    pub parent: u32,
    pub index: u32,
}

impl Visit for Arrival {
    #[inline]
    fn by_step(parent: u32, step: Step) -> Self {
        Self { node: step.to, parent, index: step.index }
    }

    #[inline]
    fn reached(self) -> u32 {
        self.node
    }
}

/// Sums of costs stop growing here, which leaves room to store a distance plus one.
pub const TOO_FAR: u64 = u64::MAX - 1;

#[inline]
pub fn assert_fits(distance: u64) {
    assert!(distance < TOO_FAR, "a distance does not fit in 64 bits");
}
