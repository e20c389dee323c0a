//! Tries inputs on every core, and hands back the results in the order of their plans.

use super::attempt::Attempt;
use super::drawing::Drawing;
use super::hunt::Hunt;
use anyhow::Result;
use inventor::protocol::Plan;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// How many plans are under way at once. A plan learns from all results but the last so many, so
/// this must not depend on the machine.
pub const AHEAD: usize = 16;

pub struct Tried {
    pub drawing: Drawing,
    pub input: Vec<u8>,
    pub attempt: Result<Attempt>,
    pub time: Duration,
}

/// Starts the workers, and gives the function that hands them a plan. Each ends as soon as nobody
/// waits for its result.
pub fn start(hunt: &Hunt) -> Result<impl Fn(Plan) -> Receiver<Result<Tried>>> {
    let (tasks, waiting) = mpsc::channel::<(Plan, Sender<Result<Tried>>)>();
    let waiting = Arc::new(Mutex::new(waiting));
    for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(AHEAD) {
        let (mut hunt, waiting) = (hunt.twin()?, Arc::clone(&waiting));
        thread::spawn(move || {
            let mut tasks = std::iter::from_fn(|| waiting.lock().ok()?.recv().ok());
            tasks.all(|(plan, reply)| reply.send(try_out(&mut hunt, plan)).is_ok())
        });
    }
    Ok(move |plan| {
        let (reply, result) = mpsc::channel();
        tasks.send((plan, reply)).ok();
        result
    })
}

fn try_out(hunt: &mut Hunt, plan: Plan) -> Result<Tried> {
    let (start, drawing) = (Instant::now(), hunt.draw(plan, None)?);
    let (attempt, input) = (hunt.attempt(&drawing), fs::read(&drawing.input).unwrap_or_default());
    Ok(Tried { input, drawing, attempt, time: start.elapsed() })
}
