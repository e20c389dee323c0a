//! Ctrl-C, which ends the program once nothing that it started is left running.

use anyhow::Result;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

static IS_HANDLED: AtomicBool = AtomicBool::new(false);
static IS_DEFERRED: AtomicBool = AtomicBool::new(false);
static IS_PENDING: AtomicBool = AtomicBool::new(false);

pub fn handle() -> Result<()> {
    if IS_HANDLED.swap(true, SeqCst) {
        return Ok(());
    }
    Ok(ctrlc::set_handler(|| {
        if !IS_DEFERRED.load(SeqCst) || IS_PENDING.swap(true, SeqCst) {
            judge::run::exit_when_idle(130)
        }
    })?)
}

/// From here on, the first Ctrl-C only asks the work to wrap up.
pub fn defer() {
    IS_DEFERRED.store(true, SeqCst);
}

pub fn is_pending() -> bool {
    IS_PENDING.load(SeqCst)
}
