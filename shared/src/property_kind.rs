//! The properties that a list of edges can be promised to have.

/// Which [`Property`](crate::graph::Property) is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PropertyKind {
    /// [`SIMPLE`](crate::graph::SIMPLE)
    Simple,
    /// [`SIMPLE_ONE_WAY`](crate::graph::SIMPLE_ONE_WAY)
    SimpleOneWay,
    /// [`CONNECTED`](crate::graph::CONNECTED)
    Connected,
    /// [`ACYCLIC`](crate::graph::ACYCLIC)
    Acyclic,
    /// [`FOREST`](crate::graph::FOREST)
    Forest,
}

impl PropertyKind {
    /// What is promised of each edge, as an error gives it.
    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Simple => "is no loop, and joins two nodes at most once",
            Self::SimpleOneWay => "is no loop, and is not repeated",
            Self::Connected => "leaves no node cut off",
            Self::Acyclic => "closes no one-way cycle",
            Self::Forest => "closes no cycle",
        }
    }
}
