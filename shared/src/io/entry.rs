//! Connects a solution to its input and output.

use super::reader::Reader;
use super::writer::Writer;
use super::Result;
use std::io;

/// Runs `solve` on standard input and output. It is all that `main` needs to do.
///
/// An error becomes one line on stderr and exit status 1, and output still held is dropped.
/// A closed output pipe ends the program quietly. To stop early, return `Ok(())`:
/// `std::process::exit` would drop the output too.
pub fn run(solve: impl FnOnce(&mut Reader, &mut Writer) -> Result) {
    #[cfg(feature = "invent")]
    let solve = super::invented::on_invented_input(solve);
    let mut output = Writer::new(io::stdout());
    let result = solve(&mut Reader::new(io::stdin()), &mut output).and_then(|()| output.flush());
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
pub fn interact(solve: impl FnOnce(&mut Reader, &mut Writer) -> Result) {
    run(|input, output| {
        output.hold_nothing();
        solve(input, output)
    });
}

/// Runs `work` on a stack of `megabytes`, for a recursion that is deeper than the usual 1 to 8 MB
/// allow. Only the part that is touched counts as memory.
///
/// ```
/// fn depth(n: u32) -> u32 {
///     if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 }
/// }
/// assert_eq!(shared::with_stack(256, || depth(1_000_000)), 1_000_000);
/// ```
///
/// # Panics
/// If `work` does, or if the system refuses so large a stack.
pub fn with_stack<T: Send>(megabytes: usize, work: impl FnOnce() -> T + Send) -> T {
    let thread = std::thread::Builder::new().name("solve".to_owned());
    std::thread::scope(|scope| {
        let running =
            thread.stack_size(megabytes.saturating_mul(1 << 20)).spawn_scoped(scope, work);
        let ended = running.expect("the system refuses so large a stack").join();
        ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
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
