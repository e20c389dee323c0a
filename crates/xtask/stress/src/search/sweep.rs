//! Goes through the largest inputs, until one fails.

use super::attempt::{Attempt, Failure};
use super::brute::Answer;
use super::drawing::{self, Drawing};
use super::hunt::{Asking, Hunt};
use super::largest::{self, Variant};
use super::survey::Survey;
use anyhow::Result;
use console::report::{self, Status};
use inventor::protocol::{Label, Mode, Pattern, Plan, Shape};
use judge::run::Limits;
use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

/// How many of the first lengths may be held at their least, to keep a promise.
const MOST_HELD: usize = 4;
/// On how many small inputs the brute force shows which promises it makes.
const WARM_UPS: u64 = 16;
const WARM_UP_TIME: Duration = Duration::from_millis(500);

/// What a sweep tells as it goes.
pub enum Event<'a> {
    /// The heading of the inputs that follow.
    Round(String),
    /// The name of an input, and what came of it.
    Tried(&'a str, &'a Attempt),
}

/// What the inputs so far have shown.
#[derive(Default)]
pub struct Seen {
    pub passed: usize,
    pub compared: usize,
    /// How many inputs were skipped for each reason.
    pub skips: BTreeMap<String, usize>,
    pub time: Duration,
    pub memory: Option<u64>,
    pub unbounded: BTreeSet<String>,
    /// The lowest bound at which lengths were cut.
    pub cut_at: Option<u64>,
    /// The names of the lengths whose sum is not stated, and what it was taken to be.
    pub assumed: BTreeMap<String, i128>,
    pub lacks_answer: bool,
    /// How long it took to draw and try them.
    spent: Duration,
    /// Whether the time ran out before the inputs did.
    pub is_late: bool,
    /// With the name of its input.
    pub failure: Option<(String, Box<Failure>)>,
    /// The first that was not fatal, or not confirmed.
    pub lesser_failure: Option<Box<Failure>>,
}

pub struct Sweep<'a> {
    pub hunt: &'a mut Hunt,
    pub survey: &'a Survey,
    pub seed: u64,
    /// The most bytes of an input.
    pub room: u64,
    /// No input is begun once the large ones have taken this long.
    pub time: Option<Duration>,
    /// Whether a failure ends the sweep.
    pub is_fatal: fn(&Failure) -> bool,
    pub tell: &'a mut dyn FnMut(Event) -> Result<()>,
    pub seen: Seen,
}

impl Seen {
    /// The greatest time and memory, beside their `limits`.
    pub fn worst(&self, limits: Limits) -> String {
        let time = format!("{} ms of {}", self.time.as_millis(), limits.time.as_millis());
        format!(
            "at worst {time}, and {} MB of {}",
            report::megabytes(self.memory),
            limits.memory >> 20
        )
    }
}

