//! `test`: finding problems and cases, settings, and the report.

use crate::common::{Ran, Sandbox};

const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

#[test]
fn cases_are_found_in_natural_order_and_can_be_chosen() {
    let sandbox = Sandbox::new();
    sandbox.problem("echo", "", ECHO);
    sandbox.xtask(&["test", "echo"]).fails().says("no cases in testdata");

    sandbox.case("echo/10", "\u{feff}a\n", "\u{feff}a \r\n\r\n");
    sandbox.case("echo/2", "a b", "a b");
    sandbox.write("testdata/echo/secret/group1/1.5.in", "x");
    sandbox.write("testdata/echo/secret/group1/1.5.ans", "x");
    sandbox.write("testdata/echo/secret/testdata.yaml", "");
    sandbox.write("testdata/echo/._2.in", "");
    let ran = sandbox.xtask(&["test", "echo"]).passes().says("3 passed, 0 failed");
    assert_eq!(ran.verdicts(), "AC 2, AC 10, AC secret/group1/1.5");
    assert!(!ran.stdout.contains('\x1b'));

    let whole_path = sandbox.path("testdata/echo/2.in");
    for (chosen, verdicts) in [
        ("2", "AC 2"),
        ("10.in", "AC 10"),
        ("secret", "AC secret/group1/1.5"),
        ("testdata/echo/secret/", "AC secret/group1/1.5"),
        (r"testdata\echo\10.in", "AC 10"),
        (r".\testdata\echo\secret\group1\1.5.in", "AC secret/group1/1.5"),
        (whole_path.to_str().unwrap(), "AC 2"),
    ] {
        assert_eq!(sandbox.xtask(&["test", "echo", chosen]).passes().verdicts(), verdicts);
    }
    let ran = sandbox.xtask(&["test", "CH", "group"]).passes().says("taking the problem echo");
    assert_eq!(ran.says("taking the case secret/group1/1.5").verdicts(), "AC secret/group1/1.5");
    sandbox.xtask(&["test", "echo", "1"]).fails().says("fits more than one case: 10, secret/");
    sandbox.paste(&["add", "ch"], "1\n---\n1").fails().says("did you mean \"echo\"?");
    sandbox.xtask(&["stress", "ch"]).fails().says("did you mean \"echo\"?").says("whole name");
    sandbox.xtask(&["add", "other"]).fails().says("just new");
    sandbox.xtask(&["test", "ehco"]).fails().says("did you mean \"echo\"?");
    sandbox.xtask(&["test", "echo", "100"]).fails().says("did you mean \"10\"?");

    sandbox.write("testdata/echo/lone.in", "");
    sandbox.write("testdata/echo/stray.ans", "");
    let ignores_case = sandbox.path("testdata/echo/2.OUT").exists();
    sandbox.write("testdata/echo/2.OUT", "other");
    sandbox.case("echo/spacing", "1  2", "1 2");
    let ran = sandbox.xtask(&["test", "echo"]).fails().says("2 passed, 4 failed");
    let ran = ran.says("lone.in has no .out").says("stray.ans has no .in");
    assert_eq!(ran.stdout.contains("disagree"), !ignores_case);
    ran.says("input:\n         1  2").says("only white space differs");
}

#[test]
fn files_in_utf_16_are_as_those_in_utf_8() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let (sandbox, text) = (Sandbox::new(), "5 숨바꼭질\r\n");
    sandbox.case("echo/1", utf16(text, u16::to_le_bytes), text);
    sandbox.case("echo/2", text, utf16(text, u16::to_be_bytes));
    sandbox.case("echo/no-text", b"a\xff", b"a\xff");
    let checker = "fn main() {
        let files: Vec<_> = std::env::args().skip(1).map(|path| std::fs::read(path).unwrap()).collect();
        std::process::exit((files[0] != files[1] || files[1] != files[2]) as i32)
    }";
    sandbox.write("crates/echo/examples/echo-checker.rs", checker);
    for settings in ["compare = 'checker'", ""] {
        sandbox.problem("echo", settings, ECHO);
        assert_eq!(sandbox.xtask(&["test", "echo"]).passes().verdicts(), "AC 1, AC 2, AC no-text");
    }

    sandbox.write("saved.txt", utf16("7 칸\r\n", u16::to_le_bytes));
    sandbox.xtask(&["add", "echo", "--input", "saved.txt", "--output", "saved.txt"]).passes();
    assert_eq!(sandbox.read("testdata/echo/sample-1.in"), "7 칸\n");
    let piped = utf16("7 칸\r\n---\r\n7 칸\r\n", u16::to_le_bytes);
    Ran::of(&mut sandbox.xtask_command(&["add", "echo"]), piped).passes().says("already there");
}

