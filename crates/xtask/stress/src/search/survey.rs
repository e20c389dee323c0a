//! What must be known of a solution before its reads can draw inputs.

use super::drawing::{self, hints, Drawing};
use super::hunt::Hunt;
use anyhow::Result;
use console::report::Status;
use inventor::protocol::{Choice, Hints, Kind, Label, Mode, Notes, Plan};
use inventor::span::Span;
use judge::files::copy_case;
use judge::workspace::cases::Case;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// How many stored cases show the layout, how many are derived from, and their most bytes.
const MOST_SAMPLES: usize = 8;
const MOST_STORED: usize = 32;
pub const LARGEST_SAMPLE: u64 = 16 << 10;
/// How many inputs are drawn to look for lengths, and at how many sizes.
const SURVEYS: u64 = 24;
const SIZES: u64 = 4;
/// How often the reads of one name are changed before they count as no length.
const PROBES_EACH: usize = 6;
const MOST_NAMES: usize = 64;
/// Words that cannot have more letters than this between them are taken to have no bound on their sum.
const MOST_LETTERS: i128 = 10_000_000;

pub struct Read {
    pub label: Label,
    /// In quotes.
    pub name: String,
    pub kind: Kind,
    /// The widest that it has had, and whether it has had others.
    pub span: Span,
    pub varies: bool,
}

#[derive(Default)]
pub struct Survey {
    /// In the order in which they first came.
    pub reads: Vec<Read>,
    pub lengths: Vec<Label>,
    /// As a plan has them.
    pub counters: BTreeMap<Label, Vec<Label>>,
    /// As the notes have them.
    pub graphs: BTreeMap<Label, bool>,
    tests: Option<Label>,
    summed: BTreeMap<Label, String>,
    pub sentinels: Vec<Label>,
    /// The reads that widen the ranges of later ones, as the `n` of `1..=n` does.
    pub bounds: Vec<Label>,
    /// The choices that would draw each of the small stored cases.
    pub stored: Vec<Vec<Choice>>,
    /// How many fresh inputs were valid, and how many were drawn.
    pub fresh: (u64, u64),
}

/// `None` if the solution reads nothing that can be invented.
pub fn survey(hunt: &mut Hunt, cases: &[Case]) -> Result<Option<Survey>> {
    let is_small = |input: &&Path| input.metadata().is_ok_and(|it| it.len() <= LARGEST_SAMPLE);
    let inputs = |is_sample: bool| {
        let cases = cases.iter().filter(move |case| case.name.contains("sample") == is_sample);
        cases.filter_map(|case| Some(case.files().ok()?.0)).filter(is_small)
    };
    // Other cases may break their lines in other ways than the statement.
    let samples: Vec<&Path> = inputs(inputs(true).next().is_some()).take(MOST_SAMPLES).collect();
    let _status = Status::while_waiting("waiting to see what is read".into());
    let mut survey = Survey::default();
    survey.read(hunt, Mode::Learn, &samples)?;
    // It may never end, if it gets no input and reads by other means.
    if survey.stored.first().is_some_and(Vec::is_empty) && survey.reads.is_empty() {
        return Ok(None);
    }
    survey.read(hunt, Mode::Transcribe, &samples)?;
    if !survey.find_roles(hunt)? {
        return Ok(None);
    }
    let stored: Vec<&Path> = inputs(true).chain(inputs(false)).take(MOST_STORED).collect();
    survey.read(hunt, Mode::Transcribe, &stored)?;
    Ok(Some(survey))
}

impl Survey {
    /// `plan`, with what all plans know of the reads.
    pub fn inform(&self, plan: Plan) -> Plan {
        let (lengths, sentinels) = (self.lengths.clone(), self.sentinels.clone());
        Plan { lengths, sentinels, counters: self.counters.clone(), ..plan }
    }

    pub fn find(&self, label: Label) -> Option<&Read> {
        self.reads.iter().find(|read| read.label == label)
    }

    /// Whether `read` is the length of a word, or a number that says how much follows.
    pub fn is_length(&self, read: &Read) -> bool {
        read.kind == Kind::Length || self.lengths.contains(&read.label)
    }

    /// Whether the read says how often another length comes.
    pub fn is_counter(&self, label: &Label) -> bool {
        self.counters.values().any(|all| all.contains(label))
    }

