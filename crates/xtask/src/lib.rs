//! What the listener shares with the commands.

pub mod authoring;
