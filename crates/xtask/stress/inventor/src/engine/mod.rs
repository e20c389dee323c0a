//! Answers the library's hook. Each module imports only from the groups before it.

mod lexicon;
mod promises;
mod sample;
mod shapes;
mod tape;

mod habit;
mod layout;
mod log;
mod sums;

mod chooser;

mod edges;
mod values;

mod structures;

mod inventor;

use crate::protocol::{Mode, SKIPPED, SKIPS};
use inventor::Inventor;
use shared::hook::{Input, Want, HOOK};
use std::cell::RefCell;
use std::io;

thread_local! {
    /// The inventor, and the address of the buffer that it fills. Other readers are left alone.
    static ACTIVE: RefCell<Option<(Inventor, *const Vec<u8>)>> = const { RefCell::new(None) };
}

ctor::declarative::ctor! {
    // SAFETY: this runs before `main`, and only stores a function in a static.
    #[ctor(unsafe)]
    fn install() {
        HOOK.get_or_init(|| answer);
    }
}

fn answer(want: Want, input: Option<Input>) {
    ACTIVE.with_borrow_mut(|active| match (want, input, active.as_mut()) {
        (Want::Start, Some(input), None) => {
            if let Some(plan) = tape::find_plan().filter(|plan| plan.mode != Mode::Generator) {
                // The source is empty, unless it has a sample.
                let mut source = std::mem::replace(input.source, Box::new(Ending));
                tape::or_exit(source.read_to_end(input.bytes));
                *active = Some((Inventor::start(plan, input.bytes), input.bytes));
            }
        }
        (Want::Drawn(place, range, value), ..) => tape::taped(place, range, value),
        (Want::Promised(promise), ..) => promises::note(promise),
        (Want::Refused(why) | Want::Broken(why), _, Some((it, _))) => it.chooser.give_up(why),
        // A promise also skips input that another program has drawn.
        (Want::Broken(why), ..) if std::env::var_os(SKIPS).is_some() => tape::exit(SKIPPED, why),
        (want, Some(input), Some((inventor, buffer))) if std::ptr::eq(*buffer, input.bytes) => {
            inventor.chooser.tape.notes.is_finished = matches!(want, Want::Finish);
            inventor.serve(want, input.bytes, input.taken);
            // Dropping the inventor ends the text.
            let ended = active.take_if(|(it, _)| it.chooser.tape.notes.is_finished);
            if ended.is_some_and(|(it, _)| !it.chooser.plan.solves) {
                std::process::exit(0);
            }
        }
        _ => {}
    });
}

/// The empty source of a reader whose input is invented. The text ends when that reader does.
struct Ending;

impl io::Read for Ending {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Ok(0)
    }
}

impl Drop for Ending {
    fn drop(&mut self) {
        ACTIVE.take();
    }
}
