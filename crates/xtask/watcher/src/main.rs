//! Prints each path that changes in the folders that are its arguments, until its stdin closes.
//!
//! An empty line comes first, once it is watching.

use notify::event::ModifyKind;
use notify::{Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    watch().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn watch() -> notify::Result<()> {
    let config = Config::default().with_event_kinds(EventKindMask::CORE);
    let mut watcher = RecommendedWatcher::new(tell, config)?;
    for folder in std::env::args_os().skip(1) {
        watcher.watch(folder.as_ref(), RecursiveMode::Recursive)?;
    }
    println!();
    io::copy(&mut io::stdin(), &mut io::sink())?;
    Ok(())
}

fn tell(event: notify::Result<Event>) {
    match event {
        // An editor may set a file's permissions or attributes long after it has saved it.
        Ok(Event { kind: EventKind::Modify(ModifyKind::Metadata(_)), .. }) => {}
        Ok(event) => {
            event.paths.iter().for_each(|it| _ = writeln!(io::stdout(), "{}", it.display()))
        }
        Err(error) => eprintln!("warning: a save may go unnoticed: {error}"),
    }
}
