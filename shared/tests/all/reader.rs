use crate::common::{read, Typed};
use shared::{Integer, Random, Reader, Result};
use std::io::{self, Read};

fn pair(input: &mut Reader) -> Result<(u32, u32)> {
    let pair = (input.int("N", 0..=100_000)?, input.int("K", 0..=100_000)?);
    input.finish().map(|()| pair)
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    for input in [
        "5 17",
        "5 17\r\n",
        "\u{feff}5 17\n",
        "\n\n  5\t \r\n\r\n17  \n\n\n          ",
        "+5 +017\n          ",
        "0000000000000000000000000005 000000000000000017          ",
        "5\u{a0}17\u{3000}\n",
        "5 17\r\n\x1a",
        "5\x0017\x1a\0\0          ",
    ] {
        assert_eq!(read(input, pair), Ok((5, 17)), "{input:?}");
    }
}

#[test]
fn errors_give_the_place_the_expectation_and_the_finding() {
    let (n, k) = ("N (u32 in 0..=100000)", "K (u32 in 0..=100000)");
    for (input, place, expected, found) in [
        ("", "1, column 1", n, "the end of the input"),
        ("5\n", "2, column 1", k, "the end of the input"),
        ("\u{feff}abc 1", "1, column 1", n, "\"abc\""),
        ("5 1.5          ", "1, column 3", k, "\"1.5\""),
        ("\r\n\n 5 100,000          ", "3, column 4", k, "\"100,000\""),
        ("5\u{a0}열일곱", "1, column 3", k, "\"열일곱\""),
        ("100001 1          ", "1, column 1", n, "\"100001\""),
        ("-1 1          ", "1, column 1", n, "\"-1\""),
        ("18446744073709551621 1          ", "1, column 1", n, "\"18446744073709551621\""),
        ("5 17\x7f          ", "1, column 3", k, "\"17\\u{7f}\""),
        ("5 \u{fffd}7", "1, column 3", k, "\"\u{fffd}7\""),
        ("5 17 3\n", "1, column 6", "the end of the input", "\"3\""),
    ] {
        let message = format!("line {place}: expected {expected}, found {found}");
        assert_eq!(read(input, pair), Err(message));
    }
    let utf16 = read(b"\xff\xfe5\0 \x001\0", pair).unwrap_err();
    assert_eq!(utf16, "line 1, column 1: expected UTF-8, found \"\u{fffd}\"");
}

#[test]
fn a_surplus_line_that_has_arrived_is_an_error() {
    let error = pair(&mut Reader::new(&b"5 17\n\n 3\n"[..])).unwrap_err();
    assert_eq!(error.to_string(), "line 3, column 2: expected the end of the input, found \"3\"");
}

#[test]
fn positions_survive_many_buffers() {
    let text = "12 345\n".repeat(50_000) + &"6\u{a0}".repeat(70_000) + "x";
    let mut input = Reader::new(text.as_bytes());
    let error = std::iter::repeat_with(|| input.int::<u16>("A", ..)).find_map(Result::err).unwrap();
    let message = "line 50001, column 140001: expected A (u16), found \"x\"";
    assert_eq!(error.to_string(), message);
}

#[test]
fn a_typed_line_is_enough() {
    assert_eq!(pair(&mut Reader::new(Typed(b"5 17\n"))).unwrap(), (5, 17));
}

#[test]
fn an_interrupted_read_is_tried_again() {
    struct Nervous(&'static [u8], bool);
    impl Read for Nervous {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.1 = !self.1;
            if self.1 {
                Err(io::ErrorKind::Interrupted.into())
            } else {
                self.0.read(&mut buffer[..1])
            }
        }
    }
    assert_eq!(pair(&mut Reader::new(Nervous(b"5 17\n", false))).unwrap(), (5, 17));
}

fn agrees_with_std<T: Integer>(tokens: &[String]) {
    for token in tokens {
        // The first value fills the buffer, so the second meets the quick path.
        let text = format!("0 {token}\n                ");
        let mut input = Reader::new(text.as_bytes());
        input.int("zero", 0..=0).unwrap();
        let name = std::any::type_name::<T>();
        assert_eq!(input.int::<T>("A", ..).ok(), token.parse().ok(), "{token:?} as {name}");
    }
}

#[test]
fn random_tokens_parse_as_in_std() {
    let mut random = Random::new(1);
    let mut tokens = vec!["-0".to_owned(), "-".to_owned(), "+".to_owned(), u128::MAX.to_string()];
    for bits in [7, 8, 15, 16, 31, 32, 63, 64, 127] {
        for edge in [(1u128 << bits) - 1, 1 << bits, (1 << bits) + 1] {
            tokens.extend([format!("{edge}"), format!("-{edge}")]);
        }
    }
    for _ in 0..5000 {
        let mut token = ["", "", "-", "+"][random.int(0..=3)].to_owned();
        for _ in 0..=random.int(0..=40) >> random.int(0..=2) {
            let odd = ['/', ':', '-', '.', 'a', '?', '\u{7f}', 'é'][random.int(0..=7)];
            token.push(if random.int(0..=50) == 0 { odd } else { random.int(b'0'..=b'9') as char });
        }
        tokens.push(token);
    }
    macro_rules! each {
        ($($int:ty)*) => { $(agrees_with_std::<$int>(&tokens);)* };
    }
    each!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}
