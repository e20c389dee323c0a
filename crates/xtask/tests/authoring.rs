//! `new` and `add`.

use crate::common::Sandbox;

fn listing(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let entries = sandbox.path(folder).read_dir().unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn new_fills_in_the_link_and_refuses_bad_names_without_a_trace() {
    let sandbox = Sandbox::new();
    sandbox.xtask(&["new", "boj1697"]).passes();
    sandbox.xtask(&["new", "two-words"]).passes();
    assert!(sandbox
        .read("crates/boj1697/Cargo.toml")
        .contains("https://www.acmicpc.net/problem/1697"));
    let everything = || ["", "crates", "testdata"].map(|folder| listing(&sandbox, folder));
    let before = everything();
    for (name, reason) in [
        ("boj1697", "already exists"),
        ("Two_Words", "already exists"),
        ("xtask", "already exists"),
        ("shared", "clashes"),
        ("itertools", "clashes"),
        ("either", "clashes"),
        ("std", "clashes"),
        ("1697", "cargo rejects"),
        ("fn", "cargo rejects"),
        ("examples", "cargo rejects"),
        ("a b", "cargo rejects"),
        ("a\"b", "cargo rejects"),
        ("-x", "cargo rejects"),
        ("", "1 to 100 bytes"),
        ("../x", "holds a path"),
        ("a\\b", "holds a path"),
    ] {
        sandbox.xtask(&["new", "--", name]).fails().says(reason);
    }
    sandbox.write("testdata/blocked", "a file");
    sandbox.xtask(&["new", "blocked"]).fails();
    std::fs::remove_file(sandbox.path("testdata/blocked")).unwrap();
    assert_eq!(everything(), before);
}

#[test]
fn a_programmers_problem_starts_as_a_function() {
    let sandbox = Sandbox::new();
    sandbox.xtask(&["new", "programmers1"]).passes();
    sandbox.paste(&["add", "programmers1"], "2, [2, -1]\n---\n[-1,2]").passes();
    assert!(!sandbox.xtask(&["test", "programmers1"]).passes().stderr.contains("warning"));
}

#[test]
fn add_never_overwrites_and_skips_what_is_there() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "", "fn main() {}");
    sandbox.write("testdata/p/sample-1.ans", "the user's");
    let add = |text: &str| sandbox.paste(&["add", "p"], text);

    add("\u{feff}5 17\r\n---\r\n4\r\n2").passes().says("added sample-2");
    assert_eq!(
        [sandbox.read("testdata/p/sample-2.in"), sandbox.read("testdata/p/sample-2.out")],
        ["5 17\n", "4\n2\n"]
    );
    add("5 17 \n---\n4\n2\n\n").passes().says("already there as sample-2");
    add("5 17\n---\n5\n").fails().says("sample-2 has the same input and another answer");
    add("5 17\n").passes().says("already there as sample-2");
    add("---\n---\n1").fails().says("--input and --output");
    add("---\n").fails().says("empty");

    sandbox.write("in.txt", "---\n");
    sandbox.write("out.txt", "51 7");
    sandbox
        .xtask(&["add", "p", "--input", "in.txt", "--output", "out.txt"])
        .passes()
        .says("sample-3");
    sandbox.paste(&["add", "p", "--output", "out.txt"], "51 7").passes().says("sample-4");
    assert_eq!(listing(&sandbox, "testdata/p").len(), 7);
    assert_eq!(sandbox.read("testdata/p/sample-1.ans"), "the user's");
    add("1\n---\n").passes().says("the expected output is empty");
}

#[test]
fn a_table_becomes_cases_that_ignore_the_spacing_of_lists() {
    let sandbox = Sandbox::new();
    sandbox.package("crates/p", "p", "# A comment.");
    sandbox.write("crates/p/src/main.rs", "fn main() { print!(\"[1, 2]\") }");
    sandbox
        .paste(&["add", "p"], "n\troads\tresult\n3\t[[1,2]]\t[1,2]\n4\t[]\n")
        .fails()
        .says("line 3");
    assert!(!sandbox.path("testdata/p").exists());

    sandbox.paste(&["add", "p"], "n\troads\tresult\n3\t[[1,2]]\t[1,2]\n4\t[]\t[1, 2]\n").passes();
    assert_eq!(sandbox.read("testdata/p/sample-1.in"), "3, [[1,2]]\n");
    assert!(sandbox.read("crates/p/Cargo.toml").contains("# A comment."));
    assert_eq!(sandbox.xtask(&["test", "p"]).passes().verdicts(), "AC sample-1, AC sample-2");
    sandbox
        .paste(&["add", "p"], "n  roads  result\n3  [[1, 2]]  [1, 2]")
        .passes()
        .says("already there");
}

#[test]
fn a_table_with_real_results_sets_a_tolerance() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "", "fn main() { print!(\"[0.33333333, 94]\") }");
    sandbox.paste(&["add", "p"], "x\tresult\n3\t[0.333333, 94.0]").passes().says("set tolerance");
    sandbox.xtask(&["test", "p"]).passes();
}

