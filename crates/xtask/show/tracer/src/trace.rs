//! The form of a trace.

use serde::{Deserialize, Serialize};

/// The variable that names its file.
pub const FILE: &str = "SHARED_TRACE";

/// The nodes of a search are numbered from 0, in the order of their [`Fact::Node`].
pub type Node = u32;
/// A file and a line of the solution.
pub type Line = (String, u32);

#[derive(Serialize, Deserialize)]
pub enum Event {
    /// A search begins, with its space as `Debug` gives that. Searches are numbered from 0.
    Search {
        line: Line,
        space: String,
        is_two_way: bool,
    },
    Fact(usize, Fact),
    /// So many searches of this line are not recorded, as far as is known so far.
    LeftOut(Line, u64),
    /// A read begins, so many bytes into the input.
    Read(usize, Read),
    /// The latest read of a list ends there, after so many items.
    ReadEnd(usize, usize),
}

/// What a search does, as `shared::sight` tells it.
#[derive(Serialize, Deserialize)]
pub enum Fact {
    /// The name of the next node.
    Node(String),
    Ready,
    Within(u64),
    Structure,
    Start(Node),
    /// The solution names this node to its question, or to the answer.
    Asked(Node),
    Left(Node, Vec<(Node, Price)>),
    Cell(Node, Option<String>),
    Walls(Vec<Node>),
    Marked(Mark, Vec<Node>),
    /// The rest of its steps are not recorded.
    Cut,
}

#[derive(Serialize, Deserialize)]
pub enum Price {
    Unit,
    Weight(String),
    OfCell(Node),
}

#[derive(Serialize, Deserialize)]
pub enum Mark {
    List,
    Group,
    Goals,
    Nodes(String),
    Edges(String),
}

#[derive(Serialize, Deserialize)]
pub enum Read {
    /// A list of values, with so many in each row.
    Grid(usize),
    /// A row of so many letters, which follows another of the same grid unless it is the first.
    Row { columns: usize, has_spaces: bool, is_first: bool },
    /// A list of edges, by this name.
    Edges { name: String, is_one_way: bool },
}
