//! Follows every path through a program, and knows one thing on the way: what may hold output.
//!
//! Two of a kind are not told apart, except a writer that a function makes for another stream than stdout.
//! What is called through a pointer counts as called where that pointer is made.

use super::calls::{Function, Program, Use};
use std::collections::{HashMap, HashSet};

/// How the names of these types start, also with `StdoutLock`.
const STDOUT: &str = "std::io::stdio::Stdout";
const BUF_WRITER: &str = "std::io::buffered::bufwriter::BufWriter<std::io::stdio::Stdout";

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

/// What holds output that stdout has yet to get.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Held {
    Nothing,
    ByBufWriter,
    ByWriter,
}

/// What a function means for held output.
#[derive(PartialEq)]
enum Role {
    Harms(Harm),
    MakesWriter,
    Holds(Held),
    Flushes(Held),
    /// Its writer sends each write at once, or writes to memory.
    HoldsNothing,
    /// `?` returns an error.
    Fails,
    Other,
}

/// What may be held after a step, or `None` if the program does not get past it. Where returns meet,
/// the greater one counts.
type After = Option<Held>;

/// How a function can return.
#[derive(Clone, Copy, Default, PartialEq)]
struct Returns {
    usually: After,
    by_error: After,
}

impl Returns {
    /// A caller goes on from the usual return, and is taken to pass an error on. But an error is the
    /// expected end of a function that has no other, such as one that reads until the input ends.
    fn after(self) -> After {
        self.usually.or(self.by_error)
    }
}

/// `is_shared` says whether a line of the submission belongs to `shared`.
pub fn first_fault(program: &Program, is_shared: &dyn Fn(usize) -> bool) -> Option<Fault> {
    let (&main, _) = program.get_key_value("main")?;
    Flow::new(program, is_shared).settle(main, Held::Nothing).err()
}

