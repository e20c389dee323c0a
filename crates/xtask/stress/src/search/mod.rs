//! The search for an input on which a solution fails. Each group imports only from those before it.

pub mod drawing;
mod ending;
mod lessons;
mod promises;
mod reach;

mod edits;
pub mod hunt;

pub mod brute;
pub mod survey;
mod validator;

pub mod attempt;
pub mod largest;

pub mod long;
pub mod pool;
pub mod sweep;

pub mod planner;

pub mod replay;

pub mod shrink;
