//! Follows every path through a program, and knows one thing on the way: whether output may be held.
//!
//! Writers are not told apart, except one that a function makes for another stream than stdout.
//! What is called through a pointer counts as called where that pointer is made.

use super::calls::{Function, Program, Use};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Copy, PartialEq)]
pub enum Harm {
    /// The program exits with success.
    Loses,
    /// Something else writes to stdout.
    Overtakes,
}

/// Harm that is done while output may be held.
pub struct Fault {
    pub harm: Harm,
    /// The lines of the calls that lead there, from the innermost out.
    pub trace: Vec<usize>,
}

/// What a function means for held output.
#[derive(PartialEq)]
enum Role {
    Harms(Harm),
    MakesWriter,
    Holds,
    Flushes,
    /// Its writer sends each write at once, or writes to memory.
    HoldsNothing,
    /// `?` passes an error on, and a run that fails loses no answer.
    Fails,
    Other,
}

/// Whether output may be held after a step, or `None` if the program does not get past it. Where
/// paths meet, the greater one holds.
type After = Option<bool>;

/// `is_shared` says whether a line of the submission belongs to `shared`.
pub fn first_fault(program: &Program, is_shared: &dyn Fn(usize) -> bool) -> Option<Fault> {
    Flow::new(program, is_shared).settle("main", false).err()
}

struct Flow<'a> {
    program: &'a Program<'a>,
    is_shared: &'a dyn Fn(usize) -> bool,
    /// What is known so far of each function, when it is entered with and without held output.
    known: HashMap<(&'a str, bool), After>,
    entered: HashSet<(&'a str, bool)>,
}

impl<'a> Flow<'a> {
    fn new(program: &'a Program<'a>, is_shared: &'a dyn Fn(usize) -> bool) -> Self {
        Self { program, is_shared, known: HashMap::new(), entered: HashSet::new() }
    }

    /// A recursive call goes by what the round before has found, until a round finds no more.
    fn settle(mut self, symbol: &'a str, is_held: bool) -> Result<(), Fault> {
        loop {
            let before = self.known.clone();
            self.entered.clear();
            self.enter(symbol, is_held)?;
            if self.known == before {
                return Ok(());
            }
        }
    }

    fn enter(&mut self, symbol: &'a str, is_held: bool) -> Result<After, Fault> {
        let blocks = &self.program[symbol].blocks;
        if blocks.is_empty() {
            return Ok(Some(is_held));
        }
        let mut after = self.known.get(&(symbol, is_held)).copied().flatten();
        if !self.entered.insert((symbol, is_held)) {
            return Ok(after);
        }
        let by_label: HashMap<_, _> = blocks.iter().map(|block| (block.label, block)).collect();
        let (mut open, mut seen) = (vec![(blocks[0].label, is_held)], HashSet::new());
        let mut elsewhere = HashSet::new();
        while let Some((label, is_held)) = open.pop() {
            let Some(block) = by_label.get(label).filter(|_| seen.insert((label, is_held))) else {
                continue;
            };
            let mut state = Some(is_held);
            for used in &block.uses {
                let Some(is_held) = state else { break };
                state = self.step(used, is_held, &mut elsewhere).map_err(|mut fault| {
                    fault.trace.extend(used.line);
                    fault
                })?;
            }
            after = after.max(state.filter(|_| block.returns));
            open.extend(block.next.iter().filter_map(|&label| Some((label, state?))));
        }
        self.known.insert((symbol, is_held), after);
        Ok(after)
    }

    /// `elsewhere` has the present function's own writers for other streams.
    fn step(
        &mut self,
        &Use { symbol, argument, .. }: &Use<'a>,
        is_held: bool,
        elsewhere: &mut HashSet<&'a str>,
    ) -> Result<After, Fault> {
        let Some(function) = self.program.get(symbol) else { return Ok(Some(is_held)) };
        let is_elsewhere = argument.is_some_and(|writer| elsewhere.contains(writer));
        let is_failure = argument.is_some_and(|status| status.parse().is_ok_and(|it: i32| it != 0));
        let after = match self.role(function) {
            Role::Harms(Harm::Loses) if is_failure => None,
            Role::Harms(harm) if is_held => return Err(Fault { harm, trace: Vec::new() }),
            Role::Holds | Role::Flushes if is_elsewhere => Some(is_held),
            Role::Holds => self.enter(symbol, true).map(|_| Some(true))?,
            Role::Flushes => Some(false),
            Role::MakesWriter => {
                // A writer for stdout points to its sink's `write`, and so overtakes any other.
                if Self::new(self.program, self.is_shared).settle(symbol, true).is_ok() {
                    elsewhere.extend(argument);
                }
                self.enter(symbol, is_held)?
            }
            Role::HoldsNothing => Some(is_held),
            Role::Fails => None,
            Role::Harms(_) | Role::Other => self.enter(symbol, is_held)?,
        };
        Ok(if argument.is_some() { after } else { after.max(Some(is_held)) })
    }

    fn role(&self, &Function { name, line, .. }: &Function) -> Role {
        // A name such as `<Main::Type as Trait>::method::<u8>` or `Main::function::<u8>`.
        let path = name.split("::<").next().unwrap_or(name);
        let (owner, function) = path.rsplit_once("::").unwrap_or_default();
        if line.is_some_and(self.is_shared) && !name.ends_with('}') {
            return match (owner.ends_with("::Writer>"), function) {
                (true, "new") => Role::MakesWriter,
                (true, "flush") => Role::Flushes,
                (true, _) => Role::Holds,
                (_, "interact" | "run_on") => Role::HoldsNothing,
                _ => Role::Other,
            };
        }
        let dropped = name.strip_prefix("core::ptr::drop_in_place::<Main::shared::");
        let is_stdout = owner.trim_start_matches(['<', '&']).starts_with("std::io::stdio::Stdout");
        match (owner, function) {
            ("std::process", "exit") => Role::Harms(Harm::Loses),
            ("std::io::stdio", "_print") => Role::Harms(Harm::Overtakes),
            _ if is_stdout && function.starts_with("write") => Role::Harms(Harm::Overtakes),
            (_, "from_residual") if owner.starts_with("<core::result::Result<") => Role::Fails,
            _ if dropped.is_some_and(|it| it.ends_with("Writer>") && !it.contains('<')) => {
                Role::Flushes
            }
            _ => Role::Other,
        }
    }
}