#[test]
#[ignore = "needs to mount a file system"]
fn a_full_disk_gets_no_half_of_a_case() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "", "fn main() {}");
    sandbox.write("in.txt", "1");
    sandbox.write("out.txt", "1\n".repeat(100_000));
    let script = r#"! "$0" add p --input in.txt --output out.txt && ls -A testdata/p"#;
    assert_eq!(
        sandbox.with_small_disk("testdata/p", script).passes().says("No space left").stdout,
        ""
    );
}

#[test]
fn a_temporary_folder_inside_the_workspace_leaves_no_member_behind() {
    let sandbox = Sandbox::new();
    sandbox.write("temporary/kept", "");
    let (manifest, mut new) = (sandbox.read("Cargo.toml"), sandbox.xtask_command(&["new", "p"]));
    crate::common::Ran::of(new.env("TMPDIR", sandbox.path("temporary")), "").passes();
    assert_eq!(sandbox.read("Cargo.toml"), manifest);
}

const DOUBLE: &str = "fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    print!(\"{}\", text.trim().parse::<u8>().unwrap() * 2)
}";

#[test]
fn an_input_is_no_pass_until_an_output_is_accepted_as_its_answer() {
    let sandbox = Sandbox::new();
    sandbox.xtask(&["new", "숨바꼭질"]).passes();
    sandbox.problem("숨바꼭질", "", DOUBLE);
    let run = |command, input| sandbox.paste(&[command, "숨바꼭질"], input);
    run("add", "21").passes().says("no answer yet");
    assert_eq!(run("test", "").fails().says("  42").says("0 passed").verdicts(), "RAN sample-1");
    run("bundle", "").fails().says("has judged the file");
    run("accept", "").passes();
    assert_eq!(sandbox.read("testdata/숨바꼭질/sample-1.out"), "42");
    run("accept", "").fails().says("delete its file first");

    run("add", "4").passes();
    run("bundle", "").passes().says("RAN ");
    run("add", "4\n---\n8").passes().says("added the answer of sample-2");
    run("test", "").passes().says("2 passed");
    run("add", "200").passes();
    run("accept", "").fails().says("RE ").says("wrapping_mul");
    assert!(!sandbox.path("testdata/숨바꼭질/sample-3.out").exists());
    run("add", "x").passes();
    run("bundle", "").fails().says("fails 1 case");
}

#[test]
fn only_a_brute_force_that_agrees_and_does_not_overflow_gives_an_answer() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "", "fn main() {}");
    sandbox.write("testdata/p/open.in", "200");
    sandbox.case("p/known", "3", "6");
    let accept = || sandbox.xtask(&["accept", "p", "--brute"]);
    accept().fails().says("first write the brute force");
    let brute = |source: &str| sandbox.write("crates/p/examples/p-brute.rs", source);
    brute(&DOUBLE.replace("* 2", "+ 2"));
    accept().fails().says("fails the stored case known");
    brute(DOUBLE);
    accept().fails().says("overflow");
    brute(&DOUBLE.replace("u8", "u32"));
    accept().passes();
    assert_eq!(sandbox.read("testdata/p/open.out"), "400");
}

#[test]
fn the_users_templates_go_first() {
    let sandbox = Sandbox::new();
    sandbox.write(".templates/main.rs", "\u{feff}fn main() {} // mine\n");
    sandbox.write(".templates/brute.py", "# to do\n");
    sandbox.write(".templates/solution.rs", "");
    let ran = sandbox.xtask(&["new", "p", "--checker"]).passes().says("solution.rs");
    assert_eq!(ran.stderr.matches("is not used").count(), 1);
    assert_eq!(sandbox.read("crates/p/src/main.rs"), "fn main() {} // mine\n");
    assert_eq!(listing(&sandbox, "crates/p/examples"), ["p-brute.py", "p-checker.rs"]);
    sandbox.write("testdata/p/1.in", "1");
    sandbox.xtask(&["accept", "p", "--brute"]).fails().says("first write").says("p-brute.py");
    sandbox.xtask(&["test", "p"]).fails().says("RAN ");
}

#[test]
fn an_interactive_problem_is_made_and_gets_its_case() {
    let sandbox = Sandbox::new();
    sandbox.xtask(&["new", "p", "--interactive"]).passes();
    assert!(!sandbox.paste(&["add", "p"], "7").passes().stderr.contains("no answer"));
    sandbox.xtask(&["test", "p"]).fails().says("solution | ? 7").says("still the template");
}

#[test]
#[ignore = "needs `script`"]
fn at_a_terminal_three_dashes_are_a_row_of_the_input() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "", "fn main() {}");
    let add = format!("'{}' add p", env!("CARGO_BIN_EXE_xtask"));
    let mut terminal = sandbox.command("script", &["-qec", &add, "/dev/null"]);
    crate::common::Ran::of(&mut terminal, "-#-\n---\n\x045\n\x04").passes();
    assert_eq!(sandbox.read("testdata/p/sample-1.in"), "-#-\n---\n");
    assert_eq!(sandbox.read("testdata/p/sample-1.out"), "5\n");
}
