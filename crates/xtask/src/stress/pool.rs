//! Tries inputs on every core, and hands back the results in the order of their plans.

use super::drawing::Drawing;
use super::hunt::{Attempt, Hunt};
use super::protocol::Plan;
use anyhow::Result;
use std::collections::VecDeque;
use std::fs;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

/// How many plans are under way at once. A plan learns from all results but the last so many, so
/// this must not depend on the machine.
pub const AHEAD: usize = 16;

pub struct Tried {
    pub drawing: Drawing,
    pub input: Vec<u8>,
    pub attempt: Result<Attempt>,
}

type Task = (Plan, Sender<Result<Tried>>);

pub struct Pool {
    /// The tasks that no worker has taken, and `None` once the pool is closed.
    tasks: Arc<(Mutex<Option<VecDeque<Task>>>, Condvar)>,
    results: VecDeque<Receiver<Result<Tried>>>,
    workers: Vec<JoinHandle<()>>,
}

impl Pool {
    pub fn start(hunt: &Hunt) -> Result<Self> {
        let tasks = Arc::new((Mutex::new(Some(VecDeque::new())), Condvar::new()));
        let mut pool = Self { tasks, results: VecDeque::new(), workers: Vec::new() };
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(AHEAD) {
            let (mut hunt, tasks) = (hunt.twin()?, Arc::clone(&pool.tasks));
            pool.workers.push(thread::spawn(move || {
                while let Some((plan, reply)) = next(&tasks) {
                    reply.send(try_out(&mut hunt, plan)).ok();
                }
            }));
        }
        Ok(pool)
    }

    pub fn push(&mut self, plan: Plan) {
        let (reply, result) = mpsc::channel();
        self.results.push_back(result);
        let mut tasks = self.tasks.0.lock().unwrap_or_else(PoisonError::into_inner);
        tasks.get_or_insert_default().push_back((plan, reply));
        self.tasks.1.notify_one();
    }

    pub fn pop(&mut self) -> Option<Result<Tried>> {
        self.results.pop_front()?.recv().ok()
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        *self.tasks.0.lock().unwrap_or_else(PoisonError::into_inner) = None;
        self.tasks.1.notify_all();
        self.workers.drain(..).for_each(|worker| _ = worker.join());
    }
}

fn next((tasks, arrival): &(Mutex<Option<VecDeque<Task>>>, Condvar)) -> Option<Task> {
    let is_idle =
        |tasks: &mut Option<VecDeque<Task>>| tasks.as_ref().is_some_and(VecDeque::is_empty);
    arrival.wait_while(tasks.lock().ok()?, is_idle).ok()?.as_mut()?.pop_front()
}

fn try_out(hunt: &mut Hunt, plan: Plan) -> Result<Tried> {
    let drawing = hunt.draw(plan, None)?;
    let attempt = hunt.attempt(&drawing);
    Ok(Tried { input: fs::read(&drawing.input).unwrap_or_default(), drawing, attempt })
}
