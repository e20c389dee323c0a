//! `just stress`: the hunt for an input on which a solution fails.
//!
//! This room has three parts. `command` talks to the user, and `search` runs the programs. The crate
//! in `inventor/` is built into the solution, and makes up the input while the solution reads it.
//!
//! # The life of an input
//!
//! 1. **The build.** `authoring::stand_in` writes a manifest that builds the problem's own sources
//!    against the inventor, in place of `shared`. Each read now tells the library's one hook what it
//!    wants, and the inventor answers.
//! 2. **The survey.** `search::survey` has that build read the stored cases. This shows where lines
//!    break and what words look like, and gives the first valid inputs.
//! 3. **The plan.** `search::planner` writes an [`inventor::protocol::Plan`]: a seed, a size, and
//!    perhaps the choices of an earlier input, changed by `search::edits`. Now and then
//!    `search::long` plans a long one. With `--largest`, `search::sweep` goes through those of
//!    `search::largest` instead.
//! 4. **The drawing.** `search::drawing` runs the build under that plan, or runs the user's
//!    generator. For each read, the inventor's `chooser` picks a value, and its `tape` records the
//!    choice. The reader parses the invented text like any other, so a broken promise skips the input.
//! 5. **The attempt.** `search::attempt` asks `search::validator`, judges the solution, and compares it
//!    with `search::brute`, for as long as `search::reach` finds that one fast enough. `search::pool` does
//!    so on every core. A pass goes back to the planner, and into `command::tally`.
//! 6. **The shrinking.** After a failure, `search::shrink` edits the recorded choices, and
//!    `search::replay` draws and judges again. An input that is simpler and still fails is kept.
//! 7. **The case.** `command::findings` shows the input with its `command::repeat` code. Once
//!    `command::stored` has seen the brute force pass the stored cases, the input is stored with that
//!    answer as `stress-<n>`. An input with no such answer is only saved below `target/`.

mod search;

mod command;

pub use command::{run, trial::try_largest, Options};
