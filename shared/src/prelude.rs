//! All that a solution commonly needs. Import it with `use shared::prelude::*;`.

pub use crate::arguments::{Arguments, Boolean, List, Real, Text};
pub use crate::graph;
pub use crate::grid::{Cell, Grid, EIGHT, FOUR, SIX};
pub use crate::io::{OrPrint, Reader, Result, Writer, DIGITS, LETTERS, LOWERCASE, UPPERCASE};
pub use crate::search::{difference_sets::DifferenceSets, disjoint_sets::DisjointSets};
pub use crate::search::{search, search_all};
pub use crate::space::{Bounded, Hashed, PerNode};