    /// The names in the stated sums that no read was seen to have.
    pub fn unread_in_sums(&self) -> impl Iterator<Item = &String> {
        self.summed.iter().filter(|(&label, _)| self.find(label).is_none()).map(|(_, name)| name)
    }

    fn plan(&self, mode: Mode, seed: u64) -> Plan {
        self.inform(Plan { is_careful: true, ..drawing::plan(mode, seed, 1 + seed % SIZES) })
    }

    fn note(&mut self, notes: &Notes) {
        for &Choice { label, kind, span, .. } in &notes.choices {
            if let Some(read) = self.reads.iter_mut().find(|read| read.label == label) {
                read.varies |= span != read.span;
                read.span = if span.count() > read.span.count() { span } else { read.span };
            } else if self.reads.len() < MOST_NAMES {
                let name = notes.name(label);
                self.reads.push(Read { label, name, kind, span, varies: false });
            }
        }
        self.graphs.extend(&notes.graphs);
        self.summed.extend(notes.summed.clone());
        self.tests = self.tests.or(notes.tests);
    }

    fn read(&mut self, hunt: &mut Hunt, mode: Mode, inputs: &[&Path]) -> Result<()> {
        let copy = hunt.runner.scratch().join("sample");
        self.stored.clear();
        for input in inputs {
            copy_case(input, &copy)?;
            let drawing = hunt.draw(self.plan(mode, 0), Some(&copy))?;
            self.note(&drawing.notes);
            let is_whole = drawing.notes.is_whole() || drawing.notes.reads.is_empty();
            if drawing.outcome.time() > hunt.limits().time {
                break;
            } else if drawing.outcome.code == Some(0) && is_whole {
                self.stored.push(drawing.notes.choices);
            }
        }
        Ok(())
    }

    /// Starts from the stored cases, since few fresh inputs may be valid. Returns whether there are
    /// any reads.
    fn find_roles(&mut self, hunt: &mut Hunt) -> Result<bool> {
        let (mut probes, mut valid) = (BTreeMap::<Label, usize>::new(), Vec::new());
        for seed in 0..self.stored.len() as u64 + SURVEYS {
            let hints = self.stored.get(seed as usize).map(hints).unwrap_or_default();
            let is_fresh = hints.is_empty();
            let drawing = hunt.draw(Plan { hints, ..self.plan(Mode::Small, seed) }, None)?;
            self.note(&drawing.notes);
            // Each further run of a solution that runs away would take as long.
            let (outcome, limits) = (&drawing.outcome, hunt.limits());
            if outcome.time() > limits.time || outcome.memory > Some(limits.memory) {
                return Ok(!probes.is_empty() || !drawing.notes.reads.is_empty());
            }
            let is_valid = hunt.refusal(&drawing)?.is_none();
            for &(label, ..) in drawing.notes.reads.iter().take(MOST_NAMES) {
                let tried = probes.entry(label).or_default();
                if *tried < PROBES_EACH && !self.lengths.contains(&label) {
                    *tried += usize::from(is_valid);
                    self.probe(hunt, &drawing, label)?;
                }
            }
            self.fresh.0 += u64::from(is_fresh && is_valid);
            self.fresh.1 += u64::from(is_fresh);
            valid.extend((is_valid && drawing.notes.is_whole()).then_some(drawing));
        }
        let choices: Vec<_> = valid.iter().map(|drawing| &drawing.notes.choices[..]).collect();
        self.sentinels =
            self.lengths.iter().flat_map(|&length| sentinels(length, &choices)).collect();
        if let Some(richest) = valid.iter().max_by_key(|drawing| drawing.notes.reads.len()) {
            self.find_counters(hunt, richest)?;
        }
        Ok(!probes.is_empty())
    }

