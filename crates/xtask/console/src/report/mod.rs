//! What the user sees of verdicts, progress, warnings and errors.

mod rows;
mod status;
mod style;

pub use rows::{failure_row, megabytes, passed_row, size, verdict_row};
pub use status::Status;
pub use style::{count, error, note, warn, BAD, BOLD, GOOD};
