use shared::{Reader, Result};
use std::fmt::Debug;
use std::io::{self, Read};

/// Hands out one piece for each read.
struct Pieces<'a>(Vec<&'a [u8]>);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.retain(|piece| !piece.is_empty());
        self.0.first_mut().map_or(Ok(0), |piece| piece.read(buffer))
    }
}

/// Reads `input` whole, a byte at a time, and split at every offset. All must agree.
pub fn read<T: PartialEq + Debug>(
    input: impl AsRef<[u8]>,
    parse: impl Fn(&mut Reader) -> Result<T>,
) -> std::result::Result<T, String> {
    let input = input.as_ref();
    let attempt = |pieces| parse(&mut Reader::new(Pieces(pieces))).map_err(|e| e.to_string());
    let whole = attempt(vec![input]);
    assert_eq!(attempt(input.chunks(1).collect()), whole, "a byte at a time");
    for offset in 0..input.len() {
        assert_eq!(attempt(vec![&input[..offset], &input[offset..]]), whole, "split at {offset}");
    }
    whole
}

/// Fails the test on a read that a terminal would block on.
pub struct Typed<'a>(pub &'a [u8]);

impl Read for Typed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.0.is_empty(), "waited for more input");
        self.0.read(buffer)
    }
}
