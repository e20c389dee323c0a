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

pub use crate::literal::{Boolean, Literal, Text};
use crate::{quick::Buffer, reader::is_blank, *};
use std::{ops::RangeInclusive, sync::Once};

/// The punctuation that ends a token.
pub(crate) const STOPS: &str = ",[]{}=";

/// Reads the arguments of a function in order.
pub struct Arguments<'r, 'a> {
    input: &'r mut Reader<'a>,
    names: &'r [&'r str],
    taken: usize,
}

impl<'r, 'a> Arguments<'r, 'a> {
    /// Expects one argument for each of `names`, which labels and errors go by. O(1).
    ///
    /// The first call asks x86-64 Linux to back the heap with huge pages, which may add 2 MiB.
    pub fn new(input: &'r mut Reader<'a>, names: &'r [&'r str]) -> Self {
        static ONCE: Once = Once::new();
        ONCE.call_once(pages::prefer_huge);
        Self { input, names, taken: 0 }
    }

    /// Reads the next argument; after the last, it calls [`Reader::finish`]. O(length).
    ///
    /// # Panics
    /// If there is no name left for it.
    pub fn take<S: Shape>(&mut self, shape: S) -> Result<S::Value> {
        let (input, name) = (&mut *self.input, self.names[self.taken]);
        if self.taken > 0 {
            eat(input, ',')?;
        }
        if input.skip(is_blank)?.is_some_and(char::is_alphabetic) && !S::IS_WORD {
            let label = input.token(STOPS)?;
            if label != name {
                let order = self.names.join(", ");
                return Err(input.error(&format!("{name} (the order is {order})"), &label));
            }
            eat(input, '=')?;
        }
        let value = shape.parse(input, name)?;
        self.taken += 1;
        if self.taken == self.names.len() {
            if input.skip(|c| c != '\n' && is_blank(c))? == Some(',') {
                input.at += 1;
            }
            input.finish()?;
        }
        Ok(value)
    }
}

/// What an argument looks like. For use as a bound, not for implementing.
///
/// | Shape | Reads | As |
/// |---|---|---|
/// | `-5..=5` | an integer in that range | `T` |
/// | `[1..=n, 1..=n]` | a list of exactly these integers | `[T; N]` |
/// | [`Boolean`] | `true` or `false` | `bool` |
/// | [`Text`] | a quoted string | `String` |
/// | [`List`] | a list of any one shape | `Vec<_>` |
pub trait Shape {
    /// What is read.
    type Value;

    /// Whether the value is a word, so that the shape must tell it from a label itself.
    #[doc(hidden)]
    const IS_WORD: bool = false;

    /// Reads any form of the value, or says what is wrong with it.
    #[doc(hidden)]
    fn parse(&self, input: &mut Reader, name: &str) -> Result<Self::Value>;

    /// Takes the common form from buffered bytes, or declines. The caller checks what follows.
    #[doc(hidden)]
    fn quick(&self, _bytes: &Buffer, _at: &mut u16) -> Option<Self::Value> {
        None
    }
}

impl<T: Integer> Shape for RangeInclusive<T> {
    type Value = T;

    fn parse(&self, input: &mut Reader, name: &str) -> Result<T> {
        input.slow_int(name, self.clone(), STOPS)
    }

    #[inline(always)]
    fn quick(&self, bytes: &Buffer, at: &mut u16) -> Option<T> {
        quick::int(bytes, at).filter(|value| (*self.start()..=*self.end()).contains(value))
    }
}

impl<T: Integer, const N: usize> Shape for [RangeInclusive<T>; N] {
    type Value = [T; N];

    fn parse(&self, input: &mut Reader, name: &str) -> Result<[T; N]> {
        let mut values = [*self[0].start(); N];
        let close = open(input, name)?;
        for (i, range) in self.iter().enumerate() {
            if input.skip(is_blank)? == Some(close) {
                break;
            }
            values[i] = range.parse(input, name)?;
            separate(input, name, close)?;
            if i + 1 == N && eat(input, close)? {
                return Ok(values);
            }
        }
        Err(input.unexpected(&format!("exactly {N} values in this list of {name}"), STOPS))
    }

    #[inline(always)]
    fn quick(&self, bytes: &Buffer, at: &mut u16) -> Option<[T; N]> {
        let mut values = [*self[0].start(); N];
        let open = quick::peek(bytes, at);
        (open | 32 == b'{').then(|| *at += 1)?;
        for (i, value) in values.iter_mut().enumerate() {
            *value = self[i].quick(bytes, at)?;
            // In ASCII, each closing bracket stands two after its opening one.
            quick_eat(bytes, at, if i + 1 < N { b',' } else { open + 2 })?;
        }
        Some(values)
    }
}

/// `List(item, limit)` is a list of up to `limit` values of the shape `item`. It may be empty.
pub struct List<S>(pub S, pub usize);

impl<S: Shape> Shape for List<S> {
    type Value = Vec<S::Value>;

    fn parse(&self, input: &mut Reader, name: &str) -> Result<Self::Value> {
        let List(item, limit) = self;
        let mut values = vec![];
        let close = open(input, name)?;
        loop {
            let (bytes, mut at) = (&*input.bytes, input.at as _);
            while values.len() < *limit {
                let Some(value) = item.quick(bytes, &mut at) else { break };
                let Some(()) = quick_eat(bytes, &mut at, b',') else { break };
                values.push(value);
                input.at = at as _;
            }
            if eat(input, close)? {
                return Ok(values);
            }
            if values.len() == *limit {
                return Err(input.unexpected(&format!("at most {limit} items in {name}"), STOPS));
            }
            values.push(item.parse(input, name)?);
            separate(input, name, close)?;
        }
    }
}

/// Takes an opening bracket, and returns its closing one.
fn open(input: &mut Reader, name: &str) -> Result<char> {
    match &*input.token(STOPS)? {
        "[" => Ok(']'),
        "{" => Ok('}'),
        token => Err(input.error(&format!("\"[\" to open a list of {name}"), token)),
    }
}

/// Takes the comma after an item, unless the list closes there.
fn separate(input: &mut Reader, name: &str, close: char) -> Result {
    if input.skip(is_blank)? == Some(close) || eat(input, ',')? {
        return Ok(());
    }
    Err(input.unexpected(&format!("\",\" or \"{close}\" in {name}"), STOPS))
}

/// Takes `symbol` if it is next.
pub(crate) fn eat(input: &mut Reader, symbol: char) -> Result<bool> {
    let found = input.skip(is_blank)? == Some(symbol);
    input.at += found as usize;
    Ok(found)
}

#[inline(always)]
fn quick_eat(bytes: &Buffer, at: &mut u16, symbol: u8) -> Option<()> {
    (bytes[*at as usize] == symbol || quick::peek(bytes, at) == symbol).then(|| *at += 1)
}
