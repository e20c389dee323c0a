//! A small second process that runs programs on the judge's behalf.
//!
//! A child starts with its parent's memory on its account, so the parent must be small. And when
//! the judge dies, even by `kill -9`, the supervisor sees its stdin close and cleans up.
//! The two exchange one line of JSON each way for each job.

use super::job::{Conversation, Dialogue, Job, Outcome};
use super::{dialogue, system, watch};
use anyhow::{anyhow, Context, Result};
use serde::{de::DeserializeOwned, Deserialize, Serialize};
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{mpsc, Arc, Mutex, MutexGuard, PoisonError};
use tempfile::TempDir;

const FLAG: &str = "--supervise";
/// The folder in which programs run, where no file of theirs can be one of the judge's.
const WORK: &str = "work";
const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";

static SUPERVISORS: Mutex<Vec<Arc<Mutex<Child>>>> = Mutex::new(Vec::new());

#[derive(Serialize, Deserialize)]
enum Request {
    Alone(Box<Job>),
    Together(Box<Dialogue>),
}

/// The judge's end of a supervisor, which owns a scratch folder for the files of its jobs.
pub struct Runner {
    scratch: PathBuf,
    supervisor: Arc<Mutex<Child>>,
    replies: BufReader<ChildStdout>,
}

impl Runner {
    /// Starts a copy of this program, whose `main` must begin with [`serve_if_asked`].
    pub fn start() -> Result<Self> {
        let this = std::env::current_exe()?;
        let mut command = Command::new(&this);
        command.envs(library_path(&this).map(|folders| (LIBRARY_PATH, folders)));
        command.arg(FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
        system::detach(&mut command);
        let mut child = command.spawn().context("cannot start the supervisor")?;
        let mut replies = BufReader::new(child.stdout.take().context("stdout is not piped")?);
        let scratch = decode(&receive(&mut replies))?;
        let supervisor = Arc::new(Mutex::new(child));
        lock(&SUPERVISORS).push(Arc::clone(&supervisor));
        Ok(Self { scratch, supervisor, replies })
    }

    pub fn scratch(&self) -> &Path {
        &self.scratch
    }

    /// Where its programs run.
    pub fn folder(&self) -> PathBuf {
        self.scratch.join(WORK)
    }

    pub fn run(&mut self, job: &Job) -> Result<Outcome> {
        self.ask(&Request::Alone(Box::new(job.clone())))
    }

    pub fn converse(&mut self, dialogue: &Dialogue) -> Result<Conversation> {
        self.ask(&Request::Together(Box::new(dialogue.clone())))
    }

    fn ask<T: DeserializeOwned>(&mut self, request: &Request) -> Result<T> {
        let request = serde_json::to_string(request)? + "\n";
        lock(&self.supervisor)
            .stdin
            .as_mut()
            .context("stdin is not piped")?
            .write_all(request.as_bytes())?;
        let reply = receive(&mut self.replies);
        // An interrupt holds the lock until the process ends, so it is not reported as a failure.
        drop(lock(&self.supervisor));
        decode(&reply)
    }
}

/// The path of shared libraries, without the folders that cargo and rustup added for `this` program.
/// Searching those takes a third of the time of a short run.
fn library_path(this: &Path) -> Option<OsString> {
    let (own, rustup) = (this.parent()?, std::env::var_os("RUSTUP_HOME"));
    let is_added = |folder: &PathBuf| {
        let is_toolchain = rustup.as_ref().is_some_and(|home| folder.starts_with(home));
        folder.starts_with(own) || (is_toolchain && folder.join("rustlib").exists())
    };
    let folders = std::env::var_os(LIBRARY_PATH)?;
    std::env::join_paths(std::env::split_paths(&folders).filter(|folder| !is_added(folder))).ok()
}

/// Ends this process, once no runner has anything left running.
pub fn exit_when_idle(code: i32) -> ! {
    let all = lock(&SUPERVISORS);
    let _held: Vec<_> = all.iter().map(|supervisor| dismiss(supervisor)).collect();
    std::process::exit(code)
}

impl Drop for Runner {
    fn drop(&mut self) {
        drop(dismiss(&self.supervisor));
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Closes the supervisor's stdin, as `wait` does, and waits for it to clean up.
fn dismiss(child: &Mutex<Child>) -> MutexGuard<'_, Child> {
    let mut child = lock(child);
    child.wait().ok();
    child
}

fn send(reply: Result<impl Serialize, &anyhow::Error>) {
    let reply = serde_json::to_string(&reply.map_err(|error| format!("{error:#}")));
    writeln!(io::stdout(), "{}", reply.unwrap_or_default()).ok();
}

fn receive(replies: &mut impl BufRead) -> String {
    replies.lines().next().and_then(Result::ok).unwrap_or_default()
}

fn decode<T: DeserializeOwned>(reply: &str) -> Result<T> {
    let reply: Result<T, String> =
        serde_json::from_str(reply).context("the supervisor has stopped")?;
    reply.map_err(|message| anyhow!(message))
}

/// If this process was started as a supervisor, does that job and exits.
pub fn serve_if_asked() {
    if std::env::args_os().nth(1).is_none_or(|first| first != FLAG) {
        return;
    }
    let scratch = TempDir::with_prefix("judge-")
        .and_then(|scratch| std::fs::create_dir(scratch.path().join(WORK)).map(|()| scratch))
        .context("cannot make a scratch folder");
    send(scratch.as_ref().map(TempDir::path));
    if let Ok(scratch) = scratch {
        static CALLED_OFF: AtomicBool = AtomicBool::new(false);
        let (folder, (sender, requests)) = (scratch.path().join(WORK), mpsc::channel());
        std::thread::spawn(move || {
            io::stdin().lines().map_while(Result::ok).for_each(|line| _ = sender.send(line));
            CALLED_OFF.store(true, Ordering::Relaxed);
        });
        for request in requests {
            match serde_json::from_str(&request) {
                Ok(Request::Alone(job)) => send(watch::run(&job, &folder, &CALLED_OFF).as_ref()),
                Ok(Request::Together(both)) => {
                    send(dialogue::run(&both, &folder, &CALLED_OFF).as_ref())
                }
                Err(error) => send(Err::<(), _>(&error.into())),
            }
        }
    }
    std::process::exit(0);
}
