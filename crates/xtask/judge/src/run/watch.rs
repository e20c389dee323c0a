//! Watches a running program, and stops it at its limits.
//!
//! Only the supervisor may do this, since every descendant of the caller counts as the program's.

use super::job::{Ending, Files, Job, Limits, Outcome};
use super::system::{self, Process};
use crate::files::create_scratch;
use anyhow::{ensure, Context, Result};
use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{mpsc, Arc, Mutex, PoisonError};
use std::time::Duration;

/// How much of the end of stderr is kept. testlib's ruling precedes up to 32,000 bytes.
const STDERR_TAIL: usize = 64 << 10;
/// How often the clock and the program's memory are looked at.
pub const TICK: Duration = Duration::from_millis(4);
/// How often the memory of its descendants is added, which takes a list of all processes.
const CENSUS: Duration = Duration::from_millis(100);
/// How long a pipe may stay open after its program has ended, in the hands of a survivor.
const LINGER: Duration = Duration::from_millis(200);

/// Runs `job` in `folder`, until it ends, is over a limit, or is `called_off`.
pub fn run(job: &Job, folder: &Path, called_off: &AtomicBool) -> Result<Outcome> {
    let Files { input, output, are_optional } = &job.program.files;
    let [input_file, output_file] = [input, output].map(|name| Some(folder.join(name.as_ref()?)));
    output_file.iter().for_each(|file| _ = fs::remove_file(file));
    if let Some(file) = &input_file {
        let mut copy = create_scratch(file)?;
        job.stdin
            .as_deref()
            .map(|it| anyhow::Ok(io::copy(&mut open(it)?, &mut copy)?))
            .transpose()?;
    }
    // A file as stdin needs no feeding, so it does not matter whether the program reads it.
    let stdin = job.stdin.as_deref().filter(|_| input.is_none() || *are_optional);
    let stdin = stdin.map(open).transpose()?.map_or(Stdio::null(), Stdio::from);
    let stdout = create_scratch(&job.stdout)?;
    let mut watched = Watched::start(job, folder, stdin, stdout.try_clone()?.into())?;
    while !watched.has_ended(called_off.load(Ordering::Relaxed), stdout.metadata()?.len())? {
        system::pause(&[&watched.process], TICK);
    }
    system::sweep();
    ensure!(!called_off.load(Ordering::Relaxed), "interrupted");
    let is_missing = output_file.is_some_and(|file| fs::rename(file, &job.stdout).is_err());
    let outcome = watched.into_outcome(fs::metadata(&job.stdout)?.len())?;
    Ok(Outcome { missing_file: output.clone().filter(|_| is_missing && !are_optional), ..outcome })
}

fn open(path: &Path) -> Result<File> {
    File::open(path).with_context(|| format!("cannot read {}", path.display()))
}

/// A program from its start to its end.
pub struct Watched {
    pub process: Process,
    /// The id of a process that runs beside it, and whose memory is not its own.
    pub partner: Option<u32>,
    limits: Limits,
    stderr: Tail,
    next_census: Duration,
    peak: u64,
    ending: Option<(Ending, Duration)>,
}

impl Watched {
    pub fn start(job: &Job, folder: &Path, stdin: Stdio, stdout: Stdio) -> Result<Self> {
        let mut command = Command::new(&job.program.path);
        command
            .args(&job.program.arguments)
            .envs(job.program.variables.iter().cloned())
            .current_dir(folder)
            .env("RUST_BACKTRACE", if job.backtrace { "1" } else { "0" })
            .stdin(stdin)
            .stdout(stdout)
            .stderr(Stdio::piped());
        let mut process = Process::spawn(command, job.limits)
            .with_context(|| format!("cannot run {}", job.program.path.display()))?;
        let kept = if job.limits.keeps_stderr { job.limits.output as usize } else { STDERR_TAIL };
        let stderr =
            Tail::follow(process.child.stderr.take().context("stderr is not piped")?, kept);
        Ok(Self {
            process,
            partner: None,
            limits: job.limits,
            stderr,
            next_census: CENSUS,
            peak: 0,
            ending: None,
        })
    }

    /// Looks at the program once, and kills it if it `must_stop` or is over a limit.
    pub fn has_ended(&mut self, must_stop: bool, output: u64) -> Result<bool> {
        let now = self.process.start.elapsed();
        if self.ending.is_none() {
            self.ending = self.process.try_wait()?.map(|ending| (ending, now));
        }
        if self.ending.is_some() || (now < TICK && !must_stop) {
            return Ok(self.ending.is_some());
        }
        self.peak = self.peak.max(self.process.resident());
        if now >= self.next_census {
            self.peak = self.peak.max(self.process.resident_with_descendants(self.partner));
            self.next_census = now + CENSUS;
        }
        let Limits { time, memory, output: most, .. } = self.limits;
        if must_stop || now > time || self.peak > memory || output > most {
            self.process.kill();
        }
        Ok(false)
    }

    /// Its exit status, once it has ended with one.
    pub fn code(&self) -> Option<i32> {
        self.ending.as_ref()?.0.status.code()
    }

    /// Ends it without an outcome.
    pub fn abandon(&mut self) {
        self.process.kill();
        self.process.child.wait().ok();
        system::sweep();
    }

    pub fn into_outcome(self, output: u64) -> Result<Outcome> {
        let (Ending { status, processor_time, memory }, wall_time) =
            self.ending.context("it is still running")?;
        Ok(Outcome {
            code: status.code(),
            status: status.to_string(),
            wall_time,
            processor_time,
            memory: memory.max((self.peak > 0).then_some(self.peak)),
            output,
            missing_file: None,
            stderr: self.stderr.into_text(),
            // What runs until it is killed may print without end.
            has_all_stderr: self.limits.keeps_stderr && wall_time <= self.limits.time,
        })
    }
}

/// The end of a stream, which a thread reads so that its writer never waits.
struct Tail {
    bytes: Arc<Mutex<VecDeque<u8>>>,
    /// Closes when the stream does.
    reading: mpsc::Receiver<()>,
}

impl Tail {
    fn follow(mut stream: impl Read + Send + 'static, kept: usize) -> Self {
        let (bytes, (alive, reading)) = (Arc::new(Mutex::new(VecDeque::new())), mpsc::channel());
        let shared = Arc::clone(&bytes);
        std::thread::spawn(move || {
            let (_alive, mut chunk) = (alive, [0; 4 << 10]);
            while let Ok(count @ 1..) = stream.read(&mut chunk) {
                let mut bytes = shared.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend(&chunk[..count]);
                let surplus = bytes.len().saturating_sub(kept);
                bytes.drain(..surplus);
            }
        });
        Self { bytes, reading }
    }

    fn into_text(self) -> String {
        self.reading.recv_timeout(LINGER).ok();
        let mut bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(bytes.make_contiguous()).into_owned()
    }
}
