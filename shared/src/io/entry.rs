//! Connects a solution to its input and output.

use super::reader::Reader;
use super::stack::with_stack;
use super::writer::Writer;
use super::Result;
use std::fs::File;
use std::{io, thread};

/// Runs `solve` on standard input and output, with a stack for deep recursion.
///
/// An error becomes one line on stderr and exit status 1, and output still held is dropped.
/// A closed output pipe ends the program quietly. To stop early, return `Ok(())`.
///
/// On the main thread it asks [`with_stack`] for 512 MB. Any other thread keeps its own stack.
pub fn run(solve: impl FnOnce(&mut Reader, &mut Writer) -> Result + Send) {
    let work = || {
        let input = &mut Reader::new(io::stdin());
        describe!(input, Want::Start);
        let output = &mut Writer::new(io::stdout());
        let result = solve(input, output).and_then(|()| output.flush());
        output.held.clear();
        result
    };
    let is_main = thread::current().name() == Some("main");
    let result = if is_main { with_stack(512, work) } else { work() };
    if let Err(error) = result {
        if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) {
            eprintln!("error: {error}");
            std::process::exit(1);
        }
    }
}

/// Like [`run()`], for a dialogue with an interactive judge: each write is sent at once.
///
/// ```no_run
/// shared::interact(|input, output| {
///     writeln!(output, "? 1 2")?;
///     let reply: i64 = input.int("the reply", ..)?;
///     writeln!(output, "! {reply}")
/// });
/// ```
pub fn interact(solve: impl FnOnce(&mut Reader, &mut Writer) -> Result + Send) {
    run(|input, output| {
        output.limit = 0;
        solve(input, output)
    });
}

/// Like [`run()`], for a judge that gives the input in a file and takes the output from another.
/// An empty name stands for the standard stream.
///
/// ```no_run
/// shared::run_on_files("input.txt", "output.txt", |input, output| {
///     output.println(2 * input.int("N", 0..=99)?)
/// });
/// ```
pub fn run_on_files(
    input_file: &str,
    output_file: &str,
    solve: impl FnOnce(&mut Reader, &mut Writer) -> Result + Send,
) {
    run(|input, output| {
        if !input_file.is_empty() {
            let file = File::open(input_file).map_err(|error| format!("{input_file}: {error}"))?;
            *input = Reader::new(file);
            describe!(input, Want::Start);
        }
        if !output_file.is_empty() {
            let file = File::create(output_file);
            output.sink = Box::new(file.map_err(|error| format!("{output_file}: {error}"))?);
        }
        solve(input, output)
    });
}

/// Runs `solve` on `input` in memory and returns its output, which must be UTF-8. For tests.
///
/// ```
/// let doubled = shared::run_on("21", |input, output| {
///     writeln!(output, "{}", 2 * input.int("N", 0..=99)?)
/// });
/// assert_eq!(doubled.unwrap(), "42\n");
/// ```
pub fn run_on(
    input: &str,
    solve: impl FnOnce(&mut Reader, &mut Writer) -> Result,
) -> Result<String> {
    let mut bytes = Vec::new();
    let mut output = Writer::new(&mut bytes);
    solve(&mut Reader::new(input.as_bytes()), &mut output)?;
    output.flush()?;
    drop(output);
    Ok(String::from_utf8(bytes)?)
}
