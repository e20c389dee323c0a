//! What a graph's type can say of it.
//!
//! When a question is refused, the compiler quotes the line of the type that is at fault. So the
//! comment on that line says what to write.

/// Says that a type is the kind `K`, or will do for it. Questions have it among their bounds.
pub trait Is<K> {}

impl<K> Is<K> for K {}

/// An edge may have none that leads back.
#[derive(Debug)]
pub struct OneWay; // For this question, use `graph::undirected`, or call `.two_way()` on moves.

/// Each edge has one that leads back, at the same cost.
#[derive(Debug)]
pub struct TwoWay; // This question needs one-way edges: use `graph::directed`.

/// A grid's edges go both ways if its moves can all be undone, which shows only as it runs.
#[derive(Debug)]
pub struct ByMoves;

impl Is<OneWay> for ByMoves {}
impl Is<TwoWay> for ByMoves {}

/// The ways of a list or a closure.
pub trait Ways {
    const IS_TWO_WAY: bool;
}

impl Ways for OneWay {
    const IS_TWO_WAY: bool = false;
}

impl Ways for TwoWay {
    const IS_TWO_WAY: bool = true;
}

/// Whether each edge of a graph has one that leads back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Directions {
    One,
    Both,
    /// The caller says so of a closure, and may be wrong.
    DeclaredBoth,
}

/// The edges of a node are the same whenever it is reached.
#[derive(Debug)]
pub struct Timeless;

/// The edges of a node depend on its distance.
#[derive(Debug)]
pub struct Timed; // This question takes no timed moves: put the time into the node.

/// A graph that can list its nodes: any but a closure over [`Hashed`](crate::Hashed).
#[derive(Debug)]
pub struct Listed;

/// A graph in which each move has a fixed position: a list, a grid, or a closure that returns an
/// array or maps a range or a slice.
#[derive(Debug)]
pub struct Positional;

impl<T, const N: usize> Is<Positional> for [T; N] {}
impl<I: ExactSizeIterator, F> Is<Positional> for std::iter::Map<I, F> {}
