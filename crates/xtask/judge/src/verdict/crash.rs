//! What the end of a program says about why it crashed.

use crate::run::Outcome;
use compare::excerpt;
use std::fs;
use std::path::Path;

/// What Python prints when a script ends by an exception, with the status that testlib rejects by.
const PYTHON_FAILURES: [&str; 3] =
    ["Traceback (most recent call last):", "SyntaxError: ", "IndentationError: "];
/// The exit status of a Rust program that panics.
const PANIC: i32 = 101;

/// The panic that ended a Rust program.
pub struct Panic<'a> {
    pub file: &'a str,
    pub line: usize,
    column: usize,
    /// The first line of it.
    pub message: &'a str,
}

impl<'a> Panic<'a> {
    /// std prints `thread 'main' panicked at <file>:<line>:<column>:`, and the message below that.
    pub fn of(outcome: &'a Outcome) -> Option<Self> {
        let mut lines = outcome.stderr.rsplit_once(" panicked at ")?.1.lines();
        let (file, line, column) = place(lines.next()?.strip_suffix(':')?)?;
        (outcome.code != Some(0)).then_some(Self { file, line, column, message: lines.next()? })
    }

    /// Whether only a build with overflow checks has it. A division panics in any build.
    pub fn is_overflow(&self) -> bool {
        self.message.starts_with("attempt to ") && self.message.ends_with(" with overflow")
    }

    /// The message, and the first line of a problem or of a library in `crates` that the panic or its
    /// backtrace has. An overflow in `sum` or `pow` is itself on a line of std.
    pub fn blame(&self, outcome: &Outcome, root: &Path) -> String {
        let frames =
            outcome.stderr.lines().filter_map(|line| line.trim_start().strip_prefix("at "));
        let own = frames.filter_map(place);
        let is_own =
            |(file, ..): &(&str, usize, usize)| root.join(file).starts_with(root.join("crates"));
        let first = (self.file, self.line, self.column);
        let (file, line, _) = [first].into_iter().chain(own).find(is_own).unwrap_or(first);
        let path = root.join(file);
        let shown = path.strip_prefix(root).unwrap_or(&path).display();
        let source = excerpt::printable(source_line(&path, line).trim().as_bytes());
        format!("{shown}:{line}: {}\n    {source:.200}", self.message)
    }

    /// An `assert!` with a message of its own prints nothing else, so only its source tells.
    fn is_assertion(&self) -> bool {
        let line = source_line(self.file.as_ref(), self.line);
        let call: String = line.chars().skip(self.column.saturating_sub(1)).collect();
        self.message.starts_with("assertion ") || call.starts_with("assert")
    }
}

/// The parts of `<file>:<line>:<column>`.
fn place(text: &str) -> Option<(&str, usize, usize)> {
    let (rest, column) = text.rsplit_once(':')?;
    let (file, line) = rest.rsplit_once(':')?;
    Some((file, line.parse().ok()?, column.parse().ok()?))
}

fn source_line(file: &Path, line: usize) -> String {
    let source = fs::read_to_string(file).unwrap_or_default();
    source.lines().nth(line.saturating_sub(1)).unwrap_or_default().to_owned()
}

/// Whether a helper has ended by a signal, a panic or a Python exception, and so has not ruled.
pub fn has_crashed(outcome: &Outcome) -> bool {
    let is_failure = |line: &str| PYTHON_FAILURES.iter().any(|start| line.starts_with(start));
    // Windows reports a crash by a status that is far out of the usual range.
    outcome.code.is_none_or(|code| code == PANIC || u8::try_from(code).is_err())
        || outcome.stderr.lines().any(is_failure)
}

/// What a failed assertion says, if that has ended a program in Rust, Python or C++.
pub fn failed_assertion(outcome: &Outcome) -> Option<&str> {
    if let Some(panic) = Panic::of(outcome) {
        return panic.is_assertion().then_some(panic.message);
    }
    let is_it = |line: &&str| {
        line.starts_with("AssertionError")
            || (line.contains("Assertion ") && line.contains("failed"))
    };
    outcome.stderr.lines().rfind(is_it).filter(|_| has_crashed(outcome))
}
