use crate::common::{read, Typed};
use shared::arguments::{Arguments, Boolean, List, Real, Text};
use shared::{Reader, Result};

fn roads(input: &mut Reader) -> Result<(Vec<[u32; 2]>, Vec<u32>, u32)> {
    let mut arguments = Arguments::new(input, &["n", "roads", "sources", "destination"]);
    let n = arguments.take(1..=9)?;
    let roads = arguments.take(List([1..=n, 1..=n], 3))?;
    Ok((roads, arguments.take(List(1..=n, 3))?, arguments.take(1..=n)?))
}

#[test]
fn accepts_what_people_paste() {
    for input in [
        "3, [[1, 2], [2, 3]], [2, 3], 1",
        "3,[[1,2],[2,3]],[2,3],1,\n",
        "3\t[[1, 2], [2, 3]]\t[2, 3]\t1\r\n",
        "\u{feff}3\r\n[\r\n  [ 1 , 2 ] ,\r\n  [2,\n3,],\r\n]\r\n\r\n[2, 3,]\r\n1",
        "3, {{1, 2}, {2, 3}}, {2, 3}, 1",
        "n = 3, roads=[[+1, 02], [2, 3]]\nsources =\n[2, 3] destination = 1",
        "3,\u{a0}[[1,\u{a0}2],\u{a0}[2, 3]], [2, 3], 1",
    ] {
        assert_eq!(read(input, roads), Ok((vec![[1, 2], [2, 3]], vec![2, 3], 1)), "{input:?}");
    }
    assert_eq!(read("1, [], { }, 1", roads), Ok((vec![], vec![], 1)));
}

#[test]
fn refuses_the_rest_with_its_place() {
    for (input, column, message) in [
        ("3, [[1, 4], [2, 3]], [2], 1", 9, "roads (u32 in 1..=3), found \"4\""),
        ("3, [[1, 2.5], [2, 3]], [2], 1", 9, "roads (u32 in 1..=3), found \"2.5\""),
        ("3, [[1], [2, 3]], [2], 1", 7, "exactly 2 values in this list of roads, found \"]\""),
        (
            "3, [[1, 2, 3], [2, 3]], [2], 1",
            12,
            "exactly 2 values in this list of roads, found \"3\"",
        ),
        ("3, [[1, 2}, [2, 3]], [2], 1", 10, "\",\" or \"]\" in roads, found \"}\""),
        ("3, [[1 2], [2, 3]], [2], 1", 8, "\",\" or \"]\" in roads, found \"2\""),
        ("3, [[1, 2]", 11, "\",\" or \"]\" in roads, found the end of the input"),
        ("3, [1, 2], [2], 1", 5, "\"[\" to open a list of roads, found \"1\""),
        ("3, [], [1,, 2], 1        ", 11, "sources (u32 in 1..=3), found \",\""),
        ("3, [], [1, 1, 1, 1, 1, 1], 1", 18, "at most 3 items in sources, found \"1\""),
        ("3, [], [],", 11, "destination (u32 in 1..=3), found the end of the input"),
        ("3, [], [], 1, 2", 15, "the end of the input, found \"2\""),
        (
            "3, sources = [1], roads = [], 1",
            4,
            "roads (the order is n, roads, sources, destination), found \"sources\"",
        ),
    ] {
        assert_eq!(read(input, roads), Err(format!("line 1, column {column}: expected {message}")));
    }
}

#[test]
fn a_list_can_have_a_least_length() {
    let rows = |input: &mut Reader| {
        Arguments::new(input, &["rows"]).take(List(List(0..=9, 2).exactly(), 3).at_least(1))
    };
    assert_eq!(read("[[1, 2], [3, 4]]", rows), Ok(vec![vec![1, 2], vec![3, 4]]));
    for (input, message) in [
        ("[]", "column 2: expected at least 1 items in rows, found \"]\""),
        ("[[1, 2], [3]]", "column 12: expected at least 2 items in rows, found \"]\""),
        ("[[1, 2, 3]]", "column 9: expected at most 2 items in rows, found \"3\""),
    ] {
        assert_eq!(read(input, rows), Err(format!("line 1, {message}")));
    }
}

#[test]
fn a_typed_line_is_enough() {
    assert!(roads(&mut Reader::new(Typed(b"3, [[1, 2]], [2], 1\n"))).is_ok());
}

#[test]
fn booleans_strings_and_negative_numbers_nest() {
    let parse = |input: &mut Reader| {
        let mut arguments = Arguments::new(input, &["on", "words", "rows", "flags"]);
        let (on, words) = (arguments.take(Boolean)?, arguments.take(List(Text(5), 9))?);
        let rows = arguments.take(List(List(-9..=9, 9), 9))?;
        Ok(format!("{on} {words:?} {rows:?} {:?}", arguments.take(List(Boolean, 9))?))
    };
    let expected = r#"true [" a,]숨", "\"\n\\", ""] [[-1, 2], []] [false]"#;
    for input in [
        r#"true, [" a,]숨", "\"\n\\", ""], [[-1, 2], []], [false]"#,
        r#"on = True words=[' a,]숨','"\n\\',''] {{-1,+2},{}} flags = [False,]"#,
    ] {
        assert_eq!(read(input, parse).as_deref(), Ok(expected));
    }
    for (input, message) in [
        ("1", "column 1: expected on (true or false), found \"1\""),
        ("true [a]", "column 7: expected a quote to open words"),
        (
            "true [\"abcdef\"]",
            "column 13: expected \" to close words within 5 characters, found \"f",
        ),
        ("true [\"ab", "column 10: expected \" to close words"),
        ("true [\"\\u0041\"]", "column 9: expected one of"),
    ] {
        let error = read(input, parse).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn reals_go_in_and_come_out() {
    let solve = |input: &mut Reader, output: &mut shared::Writer| {
        let mut arguments = Arguments::new(input, &["x", "list"]);
        output.println_result(arguments.take(Real(0.0..=100.0))?)?;
        output.println_result(arguments.take(List(Real(..), 9))?)
    };
    let run = |input| shared::run_on(input, solve).map_err(|error| error.to_string());
    assert_eq!(run("69.32, [33, 31.5]").unwrap(), "69.32\n[33.0, 31.5]\n");
    assert_eq!(
        run("x = 94, [1e21, -1e-7]").unwrap(),
        "94.0\n[1000000000000000000000.0, -0.0000001]\n"
    );
    assert!(run("100.5, []").unwrap_err().contains("x (f64 in 0.0..=100.0)"));
    assert!(run("1, [nan]").unwrap_err().contains("list (f64), found \"nan\""));
}