    /// Finds the lengths that come again and again, and those that say how often.
    fn find_counters(&mut self, hunt: &mut Hunt, drawing: &Drawing) -> Result<()> {
        let is_long = |read: &&Read| self.is_length(read) && read.span.is_bounded;
        let lengths: Vec<&Read> = self.reads.iter().filter(is_long).collect();
        let may_count = |read: &&&Read| {
            let is_number = self.lengths.contains(&read.label);
            is_number && read.span.is_wide() && !self.sentinels.contains(&read.label)
        };
        let (before, mut counters) =
            (hints(&drawing.notes.choices), BTreeMap::<_, BTreeSet<_>>::new());
        for outer in lengths.iter().filter(may_count).filter(|_| lengths.len() > 1) {
            let Some(after) = nudged(hunt, drawing, outer.label)? else { continue };
            let times = |hints: &Hints, label| hints.get(label).map(Vec::len);
            for Read { label, kind, span, varies, .. } in &lengths {
                let is_word = *kind == Kind::Length && !self.lengths.contains(label);
                let is_limited = match is_word {
                    true => span.high.saturating_mul(outer.span.high) > MOST_LETTERS,
                    // A range such as `1..=n` has been narrow so far, but a kind of query stays so.
                    false => span.is_wide() || *varies,
                };
                let is_repeated =
                    *label != outer.label && times(&before, label) != times(&after, label);
                if is_repeated && (is_limited || self.summed.contains_key(label)) {
                    counters.entry(*label).or_default().insert(outer.label);
                }
            }
        }
        for &label in self.summed.keys() {
            counters.entry(label).or_default().extend(self.tests);
        }
        self.counters = counters.into_iter().map(|(it, all)| (it, Vec::from_iter(all))).collect();
        self.lengths.extend(self.summed.keys().chain(&self.tests));
        Ok(())
    }

    /// Sees what follows from a step up or down in the values of `label`: more or fewer choices or
    /// nodes, or else wider or narrower ranges.
    fn probe(&mut self, hunt: &mut Hunt, drawing: &Drawing, label: Label) -> Result<()> {
        let count = |it: &Drawing| (it.notes.made(), it.notes.last_node);
        for step in [1, -1] {
            let Some(changed) = stepped(hunt, drawing, label, step)? else { break };
            let shorter = if count(&changed) < count(drawing) { &changed } else { drawing };
            // An input that was given up says nothing by being short.
            if count(&changed) != count(drawing) && hunt.refusal(shorter)?.is_none() {
                self.lengths.push(label);
                break;
            }
            let pairs = changed.notes.choices.iter().zip(&drawing.notes.choices);
            let mut others =
                pairs.filter(|(new, old)| new.label == old.label && new.label != label);
            let width = |choice: &Choice| choice.span.high.abs_diff(choice.span.low);
            self.bounds.extend(
                others
                    .any(|(new, old)| width(new).cmp(&width(old)) == step.cmp(&0))
                    .then_some(label),
            );
        }
        Ok(())
    }
}

/// `drawing` again, with `step` added to the numbers of one read, if it has any.
fn stepped(
    hunt: &mut Hunt,
    drawing: &Drawing,
    label: Label,
    step: i128,
) -> Result<Option<Drawing>> {
    let own =
        drawing.notes.choices.iter().filter(|it| it.label == label && it.kind != Kind::Letter);
    let values: Vec<i128> = own.map(|it| it.value.saturating_add(step)).collect();
    if values.is_empty() {
        return Ok(None);
    }
    let mut plan = drawing.plan.clone();
    plan.hints.insert(label, values);
    hunt.draw(plan, None).map(Some)
}

/// The values of a valid input that has one more or one fewer of a `length` than `drawing`.
fn nudged(hunt: &mut Hunt, drawing: &Drawing, length: Label) -> Result<Option<Hints>> {
    for step in [1, -1] {
        let Some(changed) = stepped(hunt, drawing, length, step)? else { break };
        if hunt.refusal(&changed)?.is_none() && changed.notes.made() != drawing.notes.made() {
            return Ok(Some(hints(&changed.notes.choices)));
        }
    }
    Ok(None)
}

/// If `length` ends a loop, it and the reads that go with it, as the second 0 of `0 0` does. It
/// does so if it is least the last time in each valid input, and was greater before in some.
fn sentinels(length: Label, valid: &[&[Choice]]) -> Vec<Label> {
    let mut found = Vec::new();
    for &choices in valid {
        let Some(last) = choices.iter().rposition(|it| it.label == length) else { continue };
        if choices[last].value > choices[last].span.low {
            return Vec::new();
        }
        let all = hints(choices);
        if all[&length].iter().any(|&value| value > choices[last].value) {
            let labels = choices[last..].iter().map(|choice| choice.label);
            found = labels.take_while(|label| all[label].len() == all[&length].len()).collect();
        }
    }
    found
}
