//! The tooling's tests. They are one program, so that it is linked once and no core waits for another.

mod authoring;
mod bundle;
mod clipboard;
mod common;
mod contest;
mod crates;
mod differential;
mod examples;
mod hazards;
mod held_output;
mod helpers;
mod judge;
mod library;
mod links;
mod listen;
mod meaning;
mod profiles;
mod show;
mod stress;
mod sweep;
mod table;
mod testlib;
mod traps;
mod verdicts;
mod watch;
