//! Checked input and buffered output.

mod digits;
mod entry;
mod fallback;
mod print;
mod readable;
mod reader;
mod stack;
mod strings;
mod sums;
mod text;
mod tokens;
mod values;
mod writer;

pub use crate::integer::Integer;
pub(crate) use digits::leading_integer;
pub use entry::{interact, run, run_on, run_on_files};
pub use fallback::{Or, OrPrint};
pub use print::{Print, Several, Single};
pub use readable::Readable;
pub use reader::Reader;
pub use stack::with_stack;
pub use strings::{DIGITS, LETTERS, LOWERCASE, UPPERCASE};
pub(crate) use values::MOST_UNREAD_BYTES;
pub use writer::Writer;

/// Any failure, with a one-line message. `?` converts other errors and strings into it.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// What a solution and everything that can fail in this crate return.
pub type Result<T = ()> = std::result::Result<T, Error>;
