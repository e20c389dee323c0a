//! Has a program make one input: a generator, or the solution itself by inventing what it reads.

use super::protocol::wire::Wire;
use super::protocol::{self, Choice, Label, Misfit, Mode, Note, Plan, Read};
use anyhow::{bail, Context, Result};
use judge::run::{Job, Limits, Outcome, Program, Runner};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// A small input of more bytes is given up.
pub const SMALL_ROOM: u64 = 8 << 20;
/// How many choices are noted, unless they are wanted for shrinking.
pub const RECORDS: u64 = 1000;
/// How many counts of one input may be drawn again, to fit a structure.
const MOST_MISFITS: usize = 16;

impl Plan {
    /// Lengths grow far more slowly than values, since a brute force may try every subset.
    pub fn new(mode: Mode, seed: u64, size: u64) -> Self {
        let records = if mode == Mode::Generator { 0 } else { RECORDS };
        Self {
            mode,
            seed,
            size,
            longest: size.isqrt(),
            room: SMALL_ROOM,
            records,
            ..Self::default()
        }
    }
}

/// The values of each read, in order.
pub fn hints<'a>(choices: impl IntoIterator<Item = &'a Choice>) -> BTreeMap<Label, Vec<i128>> {
    let mut hints = BTreeMap::<Label, Vec<i128>>::new();
    choices
        .into_iter()
        .for_each(|choice| hints.entry(choice.label).or_default().push(choice.value));
    hints
}

/// What a program noted while it drew.
#[derive(Clone, Default)]
pub struct Notes {
    pub choices: Vec<Choice>,
    /// How many choices it made, if its notes came to their end.
    pub count: Option<u64>,
    pub reads: Vec<Read>,
    pub last_node: Option<i128>,
    misfit: Option<Misfit>,
    pub is_cut: bool,
    pub is_full: bool,
}

impl Notes {
    fn of(mut bytes: &[u8]) -> Self {
        let mut notes = Self::default();
        while let Some(note) = Note::take(&mut bytes) {
            match note {
                Note::Choice(choice) => notes.choices.push(choice),
                Note::Read(read) => notes.reads.push(read),
                Note::Edges(node) => notes.last_node = notes.last_node.max(Some(node)),
                Note::Misfit(misfit) => notes.misfit = Some(misfit),
                Note::Cut => notes.is_cut = true,
                Note::Full => notes.is_full = true,
                Note::End(count) => notes.count = Some(count),
            }
        }
        notes
    }

    /// Whether all of its choices are here.
    pub fn is_whole(&self) -> bool {
        self.count == Some(self.choices.len() as u64)
    }

    /// The names of the reads that are `wanted`.
    pub fn names(&self, wanted: impl Fn(&Read) -> bool) -> Vec<String> {
        let reads = self.reads.iter().filter(|read| wanted(read));
        reads.map(|read| String::from_utf8_lossy(&read.name).into_owned()).collect()
    }
}

pub struct Drawing {
    /// What draws the same again.
    pub plan: Plan,
    pub job: Job,
    pub outcome: Outcome,
    pub notes: Notes,
    /// Where the text lies, until the next is drawn.
    pub input: PathBuf,
}

pub fn draw(
    runner: &mut Runner,
    program: &Program,
    mut plan: Plan,
    limits: Limits,
    sample: Option<&Path>,
) -> Result<Drawing> {
    let mut misfits = 0;
    loop {
        let drawing = draw_once(runner, program, plan.clone(), limits, sample)?;
        match drawing.notes {
            Notes { misfit: Some(Misfit { label, earlier, wanted }), .. }
                if misfits < MOST_MISFITS && plan.tape.is_none() =>
            {
                let mut values = hints(&drawing.notes.choices).remove(&label).unwrap_or_default();
                values.resize(earlier as usize, wanted);
                values.push(wanted);
                plan.hints.insert(label, values);
                misfits += 1;
            }
            // It ended abruptly, and what it had not yet written is lost.
            Notes { count: None, .. } if !plan.is_careful && plan.mode != Mode::Generator => {
                plan.is_careful = true
            }
            _ => return Ok(drawing),
        }
    }
}

fn draw_once(
    runner: &mut Runner,
    program: &Program,
    plan: Plan,
    limits: Limits,
    sample: Option<&Path>,
) -> Result<Drawing> {
    let (folder, is_generator) = (runner.scratch().to_owned(), plan.mode == Mode::Generator);
    let mut program = match is_generator {
        true => program.with([plan.seed, plan.size].map(|number| number.to_string())),
        false => program.clone(),
    };
    let has_notes = !is_generator || plan.records > 0;
    let cannot_write = || format!("cannot write in {}", folder.display());
    if has_notes {
        // Some file systems write a truncated file to disk as soon as it is closed.
        for old in [protocol::PLAN, protocol::NOTES, protocol::INPUT] {
            fs::remove_file(folder.join(old)).ok();
        }
        fs::write(folder.join(protocol::PLAN), plan.to_bytes()).with_context(cannot_write)?;
        program.variables.push((protocol::FOLDER.into(), folder.clone().into()));
    }
    let (stdin, stdout) = (sample.map(Path::to_owned), folder.join("drawing.stdout"));
    let job = Job { program, stdin, stdout, limits, backtrace: false };
    let outcome = runner.run(&job)?;
    if outcome.code == Some(protocol::CANNOT_WRITE) {
        bail!("{}: {}", cannot_write(), outcome.stderr);
    }
    let noted = has_notes.then(|| fs::read(folder.join(protocol::NOTES)).ok()).flatten();
    let input = if is_generator { job.stdout.clone() } else { folder.join(protocol::INPUT) };
    Ok(Drawing { plan, job, outcome, notes: Notes::of(&noted.unwrap_or_default()), input })
}
