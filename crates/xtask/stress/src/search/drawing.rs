//! Has a program make one input: a generator, or the solution itself by inventing what it reads.

use anyhow::{bail, Context, Result};
use inventor::protocol::{self, Choice, Extent, Hints, Mode, Notes, Plan};
use judge::run::{Job, Outcome, Runner};
use std::fs;
use std::path::PathBuf;

/// An input of more bytes is drawn again with shorter lengths, unless it is meant to be long.
pub const ROOM: u64 = 256 << 10;
/// How many choices are noted, unless they are wanted for shrinking.
pub const RECORDS: u64 = 1000;

/// Lengths grow far more slowly than values, since a brute force may try every subset.
pub fn plan(mode: Mode, seed: u64, size: u64) -> Plan {
    let records = if mode == Mode::Generator { 0 } else { RECORDS };
    Plan { mode, seed, size, longest: size.isqrt(), room: ROOM, records, ..Plan::default() }
}

pub fn hints<'a>(choices: impl IntoIterator<Item = &'a Choice>) -> Hints {
    let mut hints = Hints::new();
    for choice in choices {
        hints.entry(choice.label).or_default().push(choice.value);
    }
    hints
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

/// The plan to draw again by, if `drawing` gave no input for a reason that can be helped.
pub fn retry(Drawing { plan, notes, .. }: &Drawing) -> Option<Plan> {
    let (is_free, mut plan) = (plan.tape.is_none() && plan.longest > 1, plan.clone());
    let is_hasty = !plan.is_careful && plan.mode != Mode::Generator;
    match *notes {
        Notes { misfit: Some((label, earlier, wanted)), .. } if plan.tape.is_none() => {
            let mut values = hints(&notes.choices).remove(&label).unwrap_or_default();
            values.resize(earlier, wanted);
            values.push(wanted);
            plan.hints.insert(label, values);
        }
        Notes { is_full: true, .. } if is_free => plan.longest = plan.longest * 2 / 3,
        // It ended abruptly, and what it had not yet written is lost.
        Notes { count: None, .. } if is_hasty => plan.is_careful = true,
        _ => return None,
    }
    Some(plan)
}

/// The job has the program, its limits and any sample.
pub fn draw(runner: &mut Runner, mut job: Job, plan: Plan) -> Result<Drawing> {
    let (folder, is_generator) = (runner.scratch().to_owned(), plan.mode == Mode::Generator);
    let arguments = [plan.seed, plan.size].map(|number| number.to_string());
    job.program = job.program.with(arguments.into_iter().filter(|_| is_generator));
    let cannot_write = || format!("cannot write in {}", folder.display());
    // Some file systems write a truncated file to disk as soon as it is closed.
    for old in [protocol::PLAN, protocol::NOTES, protocol::INPUT] {
        fs::remove_file(folder.join(old)).ok();
    }
    fs::remove_file(runner.folder().join(protocol::PROMISES)).ok();
    if !is_generator || plan.records > 0 {
        fs::write(folder.join(protocol::PLAN), protocol::encode(&plan))
            .with_context(cannot_write)?;
        job.program.variables.push((protocol::FOLDER.into(), folder.clone().into()));
    }
    let outcome = runner.run(&job)?;
    if outcome.code == Some(protocol::CANNOT_WRITE) {
        bail!("{}: {}", cannot_write(), outcome.stderr);
    }
    let mut notes = Notes::decode(&fs::read(folder.join(protocol::NOTES)).unwrap_or_default());
    let input = if is_generator { job.stdout.clone() } else { folder.join(protocol::INPUT) };
    if is_generator {
        let text = fs::read_to_string(&input).unwrap_or_default();
        let value = text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).max();
        notes.extent = Extent { length: plan.size.into(), value: value.unwrap_or(0) };
    }
    Ok(Drawing { plan, job, outcome, notes, input })
}
