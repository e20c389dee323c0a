//! `stress`, through the command.

mod generators;
mod invention;
mod reach;
mod rounds;
mod steering;
