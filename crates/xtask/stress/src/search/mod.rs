//! The search for an input on which a solution fails. Each group imports only from those before it.

pub mod drawing;
mod lessons;
mod reach;
pub mod stand_in;

mod edits;
pub mod hunt;

pub mod pool;
pub mod survey;

pub mod largest;
pub mod planner;

pub mod replay;

pub mod shrink;
