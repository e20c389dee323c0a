//! Runs programs under limits, and measures them.

mod dialogue;
mod job;
mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod watch;

pub use job::{Conversation, Dialogue, Files, Job, Limits, Outcome, Program, Side};
pub use supervisor::{exit_when_idle, serve_if_asked, Runner};
pub use system::{detach, kill_own_tree};
