//! Judges one run of a solution.

mod limits;
mod referee;
mod trial;

pub use limits::{breakdown, Verdict};
pub use referee::{Declined, Protocol, Referee};
pub use trial::{Judgement, Standard, Trial};