#[test]
fn one_broken_problem_does_not_stop_the_others() {
    let sandbox = Sandbox::new();
    for name in ["broken", "fine", "typo"] {
        sandbox.problem(name, "", ECHO);
        sandbox.case(&format!("{name}/{name}"), "1", "1");
    }
    sandbox.xtask(&["test"]).passes().says("3 passed, 0 failed").says("cargo test -p library");

    sandbox.write("library/src/lib.rs", "#[test] fn wrong() { panic!(\"in the library\") }");
    sandbox.xtask(&["test"]).fails().says("3 passed, 1 failed").says("in the library");

    sandbox.problem("broken", "", "fn main() { missing() }");
    sandbox.problem("typo", "time-limit = 1", ECHO);
    let ran = sandbox.xtask(&["test"]).fails().says("cannot find function `missing`");
    assert_eq!(ran.verdicts(), "AC fine");
    ran.says("broken does not compile").says("did you mean \"time-limit-ms\"?");
}

#[test]
fn problems_whose_binaries_share_a_name_are_refused() {
    let sandbox = Sandbox::new();
    for name in ["a", "b"] {
        sandbox.problem(name, "[[bin]]\nname = 'main'\npath = 'src/main.rs'", ECHO);
        sandbox.case(&format!("{name}/1"), "1", "1");
    }
    assert_eq!(sandbox.xtask(&["test"]).fails().says("both have a binary").verdicts(), "");
}

#[test]
fn settings_choose_the_comparison_and_are_checked() {
    let sandbox = Sandbox::new();
    sandbox.case("echo/list", "[1,2]", "[1, 2]");
    sandbox.case("echo/real", "0.10001", "0.1");
    sandbox.case("echo/spacing", "1\n2", "1 2");
    for (settings, verdicts) in [
        ("", "WA list, WA real, WA spacing"),
        ("compare = 'tokens'", "WA list, WA real, AC spacing"),
        ("compare = 'values'", "AC list, WA real, AC spacing"),
        ("tolerance = 1e-3", "WA list, AC real, AC spacing"),
    ] {
        sandbox.problem("echo", settings, ECHO);
        assert_eq!(sandbox.xtask(&["test", "echo"]).fails().verdicts(), verdicts);
    }
    for (settings, message) in [
        ("tolerance = 1e6", "below 1"),
        ("tolerance = 1", "below 1"),
        ("tolerance = nan", "bad `tolerance`"),
        ("compare = 'token'", "did you mean \"tokens\"?"),
        ("time-limit-ms = 0", "from 1 to"),
        ("memory-limit-mb = '256 MB'", "from 1 to"),
        ("compare = 'checker'", "echo-checker.rs is missing"),
        ("protocol = 'icpc'", "`protocol` needs"),
        ("compare = 'checker'\nprotocol = 'kattis'", "no `protocol`"),
        ("compare = 'interactor'\nignore-case = true", "has no effect"),
    ] {
        sandbox.problem("echo", settings, ECHO);
        sandbox.xtask(&["test", "echo"]).fails().says(message);
    }
}

