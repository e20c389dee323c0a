//! What is asked of a run, and what comes of it.

use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// Wall-clock time, and processor time over all threads.
    pub time: Duration,
    /// Resident bytes, the stack included.
    pub memory: u64,
    /// How many of them the stack may take.
    pub stack: u64,
    /// Bytes on stdout.
    pub output: u64,
    /// Whether stderr is kept up to that many bytes too, and not only its end.
    pub keeps_stderr: bool,
}

impl Default for Limits {
    /// Roomy limits, for programs that are not being judged.
    fn default() -> Self {
        Self {
            time: Duration::from_secs(10),
            memory: 2 << 30,
            stack: u64::MAX,
            output: 64 << 20,
            keeps_stderr: false,
        }
    }
}

/// The names of the files that a program has in place of stdin and stdout.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Files {
    pub input: Option<String>,
    pub output: Option<String>,
    /// Whether it may use the streams instead, as a helper may.
    pub are_optional: bool,
}

/// An executable, its arguments, and what it adds to the environment.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    pub variables: Vec<(OsString, OsString)>,
    pub files: Files,
}

impl Program {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let (arguments, variables, files) = Default::default();
        Self { path: path.into(), arguments, variables, files }
    }

    /// The same, with further arguments.
    pub fn with(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut program = self.clone();
        program.arguments.extend(arguments.into_iter().map(Into::into));
        program
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub program: Program,
    pub stdin: Option<PathBuf>,
    pub stdout: PathBuf,
    pub limits: Limits,
    pub backtrace: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    /// The exit status, unless a signal ended the program.
    pub code: Option<i32>,
    /// The same for a reader, such as `exit status: 1` or `signal: 11 (SIGSEGV)`.
    pub status: String,
    pub wall_time: Duration,
    /// Over all threads, where the system tells.
    pub processor_time: Option<Duration>,
    /// Peak resident bytes, where the system tells.
    pub memory: Option<u64>,
    /// How many bytes it wrote to stdout.
    pub output: u64,
    /// The output file that it had to write, and did not.
    pub missing_file: Option<String>,
    /// The end of stderr, or all of it.
    pub stderr: String,
    pub has_all_stderr: bool,
}

impl Outcome {
    /// The time that is held to the limit.
    pub fn time(&self) -> Duration {
        self.wall_time.max(self.processor_time.unwrap_or_default())
    }

    /// Whether it spent much of its time waiting.
    pub fn was_mostly_idle(&self) -> bool {
        self.processor_time.is_some_and(|busy| busy < self.wall_time * 3 / 4)
    }
}

/// Two jobs whose stdin and stdout are joined, in place of their files.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dialogue {
    pub solution: Job,
    pub interactor: Job,
    /// The interactor's exit status after which the solution may run on.
    pub accepting_code: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Side {
    Solution,
    Interactor,
}

/// What comes of a [`Dialogue`].
#[derive(Debug, Serialize, Deserialize)]
pub struct Conversation {
    pub solution: Outcome,
    pub interactor: Outcome,
    /// The side that was cut off because the other had ended badly.
    pub stopped: Option<Side>,
    /// Whether the interactor went on after the solution had failed, and its own input had ended.
    pub is_stuck: bool,
    /// The last lines that were said.
    pub ending: Vec<(Side, String)>,
}

/// How a process ended, as the system tells it.
pub struct Ending {
    pub status: std::process::ExitStatus,
    pub processor_time: Option<Duration>,
    pub memory: Option<u64>,
}
