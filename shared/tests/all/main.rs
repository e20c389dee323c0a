//! All tests of the library, as one program, which builds faster than many.

#[macro_use]
#[path = "common/examples.rs"]
mod example_modules;
mod common;

mod arguments;
mod debug;
mod examples;
mod examples_of_structure;
mod extremes;
mod first_drafts;
mod indices;
mod large;
mod matchings;
mod node_values;
mod panics;
mod promises;
mod random;
mod reader;
mod search;
mod spaces;
mod structure;
mod trees;
mod values;
mod walks;
mod writer;
mod wrong_calls;
