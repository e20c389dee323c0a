//! `bundle` and `copy`: the single-file submission, judged before it is handed over.

use crate::clipboard::{self, Way};
use crate::compiler::{toolchain_of_the_judge, Compiler};
use crate::parts::Part;
use anstream::{eprintln, stderr};
use anyhow::{anyhow, bail, ensure, Context, Result};
use authoring::links::is_programmers;
use authoring::scaffold::one_line;
use console::choice::find_problem;
use console::judging::{judge_cases, start_runner, warn_of_unused_files, Tally};
use console::report;
use judge::files;
use judge::run::Program;
use judge::workspace::build::{self, Profile, Wanted};
use judge::workspace::{cases, is_compatible, Namesake, Problem, Workspace};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::Command;

/// The bundler's exit status for a file that should not be submitted.
const DOUBTFUL: i32 = 2;

#[derive(clap::Args)]
#[command(after_help = include_str!("../../help/bundle.txt"))]
pub struct Options {
    problem: String,
    /// Hand the file over even if it does not compile for its judge, passes no case or fails one, or is too large
    #[arg(long)]
    force: bool,
}

#[derive(PartialEq)]
pub enum Destination {
    Stdout,
    Clipboard,
}

pub fn run(
    find_workspace: impl FnOnce() -> Result<Workspace>,
    options: &Options,
    destination: Destination,
) -> Result<()> {
    // Each start of cargo takes a while even with nothing to do, so they run side by side.
    let bundler = std::thread::spawn(|| Part::Bundler.build());
    let found = find_workspace()
        .and_then(|workspace| Ok((find_problem(&workspace, &options.problem)?, workspace)));
    let (bundler, (problem, workspace)) = (joined(bundler)?, found?);
    warn_of_unused_files(&workspace, &problem);
    let holder = (destination == Destination::Clipboard && clipboard::has_desktop())
        .then(|| std::thread::spawn(|| Part::Clipboard.build()));
    let made = make(&workspace, &problem, &bundler, options);
    let (holder, (source, path)) = (holder.map(joined).transpose()?, made?);

    if destination == Destination::Stdout {
        return match io::stdout().write_all(source.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written.context("cannot write the submission"),
        };
    }
    let way = clipboard::copy(holder.as_deref(), &source).map_err(|error| {
        anyhow!("there is no clipboard here, so copy {path} yourself ({error})")
    })?;
    let advice = problem.link.map(|link| match is_programmers(&link) {
        true => "; Programmers does not take Rust, so the verdict above is the only one".to_owned(),
        false => format!("; submit it at {}", one_line(&link)),
    });
    eprintln!("copied to the clipboard {way}{}", advice.unwrap_or_default());
    if way == Way::Terminal {
        report::note(&format!(
            "if nothing or only a part pastes, the terminal has OSC 52 off or drops a text of {}: copy {path} yourself", report::size(source.len() as u64)
        ));
    }
    Ok(())
}

fn joined<T>(thread: std::thread::JoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Bundles, checks and saves the submission. Returns it, and its path as messages give it.
fn make(
    workspace: &Workspace,
    problem: &Problem,
    bundler: &Path,
    options: &Options,
) -> Result<(String, String)> {
    let folder = workspace.target_dir.join("submissions");
    let saved = folder.join(format!("{}.rs", problem.name));
    let rejected = saved.with_extension("rejected.rs");
    // An older submission must not pass for this one.
    fs::remove_file(&saved).ok();
    fs::remove_file(&rejected).ok();
    let Problem { name, terms, .. } = problem;
    for Namesake { ours, theirs, .. } in terms.namesakes(&problem.package) {
        if !is_compatible(&ours.req, theirs) {
            let (other, version) = (&ours.name, theirs.to_string().replace(['=', '^'], ""));
            report::note(&format!(
                "the judge has another version of {other}, so yours is bundled; \
                 `cargo add -p {name} {other}@{version}` picks the judge's"
            ));
        }
    }
    let compiler = Compiler::new(workspace, problem, None)?;
    let mut command = Command::new(bundler);
    let editions = format!("{},{}", terms.edition, terms.editions.join(","));
    command.arg(&problem.package.manifest_path).args([&problem.binary, &editions]);
    command.arg(terms.source_limit.to_string());
    command.arg(terms.rust_release.map(|release| release.to_string()).unwrap_or_default());
    let bundled = command.args(&compiler.flags).output()?;
    let (source, said) =
        (String::from_utf8(bundled.stdout)?, String::from_utf8_lossy(&bundled.stderr));
    let (mut faults, root) = (Vec::new(), workspace.root.join("").display().to_string());
    match bundled.status.code() {
        Some(0) => said.lines().for_each(report::note),
        Some(DOUBTFUL) => faults.push(said.trim_end().replace(&root, "")),
        _ => bail!("{said}"),
    }
    // Whoever overrides one fault must still hear of the others.
    faults.extend(check(workspace, problem, compiler, &source).err().map(|it| format!("{it:#}")));
    if !faults.is_empty() && !options.force {
        files::replace(&rejected, &source)?;
        let (faults, path) = (faults.join("\n"), workspace.shown(&rejected));
        bail!("{faults}\nNothing was handed over; --force overrides that. The file is {path}")
    }
    faults.iter().for_each(|fault| report::warn(fault));
    files::replace(&saved, &source)?;
    let path = workspace.shown(&saved);
    eprintln!("{path}: {}", size(problem, &source));
    Ok((source, path))
}

/// A browser's form sends each line end as CRLF.
fn bytes_as_sent(source: &str) -> usize {
    source.len() + source.matches('\n').count()
}

fn size(problem: &Problem, source: &str) -> String {
    let (lines, bytes) = (source.lines().count(), bytes_as_sent(source));
    let (kilobytes, limit) = (bytes as f64 / 1024.0, problem.terms.source_limit >> 10);
    format!("{}, {kilobytes:.1} KB ({bytes} bytes) of {limit} KB", report::count(lines, "line"))
}

fn check(workspace: &Workspace, problem: &Problem, usual: Compiler, source: &str) -> Result<()> {
    let fits = bytes_as_sent(source) as u64 <= problem.terms.source_limit;
    ensure!(fits, "the submission is over the size limit: {}", size(problem, source));

    let mut runner = start_runner()?;
    let folder = runner.scratch().join("submission");
    files::create(&folder.join("Main.rs"), source)?;
    let own = toolchain_of_the_judge(problem).map(|it| Compiler::new(workspace, problem, Some(it)));
    own.transpose()?.unwrap_or(usual).build(&problem.terms, &folder)?;

    let wanted =
        Wanted { profile: Profile::Release, solutions: false, helpers: &[], stand_in: None };
    let binary = folder.join("Main").with_extension(std::env::consts::EXE_EXTENSION);
    let trial =
        build::build(workspace, &[problem], &wanted)?.trial(problem, Some(Program::new(binary)))?;
    let cases = cases::find(&problem.cases_dir);
    let Tally { passed, failed, .. } =
        judge_cases(&mut stderr(), &mut runner, &trial, &cases, false)?;
    ensure!(failed.is_empty(), "the submission fails {}", report::count(failed.len(), "case"));
    let (stored, name) = (workspace.shown(&problem.cases_dir), &problem.name);
    ensure!(passed > 0, "no case in {stored} has judged the file; `just add {name}` stores one");
    Ok(())
}
