//! Runs one program under limits.

#[cfg(not(unix))]
#[path = "portable.rs"]
mod system;
#[cfg(unix)]
#[path = "unix.rs"]
mod system;

use crate::cases::BYTE_ORDER_MARK;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

pub use system::detach;

/// How much of the end of stderr is kept.
const STDERR_TAIL: usize = 16 << 10;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// Wall-clock time, and processor time over all threads.
    pub time: Duration,
    /// Resident bytes. The stack may take all of them.
    pub memory: u64,
    /// Bytes on stdout.
    pub output: u64,
}

impl Default for Limits {
    /// Roomy limits, for programs that are not being judged.
    fn default() -> Self {
        Self { time: Duration::from_secs(10), memory: 2 << 30, output: 64 << 20 }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub stdin: Option<PathBuf>,
    pub stdout: PathBuf,
    pub limits: Limits,
    pub backtrace: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Outcome {
    /// The exit status, unless a signal ended the program.
    pub code: Option<i32>,
    /// The same for a reader, such as `exit status: 1` or `signal: 11 (SIGSEGV)`.
    pub status: String,
    pub time: Duration,
    /// Peak resident bytes, or 0 where the system does not tell.
    pub memory: u64,
    /// The end of stderr.
    pub stderr: String,
}

/// Runs `job` in `folder`, and stops it once it is over a limit or this process's stdin closes.
/// Only the supervisor may call it, since every descendant of the caller counts as the job's.
pub(crate) fn run(job: &Job, folder: &Path) -> Result<Outcome> {
    let mut command = Command::new(&job.program);
    command
        .args(&job.arguments)
        .current_dir(folder)
        .env("RUST_BACKTRACE", if job.backtrace { "1" } else { "0" })
        .stdin(job.stdin.as_deref().map_or(Ok(Stdio::null()), open_input)?)
        .stdout(create_output(&job.stdout)?)
        .stderr(Stdio::piped());
    system::run(command, job.limits)
        .with_context(|| format!("cannot run {}", job.program.display()))
}

/// A file as stdin needs no feeding, so it does not matter whether the program reads it.
fn open_input(path: &Path) -> Result<Stdio> {
    let mut file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut start = [0; BYTE_ORDER_MARK.len()];
    if file.read_exact(&mut start).is_err() || start != BYTE_ORDER_MARK {
        file.rewind()?;
    }
    Ok(file.into())
}

/// Always a new file: some file systems write a truncated one to disk as soon as it is closed.
fn create_output(path: &Path) -> Result<File> {
    std::fs::remove_file(path).ok();
    File::create(path).with_context(|| format!("cannot write {}", path.display()))
}

/// Reads once from `stderr` onto the end of `tail`. False at the end of the stream.
fn read_tail(stderr: &mut impl Read, tail: &mut Vec<u8>) -> bool {
    let mut chunk = [0; STDERR_TAIL];
    let count = stderr.read(&mut chunk).unwrap_or(0);
    tail.extend_from_slice(&chunk[..count]);
    tail.drain(..tail.len().saturating_sub(STDERR_TAIL));
    count > 0
}
