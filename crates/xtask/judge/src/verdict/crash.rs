//! What the end of a program says about why it crashed.

use crate::run::Outcome;
use std::fs;

/// What Python prints when a script ends by an exception, with the status that testlib rejects by.
const PYTHON_FAILURES: [&str; 3] =
    ["Traceback (most recent call last):", "SyntaxError: ", "IndentationError: "];
/// The exit status of a Rust program that panics.
const PANIC: i32 = 101;

/// The panic that ended a Rust program.
pub struct Panic<'a> {
    pub file: &'a str,
    pub line: usize,
    /// The first line of it.
    pub message: &'a str,
}

impl<'a> Panic<'a> {
    /// std prints `thread 'main' panicked at <file>:<line>:<column>:`, and the message below that.
    pub fn of(outcome: &'a Outcome) -> Option<Self> {
        let mut lines = outcome.stderr.rsplit_once(" panicked at ")?.1.lines();
        let mut place = lines.next()?.rsplitn(4, ':').skip(2);
        let (line, file) = (place.next()?.parse().ok()?, place.next()?);
        (outcome.code != Some(0)).then_some(Self { file, line, message: lines.next()? })
    }

    /// Whether only a build with overflow checks has it. A division panics in any build.
    pub fn is_overflow(&self) -> bool {
        self.message.starts_with("attempt to ") && self.message.ends_with(" with overflow")
    }

    /// An `assert!` with a message of its own prints nothing else, so only its source tells.
    fn is_assertion(&self) -> bool {
        let source = fs::read_to_string(self.file).unwrap_or_default();
        let line = source.lines().nth(self.line.saturating_sub(1)).unwrap_or_default();
        self.message.starts_with("assertion ") || line.trim_start().starts_with("assert")
    }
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
