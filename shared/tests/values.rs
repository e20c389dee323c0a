mod common;

use common::{read, Typed};
use shared::grid::Grid;
use shared::Reader;

#[test]
fn each_kind_of_value() {
    let text =
        "\u{feff}3 -1.5e1 숨바꼭질\r\nab+- 7 x 1 2\n3 4 the rest \r\n\r\n  indented\n5 6 7\n\n";
    let values = read(text, |input| {
        let words = (input.index("i", 3)?, input.float("x", ..0.0)?, input.word("S")?);
        let bytes =
            (input.list(4, |input| input.byte("c", b"ab+-"))?, input.value::<(u128, String)>("t")?);
        let matrix = input.matrix(2, 2, |input| input.int("a", 1..=4))?;
        let lines = input.list(3, |input| input.line("L"))?;
        Ok((
            words,
            bytes,
            matrix,
            lines.join("|"),
            input.until_end(|input| input.value::<i8>("b"))?,
        ))
    });
    let words = (2, -15.0, "숨바꼭질".to_owned());
    let bytes = (b"ab+-".to_vec(), (7, "x".to_owned()));
    assert_eq!(
        values,
        Ok((
            words,
            bytes,
            vec![vec![1, 2], vec![3, 4]],
            "the rest ||  indented".to_owned(),
            vec![5, 6, 7]
        ))
    );
}

#[test]
fn lines_are_those_of_std() {
    for text in ["", "\n", "a", "a\n", "\n\na b\r\n\r\n \n\0é\n\n", " a\n\nb"] {
        let expected: Vec<String> = text.lines().map(str::to_owned).collect();
        assert_eq!(read(text, |input| input.lines("L")), Ok(expected.clone()), "{text:?}");
        assert_eq!(read(format!("\u{feff}{text}"), |input| input.lines("L")), Ok(expected));
    }
    let mut typed = Reader::new(Typed(b"a b\n"));
    assert_eq!(typed.line("L").unwrap(), "a b");
    typed.finish().unwrap();
}

#[test]
fn bad_values_are_named() {
    let fails = |text: &str, parse: fn(&mut Reader) -> shared::Result, message: &str| {
        assert_eq!(read(text, parse), Err(format!("line {message}")));
    };
    for token in ["nan", "inf", "1,5", "1e999"] {
        let message = format!("1, column 1: expected x (f64 in ..), found {token:?}");
        fails(token, |input| input.float("x", ..).map(drop), &message);
    }
    fails(
        "0",
        |input| input.index("u", 3).map(drop),
        "1, column 1: expected u (usize in 1..=3), found \"0\"",
    );
    fails(
        " *",
        |input| input.byte("c", b"+").map(drop),
        "1, column 2: expected c (one of \"+\"), found \"*\"",
    );
    fails(
        "",
        |input| input.line("L").map(drop),
        "1, column 1: expected L (a line), found the end of the input",
    );
    let grid = |input: &mut Reader| input.byte_grid("G", 2, 3, b"01").map(drop);
    fails("010\n01", grid, "2, column 1: expected a row of G (3 of \"01\"), found \"01\"");
    fails("010\n0101", grid, "2, column 1: expected a row of G (3 of \"01\"), found \"0101\"");
    fails("010\n02é", grid, "2, column 2: expected a row of G (3 of \"01\"), found \"2é\"");
    assert!(Grid::from_rows(vec![vec![1], vec![]]).is_err());
}

#[test]
fn long_words_are_read_and_endless_ones_refused() {
    let word = "aé".repeat(100_000);
    assert_eq!(Reader::new(word.as_bytes()).bytes("S").unwrap(), word.as_bytes());
    let endless = || Reader::new(std::io::repeat(b'1'));
    let errors = [
        endless().word("S").map(drop),
        endless().line("S").map(drop),
        endless().float("x", ..).map(drop),
    ];
    assert!(errors.into_iter().all(|error| error.unwrap_err().to_string().len() < 100));
    assert!(Reader::new(&b"1"[..]).list(usize::MAX, |input| input.int("a", 0..=1)).is_err());
}