#[test]
fn a_checker_decides_where_many_answers_are_right() {
    let sandbox = Sandbox::new();
    sandbox.problem("echo", "compare = 'checker'\n[dependencies]\nshared.workspace = true", ECHO);
    let checker = r#"fn main() {
        shared::check(|_input, output, answer| {
            let (found, expected) = (output.int("x", -9..=9i32)?, answer.int("x", -9..=9i32)?);
            assert!(found != 0, "the checker is broken");
            if found.abs() == expected.abs() { Ok(()) } else { Err("no square root".into()) }
        })
    }"#;
    sandbox.write("crates/echo/examples/echo-checker.rs", checker);
    for (name, output) in [("1", "-3"), ("2", "4"), ("3", "3\n\n3"), ("4", "x"), ("5", "0")] {
        sandbox.case(&format!("echo/{name}"), output, "3");
    }
    sandbox.case("echo/6", "3", "a broken answer");
    let ran = sandbox.xtask(&["test", "echo"]).fails().says("1 passed, 5 failed");
    assert_eq!(ran.verdicts(), "AC 1, WA 2, WA 3, WA 4, WA 6");
    assert_eq!(ran.stdout.matches("rejects the stored answer too").count(), 1);
    ran.says("no square root").says("the checker failed (RE)");
}

#[test]
fn colour_can_be_forced_and_no_color_wins() {
    let sandbox = Sandbox::new();
    sandbox.problem("echo", "", ECHO);
    sandbox.case("echo/1", "1", "1");
    let mut command = sandbox.xtask_command(&["test", "echo"]);
    command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
    assert!(Ran::of(&mut command, "").stdout.contains('\x1b'));
    assert!(!Ran::of(command.env("NO_COLOR", "1"), "").stdout.contains('\x1b'));
}

#[test]
fn cargo_test_fails_without_cases_and_on_a_wrong_answer() {
    let sandbox = Sandbox::new();
    sandbox.xtask(&["new", "sorting"]).passes();
    // The sandbox's own tooling crate hands over to the real one.
    sandbox.write(".cargo/config.toml", "alias.xtask = 'run -q -p xtask --'");
    let run = format!(
        "std::process::Command::new({:?}).args(std::env::args().skip(1)).status()",
        env!("CARGO_BIN_EXE_xtask")
    );
    sandbox.write(
        "crates/xtask/src/main.rs",
        format!("fn main() {{ assert!({run}.unwrap().success()) }}"),
    );

    let test = || sandbox.cargo(&["test", "-p", "sorting"]);
    test().fails().says("no cases");
    sandbox.case("sorting/right", "2 2 1", "1 2");
    test().passes();
    sandbox.case("sorting/wrong", "2 2 1", "2 1");
    test().fails().says("failed: sorting wrong");
}

#[test]
fn a_packages_data_folder_is_judged_as_it_is() {
    let sandbox = Sandbox::new();
    sandbox.problem("echo", "", ECHO);
    sandbox.case("echo/sample/1", "Yes", "as the statement shows it");
    sandbox.write("testdata/echo/sample/1.ans", "YES");
    for folder in ["invalid_input", "invalid_output", "data/valid_output"] {
        sandbox.write(&format!("testdata/echo/{folder}/1.in"), "");
    }
    let ran = sandbox.xtask(&["test", "echo"]).fails().says("0 passed, 1 failed");
    ran.says("only the case of letters differs").says("`ignore-case = true`");
    sandbox.problem("echo", "ignore-case = true", ECHO);
    assert_eq!(sandbox.xtask(&["test", "echo"]).passes().verdicts(), "AC sample/1");
}

#[test]
fn what_a_solution_printed_is_shown_when_it_is_of_use() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "", "fn main() { eprintln!(\"debugging\"); println!(\"printed\") }");
    sandbox.case("p/right", "", "printed");
    let quiet = sandbox.xtask(&["test", "p"]).passes().stdout;
    assert!(!quiet.contains("printed") && !quiet.contains("debugging"));
    sandbox.xtask(&["test", "p", "right"]).passes().says("printed").says("debugging");

    sandbox.write("testdata/p/lone.in", "");
    sandbox
        .xtask(&["test", "p"])
        .fails()
        .says("1 passed, 1 failed")
        .says("printed")
        .says("debugging");
    sandbox.write("testdata/p/lone.out", "other");
    sandbox.xtask(&["test", "p"]).fails().says("WA ").says("debugging");
}
