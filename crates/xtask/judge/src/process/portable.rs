//! Running a program with std alone: the time limit holds, and memory goes unmeasured.

use super::{read_tail, Limits, Outcome};
use anyhow::{Context, Result};
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

pub fn detach(_: &mut Command) {}

pub fn run(mut command: Command, limits: Limits) -> Result<Outcome> {
    let start = Instant::now();
    let mut child = command.spawn()?;
    let mut stderr = child.stderr.take().context("stderr is not piped")?;
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut tail = Vec::new();
        while read_tail(&mut stderr, &mut tail) {}
        sender.send(tail).ok();
    });
    while child.try_wait()?.is_none() {
        if start.elapsed() > limits.time {
            child.kill()?;
        }
        thread::sleep(Duration::from_millis(1));
    }
    let (status, time) = (child.wait()?, start.elapsed());
    // A child of the program may hold the pipe open for ever.
    let tail = receiver.recv_timeout(Duration::from_millis(200)).unwrap_or_default();
    let stderr = String::from_utf8_lossy(&tail).into_owned();
    Ok(Outcome { code: status.code(), status: status.to_string(), time, memory: 0, stderr })
}
