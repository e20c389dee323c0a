//! What must be known of a solution before its reads can draw inputs.

use super::drawing::{self, hints, Drawing};
use super::hunt::{refusal, Hunt};
use anyhow::Result;
use console::report::Status;
use inventor::protocol::{Choice, Kind, Label, Mode, Plan};
use judge::files::copy_case;
use judge::workspace::cases::Case;
use std::collections::BTreeMap;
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

#[derive(Default)]
pub struct Survey {
    pub lengths: Vec<Label>,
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
    let _status = Status::while_waiting("waiting for the solution, to see what it reads".into());
    let mut survey = Survey::default();
    survey.read(hunt, Mode::Learn, &samples)?;
    survey.read(hunt, Mode::Transcribe, &samples)?;
    if !survey.find_roles(hunt)? {
        return Ok(None);
    }
    let stored: Vec<&Path> = inputs(true).chain(inputs(false)).take(MOST_STORED).collect();
    survey.read(hunt, Mode::Transcribe, &stored)?;
    Ok(Some(survey))
}

impl Survey {
    fn plan(&self, mode: Mode, seed: u64) -> Plan {
        let plan = drawing::plan(mode, seed, 1 + seed % SIZES);
        Plan { lengths: self.lengths.clone(), is_careful: true, ..plan }
    }

    fn read(&mut self, hunt: &mut Hunt, mode: Mode, inputs: &[&Path]) -> Result<()> {
        let copy = hunt.runner.scratch().join("sample");
        self.stored.clear();
        for input in inputs {
            copy_case(input, &copy)?;
            let drawing = hunt.draw(self.plan(mode, 0), Some(&copy))?;
            if drawing.outcome.time() > hunt.trial.limits.time {
                break;
            } else if drawing.outcome.code == Some(0) && drawing.notes.is_whole() {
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
            // Each further run of a solution that runs away would take as long.
            let (outcome, limits) = (&drawing.outcome, hunt.trial.limits);
            if outcome.time() > limits.time || outcome.memory > Some(limits.memory) {
                return Ok(!probes.is_empty() || !drawing.notes.reads.is_empty());
            }
            let is_valid = refusal(&drawing)?.is_none();
            for &(label, ..) in drawing.notes.reads.iter().take(MOST_NAMES) {
                let tried = probes.entry(label).or_default();
                if *tried < PROBES_EACH && !self.lengths.contains(&label) {
                    *tried += usize::from(is_valid);
                    self.probe(hunt, &drawing, label)?;
                }
            }
            self.fresh.0 += u64::from(is_fresh && is_valid);
            self.fresh.1 += u64::from(is_fresh);
            valid.extend((is_valid && drawing.notes.is_whole()).then_some(drawing.notes.choices));
        }
        self.sentinels =
            self.lengths.iter().flat_map(|&length| sentinels(length, &valid)).collect();
        Ok(!probes.is_empty())
    }

    /// Sees what follows from a step up or down in the values of `label`: more or fewer choices or
    /// nodes, or else wider or narrower ranges.
    fn probe(&mut self, hunt: &mut Hunt, drawing: &Drawing, label: Label) -> Result<()> {
        let count = |it: &Drawing| (it.notes.made(), it.notes.last_node);
        let own =
            drawing.notes.choices.iter().filter(|it| it.label == label && it.kind != Kind::Letter);
        for step in [1, -1].into_iter().filter(|_| own.clone().next().is_some()) {
            let mut plan = drawing.plan.clone();
            plan.hints.insert(label, own.clone().map(|it| it.value.saturating_add(step)).collect());
            let changed = hunt.draw(plan, None)?;
            let shorter = if count(&changed) < count(drawing) { &changed } else { drawing };
            // An input that was given up says nothing by being short.
            if count(&changed) != count(drawing) && refusal(shorter)?.is_none() {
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

/// If `length` ends a loop, it and the reads that go with it, as the second 0 of `0 0` does. It
/// does so if it is least the last time in each valid input, and was greater before in some.
fn sentinels(length: Label, valid: &[Vec<Choice>]) -> Vec<Label> {
    let mut found = Vec::new();
    for choices in valid {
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
