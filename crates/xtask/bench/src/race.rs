//! Runs the entries of one work interleaved, and checks that their answers agree.

use anyhow::{bail, ensure, Context, Result};
use judge::run::{Job, Limits, Program, Runner};
use judge::verdict::breakdown;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub input: Option<PathBuf>,
    /// An input whose time is taken off, to leave out the start of the process.
    pub less: Option<PathBuf>,
}

impl Entry {
    pub fn new(name: &str, program: &Path, input: Option<&Path>) -> Self {
        let (name, program, input) =
            (name.to_owned(), program.to_owned(), input.map(Path::to_owned));
        Self { name, program, arguments: Vec::new(), input, less: None }
    }

    /// The same, with the input coming through a pipe.
    pub fn piped(self) -> Self {
        let script =
            ["-c".to_owned(), r#"cat | "$0" "$@""#.to_owned(), self.program.display().to_string()];
        Self { program: "sh".into(), arguments: [&script[..], &self.arguments].concat(), ..self }
    }

    /// The seconds and the bytes of one run.
    fn run(&self, runner: &mut Runner, input: &Option<PathBuf>) -> Result<(f64, u64)> {
        let job = Job {
            program: Program::new(&self.program).with(&self.arguments),
            stdin: input.clone(),
            stdout: runner.scratch().join("stdout"),
            limits: Limits::default(),
            backtrace: false,
        };
        let outcome = runner.run(&job)?;
        if let Some((verdict, reason)) = breakdown(&job, &outcome)? {
            bail!("{} failed ({verdict}): {reason}", self.name);
        }
        let own = outcome.stderr.trim().parse().ok().map(Duration::from_nanos);
        Ok((
            own.unwrap_or(outcome.time()).as_secs_f64(),
            outcome.memory.context("memory is not measured here")?,
        ))
    }
}

pub struct Figures {
    pub seconds: f64,
    pub bytes: u64,
}

pub fn check(runner: &mut Runner, entries: &[Entry]) -> Result<()> {
    let mut first: Option<Vec<u8>> = None;
    for entry in entries {
        entry.run(runner, &entry.input)?;
        let answer = fs::read(runner.scratch().join("stdout"))?;
        ensure!(!answer.is_empty(), "{} printed nothing", entry.name);
        let agreed = first.get_or_insert_with(|| answer.clone());
        ensure!(*agreed == answer, "{} disagrees with {}", entry.name, entries[0].name);
    }
    Ok(())
}

/// The median time and the largest memory of each entry.
pub fn measure(runner: &mut Runner, entries: &[Entry], rounds: usize) -> Result<Vec<Figures>> {
    let mut samples = vec![(Vec::new(), Vec::new(), 0); entries.len()];
    for _ in 0..rounds {
        for (entry, (times, starts, peak)) in entries.iter().zip(&mut samples) {
            let (seconds, bytes) = entry.run(runner, &entry.input)?;
            times.push(seconds);
            *peak = bytes.max(*peak);
            starts.push(if entry.less.is_some() { entry.run(runner, &entry.less)?.0 } else { 0.0 });
        }
    }
    let median = |mut times: Vec<f64>| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    };
    let figures =
        |(times, starts, bytes)| Figures { seconds: median(times) - median(starts), bytes };
    Ok(samples.into_iter().map(figures).collect())
}
