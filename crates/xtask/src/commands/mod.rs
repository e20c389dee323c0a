//! One module for each command, but for `stress`, which is a crate.

pub mod accept;
pub mod add;
pub mod bench;
pub mod bundle;
pub mod listen;
pub mod new;
pub mod round;
pub mod show;
pub mod test;
pub mod watch;
