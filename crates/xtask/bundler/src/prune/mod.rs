//! Finds all that the solution can reach, and refuses what no single file can hold.

mod conditions;
mod doubts;
mod reach;
mod refusal;

pub use doubts::Doubts;
pub use reach::Kept;

use crate::resolve::Program;
use anyhow::Result;

pub fn prune(program: &Program, doubts: &Doubts) -> Result<Kept> {
    reach::reach(program, &doubts.nodes(), doubts.is_cautious())
}
