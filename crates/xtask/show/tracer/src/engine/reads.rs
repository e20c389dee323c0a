//! Notes where in its input the solution reads grids and lists of edges.

use super::log::Log;
use crate::trace::{Event, Read};
use shared::hook::PropertyKind::{Acyclic, SimpleOneWay};
use shared::hook::{Input, Structure, Value, Want};
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// How many bytes the reader of the input has been given.
static GIVEN: AtomicUsize = AtomicUsize::new(0);

#[derive(Default)]
pub struct Reads {
    /// The address of that reader's buffer. Other readers are left alone.
    reader: usize,
    /// How many lists are open, since the start of one that is noted.
    depth: Option<usize>,
    /// How many items that one has.
    items: usize,
    /// The name of the latest read, if that was a row.
    row: Option<String>,
}

impl Reads {
    pub fn hear(&mut self, log: &mut Log, want: Want, input: Input) {
        let reader = std::ptr::from_ref(input.bytes) as usize;
        if let Want::Start = want {
            self.reader = reader;
            *input.source =
                Box::new(Counted(std::mem::replace(input.source, Box::new(io::empty()))));
        }
        if reader != self.reader {
            return;
        }
        let (at, row) =
            (GIVEN.load(Relaxed).saturating_sub(input.bytes.len() - *input.taken), self.row.take());
        let read = match (want, self.depth) {
            (Want::Value(name, Value::Row(columns, letters)), _) => {
                self.row = Some(name.to_owned());
                let (has_spaces, is_first) = (letters.contains(&b' '), row != self.row);
                return log.write(&Event::Read(at, Read::Row { columns, has_spaces, is_first }));
            }
            (Want::Grid(columns), None) => Read::Grid(columns),
            (Want::Structure(name, Structure::Edges(_, _, kinds)), None) => {
                let is_one_way = kinds.contains(&Acyclic) || kinds.contains(&SimpleOneWay);
                Read::Edges { name: name.to_owned(), is_one_way }
            }
            (Want::Structure(name, Structure::Tree(_)), None) => {
                Read::Edges { name: name.to_owned(), is_one_way: false }
            }
            (Want::ListEnd, Some(1)) => {
                self.depth = None;
                return log.write(&Event::ReadEnd(at, self.items));
            }
            (Want::ListEnd, Some(depth)) => return self.depth = depth.checked_sub(1),
            (Want::List(count), Some(depth)) => {
                self.items = if depth == 0 { count } else { self.items };
                return self.depth = Some(depth + 1);
            }
            _ => return,
        };
        self.depth = Some(0);
        log.write(&Event::Read(at, read));
    }
}

struct Counted<R>(R);

impl<R: io::Read> io::Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| _ = GIVEN.fetch_add(count, Relaxed))
    }
}
