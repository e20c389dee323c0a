//! Runs a solution and an interactor, and relays what each writes to the other.
//!
//! Neither side learns of the other's end before this process does. That is how it can tell a
//! solution that crashed first from one that died of being rejected.

use super::job::{Conversation, Dialogue, Side};
use super::system;
use super::watch::{Watched, TICK};
use anyhow::{ensure, Context, Result};
use std::collections::VecDeque;
use std::io::{Read, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{mpsc, Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// How long an interactor has, once the solution has failed, to end on a ruling that it had made.
const GRACE: Duration = Duration::from_millis(500);
/// How many lines of the end of a dialogue are kept, and how much of each.
const KEPT_LINES: usize = 20;
const KEPT_BYTES: usize = 200;

pub fn run(dialogue: &Dialogue, folder: &Path, called_off: &AtomicBool) -> Result<Conversation> {
    let start = |job| Watched::start(job, folder, Stdio::piped(), Stdio::piped());
    let mut interactor = start(&dialogue.interactor)?;
    let mut solution = start(&dialogue.solution).inspect_err(|_| interactor.abandon())?;
    (solution.partner, interactor.partner) =
        (Some(interactor.process.child.id()), Some(solution.process.child.id()));
    let transcript = Arc::new(Mutex::new(Transcript::default()));
    let mut asked = Relay::start(Side::Solution, &mut solution, &mut interactor, &transcript)?;
    let mut replied = Relay::start(Side::Interactor, &mut interactor, &mut solution, &transcript)?;

    let (mut stopped, mut failed_at, mut is_stuck) = (None, None::<Instant>, false);
    loop {
        let must_stop = stopped == Some(Side::Solution) || called_off.load(Ordering::Relaxed);
        let solution_ended = solution.has_ended(must_stop, asked.bytes())?;
        let interactor_ended = interactor
            .has_ended(is_stuck || called_off.load(Ordering::Relaxed), replied.bytes())?;
        let running = match (solution_ended, interactor_ended) {
            (true, true) => break,
            (false, false) => vec![&solution.process, &interactor.process],
            (true, false) => {
                if solution.code() == Some(0) {
                    asked.close();
                } else if failed_at.get_or_insert_with(Instant::now).elapsed() > GRACE {
                    // One that was only waiting for the solution ends with its input.
                    stopped = stopped.or(Some(Side::Interactor));
                    asked.close();
                    is_stuck = failed_at.is_some_and(|failed| failed.elapsed() > 2 * GRACE);
                }
                vec![&interactor.process]
            }
            (false, true) => {
                if interactor.code() == Some(dialogue.accepting_code) {
                    replied.close();
                } else {
                    stopped = stopped.or(Some(Side::Solution));
                }
                vec![&solution.process]
            }
        };
        system::pause(&running, TICK);
    }
    system::sweep();
    ensure!(!called_off.load(Ordering::Relaxed), "interrupted");
    let (solution, interactor) =
        (solution.into_outcome(asked.finish())?, interactor.into_outcome(replied.finish())?);
    let lines = &transcript.lock().unwrap_or_else(PoisonError::into_inner).lines;
    let ending = lines
        .iter()
        .map(|(side, line)| (*side, String::from_utf8_lossy(line).into_owned()))
        .collect();
    Ok(Conversation { solution, interactor, stopped, is_stuck, ending })
}

/// A thread that passes on what one side writes.
struct Relay {
    bytes: Arc<AtomicU64>,
    /// While this lives, the other side's input stays open.
    hold: Option<mpsc::Sender<()>>,
    /// Closes when the thread ends.
    running: mpsc::Receiver<()>,
}

impl Relay {
    fn start(
        side: Side,
        from: &mut Watched,
        to: &mut Watched,
        transcript: &Arc<Mutex<Transcript>>,
    ) -> Result<Self> {
        let mut source = from.process.child.stdout.take().context("stdout is not piped")?;
        let mut sink = to.process.child.stdin.take().context("stdin is not piped")?;
        let ((hold, held), (alive, running)) = (mpsc::channel::<()>(), mpsc::channel());
        let (bytes, transcript) = (Arc::new(AtomicU64::new(0)), Arc::clone(transcript));
        let counter = Arc::clone(&bytes);
        std::thread::spawn(move || {
            let (_alive, mut chunk) = (alive, [0; 16 << 10]);
            while let Ok(count @ 1..) = source.read(&mut chunk) {
                counter.fetch_add(count as u64, Ordering::Relaxed);
                transcript
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .add(side, &chunk[..count]);
                // What is written to a side that has ended is lost, and the writer none the wiser.
                sink.write_all(&chunk[..count]).ok();
            }
            held.recv().ok();
        });
        Ok(Self { bytes, hold: Some(hold), running })
    }

    fn bytes(&self) -> u64 {
        self.bytes.load(Ordering::Relaxed)
    }

    /// Lets the other side meet the end of its input, once it has read all.
    fn close(&mut self) {
        self.hold = None;
    }

    /// How many bytes were passed on in all.
    fn finish(mut self) -> u64 {
        self.close();
        self.running.recv_timeout(GRACE).ok();
        self.bytes()
    }
}

/// The last lines of both sides.
#[derive(Default)]
struct Transcript {
    lines: VecDeque<(Side, Vec<u8>)>,
    /// Whether the last of them has not ended yet.
    is_open: bool,
}

impl Transcript {
    fn add(&mut self, side: Side, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if !self.is_open || self.lines.back().is_none_or(|(last, _)| *last != side) {
                self.lines.drain(..self.lines.len().saturating_sub(KEPT_LINES - 1));
                self.lines.push_back((side, Vec::new()));
            }
            self.is_open = !piece.ends_with(b"\n");
            if let Some((_, line)) = self.lines.back_mut() {
                line.extend_from_slice(&piece[..piece.len().min(KEPT_BYTES - line.len())]);
            }
        }
    }
}
