//! The search for an input on which a solution fails. Each module imports only from those before it.

#[path = "../../../../shared/src/invent/protocol/mod.rs"]
pub mod protocol;

pub mod drawing;

mod shrink;

pub mod hunt;

mod lessons;

mod edits;

pub mod survey;

pub mod planner;

pub mod largest;
pub mod pool;
pub mod simplify;
