//! Argument lists, the input of problems that are functions, as on Programmers.
//!
//! Each argument is read by its [`Shape`]:
//!
//! ```
//! use shared::arguments::{Arguments, List};
//!
//! let mut input = shared::Reader::new(&b"3, roads = [[1, 2], [2, 3]]"[..]);
//! let mut arguments = Arguments::new(&mut input, &["n", "roads"]);
//! let n = arguments.take(1..=100)?;
//! let roads = arguments.take(List([1..=n, 1..=n], 1000))?;
//! assert_eq!(roads, [[1, 2], [2, 3]]);
//! # shared::Result::Ok(())
//! ```
//!
//! Commas or white space separate arguments, and each may carry its name as a label. Lists take
//! `[]` or `{}`, any white space, and a trailing comma.

mod lists;
mod literal;
mod scalars;
mod shape;

pub use lists::{AtLeast, List};
pub use literal::Literal;
pub use scalars::{Boolean, Real, Text};
pub use shape::Shape;

use crate::io::{Reader, Result};
use shape::{take_symbol, PUNCTUATION};
use std::fmt;

/// Reads the arguments of a function in order.
pub struct Arguments<'r, 'a> {
    input: &'r mut Reader<'a>,
    names: &'r [&'r str],
    taken: usize,
}

impl<'r, 'a> Arguments<'r, 'a> {
    /// Expects one argument for each of `names`, which labels and errors go by. O(1).
    pub fn new(input: &'r mut Reader<'a>, names: &'r [&'r str]) -> Self {
        Self { input, names, taken: 0 }
    }

    /// Reads the next argument; after the last, it calls [`Reader::finish`]. O(length).
    ///
    /// # Panics
    /// If there is no name left for it.
    pub fn take<S: Shape>(&mut self, shape: S) -> Result<S::Value> {
        let name = *self.names.get(self.taken).expect("there are more arguments than names");
        describe!(self.input, Want::Argument);
        if self.taken > 0 {
            take_symbol(self.input, b',')?;
        }
        if !S::IS_WORD {
            self.pass_label(name)?;
        }
        let value = shape.parse_fully(self.input, name)?;
        self.taken += 1;
        if self.taken == self.names.len() {
            self.input.skip_blanks(Some(b'\n'))?;
            self.input.take_if(|byte| byte == b',')?;
            self.input.finish()?;
        }
        Ok(value)
    }

    fn pass_label(&mut self, name: &str) -> Result {
        if self
            .input
            .skip_blanks(None)?
            .is_some_and(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
        {
            let label = self.input.token(PUNCTUATION)?;
            if label != name.as_bytes() {
                let expected = format!("{name} (the order is {})", self.names.join(", "));
                return Err(self.input.error(&expected, &label));
            }
            take_symbol(self.input, b'=')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Arguments<'_, '_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (taken, left) = self.names.split_at(self.taken);
        formatter.debug_struct("Arguments").field("taken", &taken).field("left", &left).finish()
    }
}
