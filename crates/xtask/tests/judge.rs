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
    let ran = sandbox.xtask(&["test", "echo"]).fails().says("2 passed, 3 failed, 1 with no answer");
    let ran = ran.says("RAN ").says("stray.ans has no .in");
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
    sandbox.write("library/src/lib.rs", "#[test] fn left_to_cargo_test() { panic!() }");
    sandbox.xtask(&["test"]).passes().says("3 passed, 0 failed");

    sandbox.problem("broken", "", "fn main() { missing() }");
    sandbox.problem("typo", "time-limit = 1", ECHO);
    let ran = sandbox.xtask(&["test"]).fails().says("cannot find function `missing`");
    assert_eq!(ran.verdicts(), "AC fine");
    ran.says("broken does not compile").says("unknown field `time-limit`");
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
        ("tolerance = nan", "tolerance: that is no finite number"),
        ("compare = 'token'", "compare: unknown variant `token`"),
        ("time-limit-ms = 0", "from 1 to"),
        ("memory-limit-mb = '256 MB'", "memory-limit-mb: invalid type"),
        ("rust-version = 'new'", "like \"1.75\""),
        ("judge-crates = ['rand@new']", "is not like"),
        ("compare = 'checker'", "echo-checker.rs is missing"),
        ("protocol = 'icpc'", "`protocol` needs"),
        ("compare = 'checker'\nprotocol = 'kattis'", "expected `testlib` or `icpc`"),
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
    for folder in
        ["invalid_input", "invalid_answer", "invalid_output", "data/valid_output", "sample/1.files"]
    {
        sandbox.write(&format!("testdata/echo/{folder}/1.in"), "");
    }
    for ending in ["in.download", "ans.download", "in.statement", "ans.statement"] {
        sandbox.write(&format!("testdata/echo/sample/1.{ending}"), "");
    }
    let ran = sandbox.xtask(&["test", "echo"]).fails().says("0 passed, 1 failed");
    assert!(!ran.stderr.contains("warning"), "{}", ran.stderr);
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
        .says("1 passed, 0 failed, 1 with no answer")
        .says("printed")
        .says("debugging");
    sandbox.write("testdata/p/lone.out", "other");
    sandbox.xtask(&["test", "p"]).fails().says("WA ").says("debugging");
}

#[test]
fn cases_are_found_under_the_names_of_archives_and_other_lookalikes_are_named() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "", "fn main() { println!(\"1\") }");
    sandbox.case("p/1", "", "1");
    for (input, answer) in [
        ("in/01.txt", "out/01.txt"),
        ("in/max-output.txt", "out/max-output.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("in/example_00.in", "out/example_00.out"),
        ("in/small_in.in", "out/small_in.out"),
        ("in/small_out.in", "out/small_out.out"),
        ("input1.txt", "output1.txt"),
        ("02", "02.a"),
        ("x.in.1a", "x.out.1a"),
        ("mine.in.txt", "mine.out.txt"),
    ] {
        sandbox.write(&format!("testdata/p/{input}"), "");
        sandbox.write(&format!("testdata/p/{answer}"), "2");
    }
    let strays = ["03", "1.in.bak", "case7.txt", "in/lone.txt", "sampleInput.txt", "1.o"];
    for file in strays.iter().chain(&["1.desc", "1.png", "README.txt", "testdata.yaml"]) {
        sandbox.write(&format!("testdata/p/{file}"), "");
    }
    let ran = sandbox.xtask(&["test", "p"]).fails().says("1 passed, 10 failed");
    assert_eq!(ran.verdicts().matches("WA ").count(), 10);
    assert_eq!(ran.stderr.matches("is not judged").count(), strays.len(), "{}", ran.stderr);
    strays
        .iter()
        .fold(ran, |ran, file| ran.says(&crate::common::native(&format!("{file} is not judged"))));
    assert_eq!(sandbox.xtask(&["test", "p", "02"]).fails().verdicts(), "WA 02");
}

#[test]
fn a_case_runs_for_as_many_passes_as_its_checker_asks() {
    let sandbox = Sandbox::new();
    // It counts down, and keeps a line in the feedback folder for each pass.
    let checker = r#"fn main() {
        let paths: Vec<String> = std::env::args().collect();
        let (given, notes) = (std::fs::read_to_string(&paths[1]).unwrap(), paths[3].clone() + "seen");
        let seen = std::fs::read_to_string(&notes).unwrap_or_default() + given.trim();
        std::fs::write(notes, &seen).unwrap();
        let left: u32 = given.trim().parse().unwrap();
        if left > 1 { std::fs::write(paths[3].clone() + "nextpass.in", (left - 1).to_string()).unwrap() }
        let is_right = std::io::read_to_string(std::io::stdin()).unwrap().trim() == given.trim();
        std::process::exit(if is_right && (left > 1 || seen == "321") { 42 } else { 43 })
    }"#;
    sandbox.write("crates/p/examples/p-checker.rs", checker);
    sandbox.case("p/a", "3", "");
    sandbox.case("p/b", "3", "");
    let settings = "compare = 'checker'\nprotocol = 'icpc'";
    sandbox.problem(
        "p",
        settings,
        "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }",
    );
    assert_eq!(sandbox.xtask(&["test", "p"]).passes().verdicts(), "AC a, AC b");
    sandbox.problem("p", settings, "fn main() { println!(\"3\") }");
    assert_eq!(sandbox.xtask(&["test", "p"]).fails().says("in pass 2").verdicts(), "WA a, WA b");
}

#[test]
fn an_interactor_that_only_writes_down_has_judged_nothing() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "compare = 'interactor'", "fn main() {}");
    let interactor =
        r#"fn main() { std::fs::write(std::env::args().nth(2).unwrap(), "7").unwrap() }"#;
    sandbox.write("crates/p/examples/p-interactor.rs", interactor);
    sandbox.write("testdata/p/1.in", "");
    sandbox.xtask(&["test", "p"]).fails().says("ERR").says("nothing has judged");
    sandbox.write("testdata/p/1.out", "7");
    assert_eq!(sandbox.xtask(&["test", "p"]).passes().verdicts(), "AC 1");
}
