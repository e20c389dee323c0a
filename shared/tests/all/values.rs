use crate::common::{read, Typed};
use shared::grid::Grid;
use shared::{run_on, Reader};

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
        let message = format!("1, column 1: expected x (f64), found {token:?}");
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

#[test]
fn bytes_need_not_be_text_and_the_replacement_character_is() {
    assert_eq!(
        read(b"a\xe9b \xff\n", |input| input.list(2, |input| input.bytes("S"))),
        Ok(vec![b"a\xe9b".to_vec(), vec![0xff]])
    );
    assert_eq!(Reader::new(Typed(b"a\xe9\n")).bytes("S").unwrap(), b"a\xe9");
    assert_eq!(read("a\u{fffd}b", |input| input.word("S")).unwrap(), "a\u{fffd}b");
    assert_eq!(read("\u{fffd} \u{fffd}\n", |input| input.line("S")).unwrap(), "\u{fffd} \u{fffd}");
    let message = "line 1, column 3: expected UTF-8, found \"\u{fffd}\"";
    assert_eq!(read(b" a\xe9b", |input| input.word("S")).unwrap_err(), message);
    assert_eq!(read(b" a\xe9b", |input| input.line("S")).unwrap_err(), message);
}

#[test]
fn a_mark_at_the_end_of_the_file_is_no_value_and_no_line() {
    for text in ["a\r\nb\r\n\x1a", "a\nb\x1a", "a\nb\n\0\0"] {
        assert_eq!(read(text, |input| input.lines("L")).unwrap(), ["a", "b"]);
        assert_eq!(
            read(text, |input| input.until_end(|input| input.word("S"))).unwrap(),
            ["a", "b"]
        );
    }
}

#[test]
fn rows_that_allow_the_space_are_lines_and_get_their_spaces_back() {
    let parse = |input: &mut Reader| {
        let rows = input.int("R", 1..=9)?;
        input.byte_grid("G", rows, 3, b" #")
    };
    let expected = Grid::from_rows([b" # ", b"   ", b"# #", b"   "].map(Vec::from).into()).unwrap();
    for text in ["4\n # \n   \n# #\n   \n", "4 \r\n #\r\n\r\n# #  \r\n\r\n", "4\n\u{a0}#\n\n# #"] {
        assert_eq!(read(text, parse).as_ref(), Ok(&expected), "{text:?}");
    }
    for (text, found) in
        [("1\n#  #", "\"#  #\""), ("1\n #.", "\".\""), ("3\n#\n", "the end of the input")]
    {
        assert!(read(text, parse).unwrap_err().ends_with(found), "{text:?}");
    }
}

#[test]
fn structures_are_checked_as_they_are_read() {
    assert_eq!(read("1 2\n2 2", |input| input.edges("e", 2, 1..=2)), Ok(vec![(1, 2), (2, 2)]));
    assert_eq!(
        read("0 1 -4", |input| input.weighted_edges("e", 1, 0..2, -9..0)),
        Ok(vec![(0, 1, -4)])
    );
    assert_eq!(
        read("3 1 7\n1 2 8", |input| input.weighted_tree("e", 1..=3, 7..=8)),
        Ok(vec![(3, 1, 7), (1, 2, 8)])
    );
    assert_eq!(read("0 -1 1", |input| input.permutation("p", -1..=1)), Ok(vec![0, -1, 1]));
    for (error, message) in [
        (
            read("1 3", |input| input.edges("a road", 1, 1..=2).map(drop)),
            "line 1, column 3: expected a road (i32 in 1..=2), found \"3\"",
        ),
        (
            read("1 2\n2 3\n3 1\n", |input| input.tree("the road", 1..=4).map(drop)),
            "line 3: the road 3 1 closes a cycle in a tree",
        ),
        (
            read("2 2", |input| input.tree("the road", 1..=2).map(drop)),
            "line 1: the road 2 2 closes a cycle in a tree",
        ),
        (read("2 1 2", |input| input.permutation("P", 1..=3).map(drop)), "line 1: P repeats 2"),
    ] {
        assert_eq!(error.unwrap_err(), message);
    }
}

