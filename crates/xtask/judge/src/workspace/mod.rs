//! The workspace: its problems, their settings and cases, and their builds.

mod archives;
pub mod build;
pub mod cargo;
pub mod cases;
mod fresh;
mod helpers;
mod judges;
pub mod names;
mod problem;
mod root;
mod settings;
mod terms;

pub use helpers::{Helper, EXTENSIONS};
pub use problem::Problem;
pub use root::{Workspace, JUDGES};
pub use settings::{is_file_name, Comparison, INPUT_FILE, MEMORY_LIMIT, OUTPUT_FILE, TIME_LIMIT};
pub use terms::{is_compatible, Namesake, Terms};
