//! The forms that an edge of a list may take.

use crate::sealed::Sealed;
use crate::space::Numbering;
use std::convert::TryInto;

/// The two ends of an edge, as `[a, b]`, `(a, b)` or a reference to either. It is sealed.
pub trait Edge<N>: Sealed {
    #[doc(hidden)]
    fn ends(self) -> [N; 2];
}

impl<N> Edge<N> for [N; 2] {
    fn ends(self) -> Self {
        self
    }
}

impl<N> Edge<N> for (N, N) {
    fn ends(self) -> [N; 2] {
        [self.0, self.1]
    }
}

impl<N, E: Edge<N> + Clone> Edge<N> for &E {
    fn ends(self) -> [N; 2] {
        self.clone().ends()
    }
}

/// Two ends and a weight of any integer type, as `[a, b, w]`, `(a, b, w)` or a reference to either.
/// It is sealed.
pub trait WeightedEdge<N>: Sealed {
    #[doc(hidden)]
    fn ends_and_weight(self) -> ([N; 2], u64);
}

impl<N, W: TryInto<u64>> WeightedEdge<N> for (N, N, W) {
    fn ends_and_weight(self) -> ([N; 2], u64) {
        let weight = self.2.try_into().ok();
        (
            [self.0, self.1],
            weight.expect(
                "an edge's weight is negative, which needs a signed graph, or beyond 64 bits",
            ),
        )
    }
}

impl<N: TryInto<u64>> WeightedEdge<N> for [N; 3] {
    fn ends_and_weight(self) -> ([N; 2], u64) {
        let [a, b, weight] = self;
        (a, b, weight).ends_and_weight()
    }
}

impl<N, E: WeightedEdge<N> + Clone> WeightedEdge<N> for &E {
    fn ends_and_weight(self) -> ([N; 2], u64) {
        self.clone().ends_and_weight()
    }
}

/// Like a [`WeightedEdge`], with a weight that may be negative. It is sealed.
pub trait SignedEdge<N>: Sealed {
    #[doc(hidden)]
    fn ends_and_signed_weight(self) -> ([N; 2], i64);
}

impl<N, W: TryInto<i64>> SignedEdge<N> for (N, N, W) {
    fn ends_and_signed_weight(self) -> ([N; 2], i64) {
        ([self.0, self.1], self.2.try_into().ok().expect("an edge's weight does not fit an i64"))
    }
}

impl<N: TryInto<i64>> SignedEdge<N> for [N; 3] {
    fn ends_and_signed_weight(self) -> ([N; 2], i64) {
        let [a, b, weight] = self;
        (a, b, weight).ends_and_signed_weight()
    }
}

impl<N, E: SignedEdge<N> + Clone> SignedEdge<N> for &E {
    fn ends_and_signed_weight(self) -> ([N; 2], i64) {
        self.clone().ends_and_signed_weight()
    }
}

impl<T: Sealed> Sealed for &T {}

pub fn number_ends<N: Numbering>(numbering: &mut N, [a, b]: [N::Node; 2]) -> [u32; 2] {
    let mut number = |end| numbering.enter(end).expect("an edge ends outside the space");
    [number(a), number(b)]
}
