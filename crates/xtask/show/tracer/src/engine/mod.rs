//! Answers the library's hook. Each module imports only from the groups before it.

mod log;

mod reads;
mod searches;

use crate::trace::FILE;
use log::Log;
use reads::Reads;
use searches::Searches;
use shared::hook::{Input, Want, HOOK};
use std::sync::{Mutex, PoisonError};

struct Tracer {
    log: Log,
    reads: Reads,
    searches: Searches,
}

static TRACER: Mutex<Option<Tracer>> = Mutex::new(None);

ctor::declarative::ctor! {
    // SAFETY: this runs before `main`, and only stores a function in a static.
    #[ctor(unsafe)]
    fn install() {
        HOOK.get_or_init(|| hear);
    }
}

fn hear(want: Want, input: Option<Input>) {
    let mut tracer = TRACER.lock().unwrap_or_else(PoisonError::into_inner);
    if tracer.is_none() {
        let Some(log) = std::env::var_os(FILE).and_then(|path| Log::create(path).ok()) else {
            return;
        };
        *tracer = Some(Tracer { log, reads: Reads::default(), searches: Searches::default() });
        // SAFETY: `end` takes no arguments, and does not unwind.
        unsafe { libc::atexit(end) };
    }
    match (tracer.as_mut(), want, input) {
        (Some(it), Want::Sight(sight), _) => it.searches.see(&mut it.log, sight),
        (Some(it), want, Some(input)) => it.reads.hear(&mut it.log, want, input),
        _ => {}
    }
}

extern "C" fn end() {
    if let Some(tracer) = TRACER.lock().unwrap_or_else(PoisonError::into_inner).as_mut() {
        tracer.searches.end(&mut tracer.log);
        tracer.log.flush();
    }
}
