use ::authoring::table::Table;

/// `→` stands for a tab.
fn parse(text: &str) -> Option<Result<Table, String>> {
    Table::parse(&text.replace('→', "\t")).map(|table| table.map_err(|error| format!("{error:#}")))
}

fn rows(text: &str) -> String {
    let rows = parse(text).unwrap().unwrap().rows;
    rows.iter().map(|(input, result)| format!("{input} = {result}")).collect::<Vec<_>>().join("; ")
}

#[test]
fn any_spacing_gives_the_same_rows() {
    for table in [
        "s→list→result\n\"a \\\" ] b\"→[[1, -2], []]→true\n",
        "\u{feff}입출력 예\r\n\r\ns    list   return\r\n\"a \\\" ] b\"  {{1, -2}, {}}    true\r\n\r\n입출력 예 설명\r\nprose",
        "s→list→verdict\n\"a \\\" ] b\"\u{a0}[[1,\u{a0}-2],\n[]] true",
        "s→list→verdict\n“a \\\" ] b”→[[1, -2],\n  []]→True",
    ] {
        assert_eq!(rows(table), r#""a \" ] b", [[1, -2], []] = true"#, "{table}");
    }
}

#[test]
fn tables_as_pages_and_write_ups_have_them() {
    for (table, expected) in [
        ("price→result\n150,000→142,500", "150000 = 142500"),
        ("s→result\nabba→1\n1221→1\ntwo words→0", r#""abba" = 1; "1221" = 1; "two words" = 0"#),
        ("s→result\n[a, b c]→'x'\n[]→007", r#"["a", "b c"] = "x"; [] = "007""#),
        ("Two words→→\n→→\nn→k→result\n1→2→3", "1, 2 = 3"),
        ("Title→Level\n\nn→result\n1→2", "1 = 2"),
        ("| n | result |\n|---|:-:|\n| 3 | `[1, 2]` |\n| 4 | \"a|b\" |", "3 = [1, 2]; 4 = \"a|b\""),
        (
            "예제→text→answer→설명\n1→a1b→37→1 + 36\n2→c→0\n3→d→1→\"[ is open",
            r#""a1b" = 37; "c" = 0; "d" = 1"#,
        ),
        ("예제 번호→전화번호→result\n1→7→3", "7 = 3"),
        ("n result 설명\n1 2 one and one", "1 = 2"),
    ] {
        assert_eq!(rows(table), expected, "{table}");
    }
}

#[test]
fn only_a_result_with_a_fraction_is_real() {
    for (result, is_real) in
        [("94.0", true), ("[[1], [31.5]]", true), ("94", false), ("[\"1.5\"]", false)]
    {
        assert_eq!(
            parse(&format!("x→result\n0.5→{result}")).unwrap().unwrap().has_reals(),
            is_real
        );
    }
}

#[test]
fn other_input_is_no_table() {
    for text in ["", "5 17\n", "abc def\n1 2\n", "1→2\n3→4\n", "a|1\n"] {
        assert!(parse(text).is_none(), "{text:?}");
    }
}

#[test]
fn what_is_broken_or_ambiguous_is_named() {
    for (table, message) in [
        ("n→result\n1→2\n\n3", "line 4: expected 2 cells as in the headings, found 1"),
        ("n→result\n[1, 2→3", "line 2: a list is not closed"),
        ("n→result\n1→[1, 2", "line 2: a list is not closed"),
        ("n→result\n\"a→3", "line 2: a string is not closed"),
        ("n→result\n1,5→3", "line 2: 1,5 may be a number, a list or a string"),
        ("n→result\n[1,000, 2]→3", "line 2: \"000\" in a list is neither"),
        ("n→k→result\n1→→3", "line 2: a cell is empty"),
        ("n→result\n", "the table has headings but no rows"),
        ("n→1→2\nk→3→4\nresult→4→6", "line 3: the table is turned on its side"),
        ("s→abc→de\nresult→3→2", "line 2: the table is turned on its side"),
        ("n→result→why\n1→2→3", "the column result is not the last"),
        ("ann→bob\ncy→di", "the last heading is not `result`"),
    ] {
        let error = parse(table).unwrap().unwrap_err();
        assert!(error.starts_with(message), "{table}: {error}");
    }
}