impl Sweep<'_> {
    pub fn run(mut self) -> Result<Seen> {
        self.warm_up()?;
        let (rounds, mut variants) = (largest::rounds(self.survey), Variant::all(self.survey));
        for held in &rounds {
            let heading = match held[..] {
                _ if rounds.len() == 1 => None,
                [] => Some("many short tests".to_owned()),
                _ => Some(format!("one long test, with {} at the least", self.names(held))),
            };
            if held.is_empty() && rounds.len() > 1 {
                // What is particular to one test has been tried.
                variants.retain(|it| it.odd.is_none() && it.shape == Shape::Random);
            }
            if !self.round(heading, held, &variants)? {
                self.hold_more(held, &variants)?;
            }
        }
        Ok(self.seen)
    }

    /// A failure there is left to the hunt among small inputs, which can shrink it.
    fn warm_up(&mut self) -> Result<()> {
        let asking = std::mem::replace(&mut self.hunt.asking, Asking::Briefly);
        let (start, count) =
            (Instant::now(), self.hunt.programs.brute.as_ref().map_or(0, |_| WARM_UPS));
        for size in (1..=count).take_while(|_| start.elapsed() < WARM_UP_TIME) {
            let plan = self.survey.inform(drawing::plan(Mode::Small, self.seed ^ size, size));
            let drawing = self.hunt.draw(plan, None)?;
            if let Ok(None) = self.hunt.refusal(&drawing) {
                self.hunt.ask_brute(&drawing, false).ok();
            }
        }
        self.hunt.asking = asking;
        Ok(())
    }

    /// A promise such as a bound on a product rules out that all lengths are at their ends at once.
    /// Then each smallest set of them that helps stays at its least.
    fn hold_more(&mut self, held: &[Label], variants: &[Variant]) -> Result<()> {
        let Survey { reads, lengths, .. } = self.survey;
        let is_free = |label: &Label| lengths.contains(label) && !self.survey.is_counter(label);
        let free: Vec<Label> = reads.iter().map(|read| read.label).filter(is_free).collect();
        let (count, mut enough) = (free.len().min(MOST_HELD), Vec::<usize>::new());
        // Counting in binary meets each set after all of its subsets.
        for set in 1..1usize << count {
            let members = (0..count).filter(|place| set >> place & 1 == 1);
            let more = [held, &members.map(|place| free[place]).collect::<Vec<_>>()].concat();
            let is_long =
                reads.iter().any(|it| lengths.contains(&it.label) && !more.contains(&it.label));
            if is_long && enough.iter().all(|fewer| fewer & !set != 0) {
                let heading = format!("with {} at the least", self.names(&more));
                enough.extend(self.round(Some(heading), &more, variants)?.then_some(set));
            }
        }
        Ok(())
    }

    /// Returns whether it is done with: false if all its inputs were skipped.
    fn round(
        &mut self,
        heading: Option<String>,
        held: &[Label],
        variants: &[Variant],
    ) -> Result<bool> {
        if self.is_over() {
            return Ok(true);
        }
        heading.map(|heading| (self.tell)(Event::Round(heading))).transpose()?;
        let mut plan = largest::plan(self.seed, self.survey, held, self.room);
        let (asking, mut is_valid) = (self.hunt.asking, false);
        for (index, variant) in variants.iter().enumerate() {
            variant.apply(&mut plan);
            let start = Instant::now();
            let status = Status::while_waiting("waiting for the next input".into());
            let drawing = match index {
                0 => largest::grow(self.hunt, &mut plan)?.0,
                _ => largest::mended(self.hunt, &plan)?,
            };
            let name = self.name(&drawing)?;
            status.update(format!("waiting for the solution on {name}"));
            let attempt = self.hunt.attempt(&drawing)?;
            drop(status);
            self.seen.spent += start.elapsed();
            (self.tell)(Event::Tried(&name, &attempt))?;
            is_valid |= !matches!(attempt, Attempt::Skipped(_));
            self.add(name, &drawing, attempt);
            if index + 1 < variants.len() && self.is_over() {
                break;
            }
        }
        // A brute force that has fallen behind may keep up with shorter tests.
        self.hunt.asking = asking;
        Ok(is_valid)
    }

    fn is_over(&mut self) -> bool {
        self.seen.is_late =
            self.seen.failure.is_none() && self.time.is_some_and(|time| self.seen.spent > time);
        self.seen.is_late || self.seen.failure.is_some()
    }

    fn add(&mut self, name: String, Drawing { plan, notes, .. }: &Drawing, attempt: Attempt) {
        let seen = &mut self.seen;
        seen.unbounded.extend(notes.unbounded());
        match attempt {
            Attempt::Skipped(reason) => return *seen.skips.entry(reason).or_default() += 1,
            Attempt::Passed(pass) => {
                (seen.passed, seen.time) = (seen.passed + 1, seen.time.max(pass.outcome.time()));
                seen.memory = seen.memory.max(pass.outcome.memory);
                seen.lacks_answer |= pass.lacks_answer;
                match pass.answer {
                    Answer::File(_) => seen.compared += 1,
                    _ => self.hunt.asking = Asking::OnFailure,
                }
            }
            Attempt::Unconfirmed(failure) => {
                self.hunt.asking = Asking::OnFailure;
                seen.lesser_failure.get_or_insert(failure);
            }
            Attempt::Failed(failure) if (self.is_fatal)(&failure) => {
                seen.failure = Some((name, failure))
            }
            Attempt::Failed(failure) => _ = seen.lesser_failure.get_or_insert(failure),
        }
        // One that was killed stopped growing for that reason.
        if notes.is_cut && notes.count.is_some() {
            seen.cut_at = Some(seen.cut_at.unwrap_or(u64::MAX).min(plan.longest));
        }
        for (&label, &sum) in &notes.assumed {
            let name = notes.name(label);
            seen.assumed.entry(name).and_modify(|most| *most = sum.max(*most)).or_insert(sum);
        }
    }

    fn names(&self, labels: &[Label]) -> String {
        let reads = labels.iter().filter_map(|&label| self.survey.find(label));
        reads.map(|read| &read.name[..]).collect::<Vec<_>>().join(", ")
    }

    /// Such as `greatest values, least "c", a path (1.2 MB)`.
    fn name(&self, Drawing { plan, notes, input, .. }: &Drawing) -> Result<String> {
        let Plan { mode, shape, patterns, .. } = plan;
        let word = |pattern: &Pattern| format!("{pattern:?}").to_lowercase();
        let mut parts = Vec::new();
        if let Mode::Largest(values) = mode {
            parts.push(format!("{} values", word(values)));
            let others = patterns.iter().filter(|(_, pattern)| *pattern != values);
            for (&label, pattern) in others {
                parts.push(format!("{} {}", word(pattern), notes.name(label)));
            }
        }
        parts.extend(shape.filter(|_| !notes.graphs.is_empty()).map(|it| in_words(it).to_owned()));
        Ok(format!("{} ({})", parts.join(", "), report::size(input.metadata()?.len())))
    }
}

fn in_words(shape: Shape) -> &'static str {
    match shape {
        Shape::Random => "random edges",
        Shape::Path => "a path",
        Shape::Star => "a star",
        Shape::Deep => "a deep tree",
        Shape::Bushy => "a bushy tree",
        Shape::Caterpillar => "a caterpillar",
        Shape::Cycles => "separate cycles",
        Shape::Cactus => "a cactus",
        Shape::Cliques => "cliques joined by paths",
        Shape::Bipartite => "a bipartite graph",
        Shape::Regular => "a regular graph",
    }
}
