//! The single-file submission, which is judged before it is handed over.

mod compiler;
mod record;

use crate::parts::{self, Part};
use anstream::eprintln;
use anyhow::{bail, ensure, Result};
use compiler::{toolchain_of_the_judge, Compiler};
use console::causes::explain;
use console::judging::{judge_cases, start_runner, warn_of_unused_files};
use console::report;
use judge::files;
use judge::verdict::Trial;
use judge::workspace::build::{self, Profile, Wanted};
use judge::workspace::{cases, is_compatible, Namesake, Problem, Workspace};
use record::{Digested, Record};
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

/// The bundler's exit status for a file that should not be submitted.
const DOUBTFUL: i32 = 2;

pub struct Maker<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    /// Whether a file with faults is handed over all the same.
    pub force: bool,
    /// Whether one that was judged before will do, if nothing has changed since.
    pub may_reuse: bool,
    /// Where the rows of its cases go.
    pub rows: &'a mut dyn Write,
}

pub struct Submission {
    pub source: String,
    /// Where it is saved, as messages give it.
    pub path: String,
    /// Whether it has no fault. Its program is then saved too.
    is_sound: bool,
    record: Option<Record>,
}

/// The folders below `target/` for what the user may take, and for what only the tooling needs.
const SOURCES: &str = "submissions";
const PRIVATE: &str = "judge/submissions";

fn kept(workspace: &Workspace, problem: &Problem, folder: &str, ending: &str) -> PathBuf {
    workspace.target_dir.join(folder).join(format!("{}.{ending}", problem.name))
}

impl Maker<'_> {
    pub fn make(mut self) -> Result<Submission> {
        let Self { workspace, problem, .. } = self;
        let saved = kept(workspace, problem, SOURCES, "rs");
        let [program, recorded, lock] =
            ["exe", "json", "lock"].map(|it| kept(workspace, problem, PRIVATE, it));
        warn_of_unused_files(workspace, problem);
        // If `watch` is making it, that is sooner done than a second one.
        fs::create_dir_all(lock.parent().unwrap_or(&lock))?;
        let lock = File::create(lock)?;
        lock.lock()?;

        let wanted = Wanted { solutions: false, ..Wanted::solutions(Profile::Release) };
        let built = build::build(workspace, &[problem], &wanted)?;
        let trial = built.trial(problem, Some(problem.program(&program)));
        let circumstances =
            || trial.as_ref().ok().map(|it| record::circumstances(workspace, problem, it));
        let before = circumstances();
        let mut record =
            before.filter(|_| self.may_reuse).and_then(|it| Record::load(&recorded, it));
        let (source, is_sound) = if let Some(Record { passed, .. }) = record {
            eprintln!("nothing has changed since it passed {}", report::count(passed, "case"));
            (fs::read_to_string(&saved)?, true)
        } else {
            // An older submission must not pass for this one.
            fs::remove_file(&saved).ok();
            let (source, sources, passed) = self.bundle_and_check(trial.as_ref())?;
            files::replace(&saved, &source)?;
            if let (Some(before), Some(passed)) =
                (before.filter(|_| before == circumstances()), passed)
            {
                record = Some(Record::new(before, sources, [saved.clone(), program], passed));
                record.iter().try_for_each(|record| record.save(&recorded))?;
            }
            (source, passed.is_some())
        };
        let path = workspace.shown(&saved);
        eprintln!("{path}: {}", size(problem, &source));
        Ok(Submission { source, path, is_sound, record })
    }

    /// Returns the file, its sources, and how many cases it has passed unless it has a fault.
    fn bundle_and_check(
        &mut self,
        trial: Result<&Trial, &anyhow::Error>,
    ) -> Result<(String, Vec<Digested>, Option<usize>)> {
        let Self { workspace, problem, .. } = *self;
        let rejected = kept(workspace, problem, SOURCES, "rejected.rs");
        let listing = kept(workspace, problem, PRIVATE, "listing");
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
        let mut command = Command::new(Part::Bundler.build()?);
        let editions = format!("{},{}", terms.edition, terms.editions.join(","));
        command
            .arg(&listing)
            .arg(&problem.package.manifest_path)
            .args([&problem.binary, &editions]);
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
        let checked = self.check(compiler, &source, trial);
        faults.extend(checked.as_ref().err().map(|it| format!("{it:#}")));
        if !faults.is_empty() && !self.force {
            files::replace(&rejected, &source)?;
            let (faults, path) = (faults.join("\n"), workspace.shown(&rejected));
            bail!("{faults}\nNothing was handed over; --force overrides that. The file is {path}")
        }
        faults.iter().for_each(|fault| report::warn(fault));
        let sources = serde_json::from_slice(&fs::read(listing)?)?;
        Ok((source, sources, checked.ok().filter(|_| faults.is_empty())))
    }

    /// Returns how many cases it has passed.
    fn check(
        &mut self,
        usual: Compiler,
        source: &str,
        trial: Result<&Trial, &anyhow::Error>,
    ) -> Result<usize> {
        let Self { workspace, problem, .. } = *self;
        let fits = bytes_as_sent(source) as u64 <= problem.terms.source_limit;
        ensure!(fits, "the submission is over the size limit: {}", size(problem, source));

        let mut runner = start_runner()?;
        let folder = runner.scratch().join("submission");
        files::create(&folder.join("Main.rs"), source)?;
        let own =
            toolchain_of_the_judge(problem).map(|it| Compiler::new(workspace, problem, Some(it)));
        own.transpose()?.unwrap_or(usual).build(&problem.terms, &folder)?;

        let trial = trial.map_err(|error| anyhow::anyhow!("{error:#}"))?;
        // One that is running cannot be written over.
        fs::remove_file(&trial.solution.path).ok();
        fs::copy(
            folder.join("Main").with_extension(std::env::consts::EXE_EXTENSION),
            &trial.solution.path,
        )?;
        let cases = cases::find(&problem.cases_dir);
        let tally = judge_cases(&mut self.rows, &mut runner, trial, &cases)?;
        explain(workspace, problem, &mut runner, &tally);
        let failed = report::count(tally.failed.len(), "case");
        ensure!(tally.failed.is_empty(), "the submission fails {failed}");
        let (stored, name) = (workspace.shown(&problem.cases_dir), &problem.name);
        ensure!(
            tally.passed > 0,
            "no case in {stored} has judged the file; `just add {name}` stores one"
        );
        Ok(tally.passed)
    }
}

impl Submission {
    /// Tries it on the largest inputs, unless that is done or turned off.
    pub fn try_largest(self, workspace: &Workspace, problem: Problem) -> Result<()> {
        if !problem.tries_largest || !self.is_sound {
            return Ok(());
        }
        if let Some(summary) = self.record.as_ref().and_then(|record| record.large_inputs.as_ref())
        {
            eprintln!("{summary}");
            return Ok(());
        }
        let [program, recorded] =
            ["exe", "json"].map(|ending| kept(workspace, &problem, PRIVATE, ending));
        let (program, inventor) = (problem.program(program), parts::inventor());
        let summary = stress::try_largest(workspace, problem, program, &inventor)?;
        self.record.map_or(Ok(()), |record| record.with_large_inputs(summary, &recorded))
    }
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