struct Flow<'a> {
    program: &'a Program<'a>,
    is_shared: &'a dyn Fn(usize) -> bool,
    /// What is known so far of each function, by what is held when it is entered.
    known: HashMap<(&'a str, Held), Returns>,
    entered: HashSet<(&'a str, Held)>,
}

impl<'a> Flow<'a> {
    fn new(program: &'a Program<'a>, is_shared: &'a dyn Fn(usize) -> bool) -> Self {
        Self { program, is_shared, known: HashMap::new(), entered: HashSet::new() }
    }

    /// A recursive call goes by what the round before has found, until a round finds no more.
    fn settle(mut self, symbol: &'a str, held: Held) -> Result<(), Fault> {
        loop {
            let before = self.known.clone();
            self.entered.clear();
            self.enter(symbol, held)?;
            if self.known == before {
                return Ok(());
            }
        }
    }

    fn enter(&mut self, symbol: &'a str, held: Held) -> Result<After, Fault> {
        let blocks = &self.program[symbol].blocks;
        if blocks.is_empty() {
            return Ok(Some(held));
        }
        let mut returns = self.known.get(&(symbol, held)).copied().unwrap_or_default();
        if !self.entered.insert((symbol, held)) {
            return Ok(returns.after());
        }
        let by_label: HashMap<_, _> = blocks.iter().map(|block| (block.label, block)).collect();
        let (mut open, mut seen) = (vec![(blocks[0].label, held)], HashSet::new());
        let mut elsewhere = HashSet::new();
        while let Some((label, held)) = open.pop() {
            let Some(block) = by_label.get(label).filter(|_| seen.insert((label, held))) else {
                continue;
            };
            let mut state = Some(held);
            for used in &block.uses {
                let Some(held) = state else { break };
                if self.program.get(used.symbol).is_some_and(|it| self.role(it) == Role::Fails) {
                    returns.by_error = returns.by_error.max(state);
                }
                state = self.step(used, held, &mut elsewhere).map_err(|mut fault| {
                    fault.trace.extend(used.line);
                    fault
                })?;
            }
            returns.usually = returns.usually.max(state.filter(|_| block.returns));
            open.extend(block.next.iter().filter_map(|&label| Some((label, state?))));
        }
        self.known.insert((symbol, held), returns);
        Ok(returns.after())
    }

    /// `elsewhere` has the present function's own writers for other streams.
    fn step(
        &mut self,
        &Use { symbol, argument, .. }: &Use<'a>,
        held: Held,
        elsewhere: &mut HashSet<&'a str>,
    ) -> Result<After, Fault> {
        let Some(function) = self.program.get(symbol) else { return Ok(Some(held)) };
        let is_elsewhere = argument.is_some_and(|writer| elsewhere.contains(writer));
        let is_failure = argument.is_some_and(|status| status.parse().is_ok_and(|it: i32| it != 0));
        let fault = |harm| Err(Fault { harm, trace: Vec::new() });
        let after = match self.role(function) {
            Role::Harms(Harm::Loses) if is_failure => None,
            Role::Harms(harm) if held != Held::Nothing => return fault(harm),
            Role::Holds(_) | Role::Flushes(_) if is_elsewhere => Some(held),
            Role::Holds(by) if held != Held::Nothing && held != by => {
                return fault(Harm::Overtakes)
            }
            // Behind `dyn Write`, its flush could not be seen either.
            Role::Holds(Held::ByBufWriter) if argument.is_none() => Some(held),
            Role::Holds(Held::ByWriter) => {
                self.enter(symbol, Held::ByWriter).map(|_| Some(Held::ByWriter))?
            }
            Role::Holds(by) => Some(by),
            Role::Flushes(by) => Some(if held == by { Held::Nothing } else { held }),
            Role::MakesWriter => {
                // A writer for stdout points to its sink's `write`, and so overtakes any other.
                let is_stdout =
                    Self::new(self.program, self.is_shared).settle(symbol, Held::ByWriter).is_err();
                if is_stdout && held != Held::Nothing {
                    return fault(Harm::Overtakes);
                }
                elsewhere.extend(argument.filter(|_| !is_stdout));
                Some(held)
            }
            Role::HoldsNothing => Some(held),
            Role::Fails => None,
            Role::Harms(_) | Role::Other => self.enter(symbol, held)?,
        };
        Ok(if argument.is_some() { after } else { after.max(Some(held)) })
    }

    fn role(&self, &Function { name, line, .. }: &Function) -> Role {
        // A name such as `<Main::Type as Trait>::method::<u8>` or `Main::function::<u8>`.
        let path = name.split("::<").next().unwrap_or(name);
        let (owner, function) = path.rsplit_once("::").unwrap_or_default();
        if line.is_some_and(self.is_shared) && !name.ends_with('}') {
            return match (owner.ends_with("::Writer>"), function) {
                (true, "new") => Role::MakesWriter,
                (true, "flush") => Role::Flushes(Held::ByWriter),
                (true, _) => Role::Holds(Held::ByWriter),
                (_, "interact" | "run_on") => Role::HoldsNothing,
                _ => Role::Other,
            };
        }
        let dropped = name.strip_prefix("core::ptr::drop_in_place::<").unwrap_or_default();
        let is_writer = |it: &str| it.starts_with("Main::shared::") && it.ends_with("::Writer>");
        let (owner_type, writes) =
            (owner.trim_start_matches(['<', '&']), function.starts_with("write"));
        match (owner, function) {
            ("std::process", "exit") => Role::Harms(Harm::Loses),
            ("std::io::stdio", "_print") => Role::Harms(Harm::Overtakes),
            (_, "from_residual") if owner_type.starts_with("core::result::Result<") => Role::Fails,
            (_, "flush" | "into_inner") if owner_type.starts_with(BUF_WRITER) => {
                Role::Flushes(Held::ByBufWriter)
            }
            _ if writes && owner_type.starts_with(BUF_WRITER) => Role::Holds(Held::ByBufWriter),
            _ if writes && owner_type.starts_with(STDOUT) => Role::Harms(Harm::Overtakes),
            _ if dropped.starts_with(BUF_WRITER) => Role::Flushes(Held::ByBufWriter),
            _ if is_writer(dropped) && !dropped.contains('<') => Role::Flushes(Held::ByWriter),
            _ => Role::Other,
        }
    }
}
