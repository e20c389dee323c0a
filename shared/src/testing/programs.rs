//! The `main` of the programs that help to test a solution.

use super::random::Random;
use crate::io::{run, Error, Reader, Result, Writer};
use std::convert::TryFrom;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::exit;

const TESTLIB_WRONG: i32 = 1;
const OWN_FAILURE: i32 = 3;
const ICPC_ACCEPTED: i32 = 42;
const ICPC_WRONG: i32 = 43;

/// Runs a generator for `just stress`, which passes a seed and a size as the arguments.
///
/// The size is at least 1. `generator` must write one valid input, and depend on nothing else.
///
/// ```no_run
/// shared::generate(|random, size, output| writeln!(output, "{}", random.int(0..=size)));
/// ```
pub fn generate(generator: impl FnOnce(&mut Random, usize, &mut Writer) -> Result + Send) {
    let numbers: Vec<_> = std::env::args().skip(1).map(|argument| argument.parse()).collect();
    run(|_, output| match numbers[..] {
        [Ok(seed), Ok(size @ 1..)] => {
            generator(&mut Random::new(seed), usize::try_from(size)?, output)
        }
        _ => Err("expected two arguments: a seed, and a size of at least 1".into()),
    });
}

/// Runs a checker, for a problem where many answers are right.
///
/// `judge` gets the case's input, the solution's output and the stored answer. An error rejects
/// the output with its message, and so does any of the output that is left unread. After a
/// rejection it judges the stored answer too, and adds a note if that fails as well.
///
/// ```no_run
/// shared::check(|input, output, _answer| {
///     let n = input.int("N", 4..=1000)?;
///     let divisor = output.int("a divisor", 2..n)?;
///     if n % divisor == 0 { Ok(()) } else { Err(format!("{divisor} does not divide {n}").into()) }
/// });
/// ```
pub fn check(mut judge: impl FnMut(&mut Reader, &mut Reader, &mut Reader) -> Result) {
    let call = Call::from_arguments();
    let mut verdict = |output: &mut Reader| {
        judge(&mut open(&call.input), output, &mut open(&call.answer))?;
        if output.has_more()? {
            return Err(output.unexpected("the end of the output", b""));
        }
        Ok(())
    };
    let mut output = if call.is_icpc { Reader::new(io::stdin()) } else { open(&call.other) };
    let result = verdict(&mut output).map_err(|error: Error| match verdict(&mut open(&call.answer)) {
        Ok(()) => error,
        Err(_) => format!("{error}\nnote: it rejects the stored answer too, so suspect the case or the checker").into(),
    });
    call.end(result);
}

/// Runs an interactor, the judge's side of an interactive problem.
///
/// `play` gets the case's input, what the solution writes, and a writer to the solution, which
/// sends each write at once. An error rejects the solution with its message.
///
/// ```no_run
/// shared::interactor(|case, solution, reply| {
///     let n = case.int("N", 1..=1000)?;
///     reply.println(n)?;
///     if solution.int("the double", 1..=2000)? == 2 * n { Ok(()) } else { Err("wrong".into()) }
/// });
/// ```
pub fn interactor(play: impl FnOnce(&mut Reader, &mut Reader, &mut Writer) -> Result) {
    let (call, mut reply) = (Call::from_arguments(), Writer::new(io::stdout()));
    reply.limit = 0;
    call.end(play(&mut open(&call.input), &mut Reader::new(io::stdin()), &mut reply));
}

/// The arguments of a checker or an interactor, under testlib's protocol or ICPC's.
struct Call {
    input: PathBuf,
    answer: PathBuf,
    /// The output under testlib, and the feedback folder under ICPC.
    other: PathBuf,
    is_icpc: bool,
}

impl Call {
    fn from_arguments() -> Self {
        let paths: Vec<PathBuf> = std::env::args_os().skip(1).take(3).map(PathBuf::from).collect();
        let Ok([input, second, third]) = <[PathBuf; 3]>::try_from(paths) else {
            fail("expected <input> <output> <answer>, or <input> <answer> <feedback folder>")
        };
        match third.is_dir() {
            true => Self { input, answer: second, other: third, is_icpc: true },
            false => Self { input, answer: third, other: second, is_icpc: false },
        }
    }

    /// Reports the ruling. Only an acceptance under testlib returns.
    fn end(&self, result: Result) {
        match (result, self.is_icpc) {
            (Ok(()), false) => {}
            (Ok(()), true) => exit(ICPC_ACCEPTED),
            (Err(error), false) => {
                eprintln!("{error}");
                exit(TESTLIB_WRONG)
            }
            (Err(error), true) => {
                match fs::write(self.other.join("judgemessage.txt"), format!("{error}\n")) {
                    Ok(()) => exit(ICPC_WRONG),
                    Err(failure) => fail(&failure.to_string()),
                }
            }
        }
    }
}

fn open(path: &Path) -> Reader<'static> {
    Reader::new(
        File::open(path).unwrap_or_else(|error| fail(&format!("{}: {error}", path.display()))),
    )
}

fn fail(message: &str) -> ! {
    eprintln!("error: {message}");
    exit(OWN_FAILURE)
}
