//! What the user types and sees, as far as several commands share it.

pub mod interrupt;
pub mod report;

pub mod choice;
pub mod judging;

pub mod causes;
