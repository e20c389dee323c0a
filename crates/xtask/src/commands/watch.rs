//! `watch`: starts a round for whichever problem is saved, and ends the one before.

use super::listen;
use crate::digests::is_litter;
use crate::parts::Part;
use anstream::println;
use anyhow::{bail, Context, Result};
use console::choice::{find_problem, or_last_saved};
use console::report::{self, BOLD};
use judge::workspace::Workspace;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{fs, thread};

/// One save is several changes, which are over once none has come for this long.
const QUIET: Duration = Duration::from_millis(15);
const CLEAR_SCREEN: &[u8] = b"\x1b[H\x1b[2J";

#[derive(clap::Args)]
#[command(after_help = include_str!("../../help/watch.txt"))]
pub struct Options {
    /// The problem to start with [default: that of this folder, or else the one that was saved last]
    problem: Option<String>,
    /// Also receive problems from Competitive Companion, as `listen` does
    #[arg(long)]
    listen: bool,
    #[command(flatten)]
    listener: listen::Options,
}

enum Event {
    Changed(PathBuf),
    Enter,
    /// This part has ended.
    Lost(&'static str),
}

pub fn run(workspace: Workspace, options: &Options) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let _watcher = watch_files(&workspace, sender.clone())?;
    let listener = options.listen.then(|| listen::start(&workspace, &options.listener));
    let _listener = listener.transpose()?.map(|mut listener| {
        let (lifeline, sender) = (listener.stdin.take(), sender.clone());
        thread::spawn(move || (listener.wait(), sender.send(Event::Lost("listener"))));
        lifeline
    });
    let has_keys = io::stdin().is_terminal();
    if has_keys {
        thread::spawn(move || io::stdin().lines().all(|_| sender.send(Event::Enter).is_ok()));
    }
    let (tool, temporary) = (std::env::current_exe()?, workspace.target_dir.join("watch"));
    fs::remove_dir_all(&temporary).ok();
    fs::create_dir_all(&temporary)?;
    let mut watch = Watch { tool, temporary, current: None, round: None, has_keys, workspace };
    if options.problem.is_some() || watch.workspace.problem_packages().next().is_some() {
        let typed = or_last_saved(&watch.workspace, options.problem.as_deref())?;
        watch.current = Some(watch.workspace.named(typed).map_or_else(
            || find_problem(&watch.workspace, typed).map(|problem| problem.name),
            |package| Ok(package.name.to_string()),
        )?);
        watch.start(false)?;
    }
    while let Ok(first) = events.recv() {
        let (mut is_saved, mut copies) = (false, false);
        let burst: Vec<Event> = [first]
            .into_iter()
            .chain(std::iter::from_fn(|| events.recv_timeout(QUIET).ok()))
            .collect();
        for event in burst {
            match event {
                Event::Changed(path) => is_saved |= watch.take_up(&path),
                Event::Enter => copies = true,
                Event::Lost(part) => bail!("the {part} has stopped"),
            }
        }
        if is_saved && !copies {
            watch.stop();
            if io::stdout().is_terminal() {
                io::stdout().write_all(CLEAR_SCREEN).and_then(|()| io::stdout().flush())?;
            }
        }
        if is_saved || copies {
            watch.start(copies)?;
        }
    }
    Ok(())
}

/// Returns once it is watching. It does so until the result is dropped.
fn watch_files(workspace: &Workspace, events: Sender<Event>) -> Result<Child> {
    let (crates, cases) = (workspace.root.join("crates"), workspace.root.join("testdata"));
    fs::create_dir_all(&cases)?;
    let sources = workspace.libraries().flat_map(|it| &it.targets).filter(|it| it.is_lib());
    let libraries =
        sources.filter_map(|it| it.src_path.parent()).filter(|it| !it.starts_with(&crates));
    let mut watcher = Part::Watcher
        .start(|it| it.args([&crates, &cases]).args(libraries).stdout(Stdio::piped()))?;
    let mut paths = BufReader::new(watcher.stdout.take().context("stdout is not piped")?).lines();
    paths.next().context("the files cannot be watched")??;
    thread::spawn(move || {
        let changes = paths.map_while(Result::ok).map(|path| Event::Changed(path.into()));
        changes.chain([Event::Lost("watcher")]).all(|event| events.send(event).is_ok())
    });
    Ok(watcher)
}

struct Watch {
    /// This program, whose path cannot be asked for once it has been built anew.
    tool: PathBuf,
    workspace: Workspace,
    /// Where the rounds have their temporary files, which one that is killed leaves behind.
    temporary: PathBuf,
    /// The name of the problem that was saved last.
    current: Option<String>,
    round: Option<Child>,
    has_keys: bool,
}

impl Watch {
    /// Whether a change at `path` calls for a round. Its problem becomes the current one.
    fn take_up(&mut self, path: &Path) -> bool {
        // A folder that is moved in is a problem that arrives, and no save.
        let is_hidden = path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
        if is_litter(path) || is_hidden || path.is_dir() {
            return false;
        }
        if path.starts_with(self.workspace.root.join("testdata")) {
            return self
                .current
                .as_ref()
                .is_some_and(|it| path.starts_with(self.workspace.cases_dir(it)));
        }
        // A file that is gone was an editor's, or has its successor on the way.
        if !path.exists() || path.starts_with(self.workspace.crate_dir("xtask")) {
            return false;
        }
        if self.workspace.owner(path).is_none() || path.ends_with("Cargo.toml") {
            match Workspace::around(&self.workspace.root) {
                Ok(workspace) => self.workspace = workspace,
                Err(error) => {
                    report::error(&error);
                    return false;
                }
            }
        }
        // Any other file is a library's.
        self.current = self.workspace.owner(path).map(str::to_owned).or(self.current.take());
        true
    }

    fn stop(&mut self) {
        // `wait` closes its stdin.
        self.round.take().map(|mut round| round.wait());
    }

    fn start(&mut self, copies: bool) -> Result<()> {
        self.stop();
        let Some(name) = &self.current else { return Ok(()) };
        let keys = if self.has_keys { "  (Enter copies, Ctrl-C ends)" } else { "" };
        if !copies {
            println!(
                "{}{BOLD}{name}{BOLD:#}{keys}",
                if io::stdout().is_terminal() { "" } else { "\n" }
            );
        }
        let mut round = Command::new(&self.tool);
        round.args(["round", name]).args(copies.then_some("--copy")).env("TMPDIR", &self.temporary);
        judge::run::detach(round.current_dir(&self.workspace.root).stdin(Stdio::piped()));
        self.round = Some(round.spawn()?);
        Ok(())
    }
}
