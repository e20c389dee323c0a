//! A line that shows that work is going on.

use anstream::eprint;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const WIDTH: usize = 79;

/// It is redrawn on a terminal, and written each second elsewhere, until it is dropped.
pub struct Status {
    lines: Option<Sender<String>>,
    writer: Option<JoinHandle<()>>,
}

impl Status {
    pub fn while_waiting(mut line: String) -> Self {
        let ((lines, updates), is_terminal) = (mpsc::channel(), io::stderr().is_terminal());
        let (period, end) = if is_terminal { (100, '\r') } else { (1000, '\n') };
        let writer = thread::spawn(move || {
            let (start, period) = (Instant::now(), Duration::from_millis(period));
            let mut due = start + period;
            loop {
                match updates.recv_timeout(due.saturating_duration_since(Instant::now())) {
                    Ok(update) => line = update,
                    Err(RecvTimeoutError::Timeout) => {
                        let line = format!("{} s: {line}", start.elapsed().as_secs());
                        eprint!("{line:WIDTH$}{end}");
                        due += period;
                    }
                    Err(RecvTimeoutError::Disconnected) if is_terminal => {
                        return eprint!("{:WIDTH$}\r", "")
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Self { lines: Some(lines), writer: Some(writer) }
    }

    pub fn update(&self, line: String) {
        self.lines.as_ref().map(|lines| lines.send(line));
    }
}

impl Drop for Status {
    fn drop(&mut self) {
        self.lines = None;
        self.writer.take().map(JoinHandle::join);
    }
}
