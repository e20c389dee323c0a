//! Judges one run of a solution.

mod crash;
mod interaction;
mod limits;
mod referee;
mod trial;

pub use crash::{failed_assertion, has_crashed, Panic};
pub use limits::{breakdown, ensure_room, Judgement, Verdict};
pub use referee::{Declined, Protocol, Referee};
pub use trial::{Standard, Trial};