#[test]
fn grids_are_made_mapped_and_printed() {
    let printed = run_on("ab\ncd\n\nef\ngh", |input, output| {
        let cube = input.byte_grid3("G", 2, 2, 2, b"abcdefgh")?;
        output.print_byte_grid(&cube.map(u8::to_ascii_uppercase))?;
        output.println_all(cube.cells_where(|&value| value == b'c' || value == b'f'), ",")?;
        let mut grid = Grid::new(2, 3, 1);
        grid[(1, 0)] = 5;
        output
            .print_grid(&grid.map_cells(|(row, column), value| value * (10 * row + column)), " ")?;
        output.print_grid(&Grid::new3(2, 1, 2, '.'), "")
    });
    assert_eq!(printed.unwrap(), "AB\nCD\nEF\nGH\n0 1 0,1 0 1\n0 1 2\n50 11 12\n..\n..\n");
}

/// Believing any of these counts would take more memory than there is.
#[test]
fn a_count_is_not_trusted_before_its_data() {
    let fails = |parse: fn(&mut Reader) -> shared::Result, message: &str| {
        let error = read("", parse).unwrap_err();
        assert!(error.contains(message), "{error}");
    };
    const HUGE: usize = 1_000_000_000_000_000_000;
    fails(|input| input.tree("e", 1..=i32::MAX).map(drop), "found the end of the input");
    fails(|input| input.permutation("P", 0..i32::MAX).map(drop), "found the end of the input");
    fails(|input| input.tree("e", 1..=HUGE).map(drop), "too many for e");
    fails(|input| input.weighted_tree("e", 0..=i32::MAX, 0..1).map(drop), "too many for e");
    fails(|input| input.permutation("P", 0..1u64 << 32).map(drop), "too many for P");
    fails(
        |input| input.list(HUGE, |input| Ok([input.int("a", 0..1i64)?; 20_000])).map(drop),
        "expected a",
    );
    fails(|input| input.matrix(HUGE, 0, |input| input.int("a", 0..1)).map(drop), "empty items");
    fails(|input| input.byte_grid("G", 1, HUGE, b" #").map(drop), "too large to fill");
    assert_eq!(
        read("", |input| input.matrix(2, 0, |input| input.int("a", 0..1))),
        Ok(vec![vec![]; 2])
    );
}

#[test]
fn lines_until_the_end_are_whole_however_they_are_asked_for() {
    for (text, expected) in [
        ("a\n\n  b\n", &["a", "", "  b"][..]),
        ("\u{feff} a\r\n\r\n\tb", &[" a", "", "\tb"]),
        ("a\n\n \n", &["a", "", " "]),
        ("a\n  ", &["a", "  "]),
        ("\n\n", &["", ""]),
    ] {
        assert_eq!(read(text, |input| input.lines("S")).unwrap(), expected);
        assert_eq!(read(text, |input| input.until_end(|input| input.line("S"))).unwrap(), expected);
    }
    let by_hand = read("a\n\n  b\n", |input| {
        let mut lines = Vec::new();
        while input.has_more()? {
            lines.push(input.line("S")?);
        }
        Ok(lines)
    });
    assert_eq!(by_hand.unwrap(), ["a", "", "  b"]);
    let record = |input: &mut shared::Reader| Ok((input.int("N", 0..9)?, input.line("S")?));
    assert_eq!(read("1\n a\n\n\n", |input| input.until_end(record)).unwrap(), [(1, " a".into())]);
}

#[test]
fn a_string_has_its_length_and_its_alphabet() {
    use shared::LOWERCASE;
    let word = |text| read(text, |input| input.string("S", 2..=3, LOWERCASE));
    assert_eq!(word("\u{feff} abc\r\n"), Ok("abc".into()));
    assert_eq!(
        word("abcd").unwrap_err(),
        r#"line 1, column 1: expected S (a length in 2..=3, not 4), found "abcd""#
    );
    assert!(word("\naB").unwrap_err().starts_with("line 2, column 2: expected S (only \"abc"));
    assert!(word("").unwrap_err().ends_with("found the end of the input"));
    let maybe_empty = read("0\r\n\r\nab b\n", |input| {
        input.int("N", 0..9)?;
        input.list(4, |input| input.byte_string("S", 0..=2, b"ab"))
    });
    assert_eq!(maybe_empty.unwrap(), [&b""[..], b"ab", b"b", b""]);
    assert!(read("a\n", |input| input.list(3, |input| input.string("S", 0..9, b"a"))).is_err());
    let line = read(" a\u{a0}b\r\n", |input| input.chars("S", 4..=4, b"ab "));
    assert_eq!(line.unwrap(), [' ', 'a', ' ', 'b']);
}
