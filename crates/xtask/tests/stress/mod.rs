//! `stress`, through the command.

mod generators;
mod invention;
mod reach;
mod steering;
