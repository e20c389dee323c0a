//! How far `stress` compares, and what it takes from brute forces and validators.

use super::invention::{program, solve, stress, SHARED};
use super::steering;
use crate::common::{Ran, Sandbox};

const LIST: &str = r#"let n = input.int("N", 1..=100_000)?;
    let values = input.list(n, |input| input.int("A", 0..=1_000_000_000usize))?;"#;

/// The number after `words` in the summary.
fn figure(ran: &Ran, words: &str) -> usize {
    let rest = ran.stdout.split_once(words).unwrap().1;
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
#[ignore = "slow"]
fn each_bug_that_needs_a_large_input_is_found_and_no_right_solution_fails() {
    let sandbox = steering::sandbox("subtle");
    let problems = "sum boj11404 boj10814 boj1786 boj2417 boj11653 cses1662 boj10989 boj2606 cses1647 boj1157 cses1753";
    for problem in problems.split(' ') {
        let hunt = |is_planted, cases| {
            let arguments = ["stress", "p", "--seed", "1", "--cases", cases, "--tries", "100"];
            steering::stress(&sandbox, (problem, ""), is_planted, &arguments)
        };
        hunt(false, "300").passes().says("no difference in 300 cases");
        hunt(true, "3000").fails().says("WA on the shortest").says("added stress-1");
    }
}

#[test]
#[ignore = "slow"]
fn a_repeat_line_ends_where_the_clock_ended_the_first_run() {
    let sandbox = Sandbox::new();
    let slow = "std::thread::sleep(std::time::Duration::from_millis(200))";
    solve(&sandbox, &format!("{LIST} if n > 30 && values.contains(&7) {{ {slow}; panic!() }}"));
    let ran = sandbox.xtask(&["stress", "p", "--seed", "1", "--seconds", "9999"]).fails();
    let (ran, found) = (ran.says("shrinking was cut short"), sandbox.read("target/stress/p.in"));
    let repeat = ran.stdout.lines().find_map(|line| line.strip_prefix("repeat: just ")).unwrap();
    sandbox.xtask(&repeat.split(' ').collect::<Vec<_>>()).fails().says(repeat);
    assert_eq!(sandbox.read("target/stress/p.in"), found);
    sandbox.xtask(&["stress", "p", "--repeat", "AQ"]).fails().says("copy the whole code");
}

#[test]
#[ignore = "slow"]
fn a_brute_force_loses_only_the_inputs_that_are_too_large_for_it() {
    let sandbox = Sandbox::new();
    let solution = program(&format!("{LIST} output.println(n)?"));
    sandbox.problem("p", &format!("time-limit-ms = 4000\n{SHARED}"), &solution);
    let hunt = |weakness: &str| {
        let brute = program(&format!("{LIST} {weakness}; output.println(n)?"));
        sandbox.write("crates/p/examples/p-brute.rs", brute);
        let ran = sandbox.xtask(&["stress", "p", "--seed", "1", "--cases", "500"]).passes();
        (figure(&ran, "reached length"), figure(&ran, "and value"), ran.says("more only ran"))
    };
    let (length, value, ran) =
        hunt("while values.iter().any(|&a| a > 5000) { std::thread::park() }");
    assert!(length >= 200 && (1000..=5000).contains(&value), "{}", ran.stdout);
    ran.says("the brute force was too slow");

    let (length, value, ran) = hunt("while n > 12 { std::thread::park() }");
    assert!((10..=12).contains(&length) && value == 1_000_000_000, "{}", ran.stdout);

    let (length, value, ran) = hunt("for &a in &values { vec![0; 5001][a]; }");
    assert!(length >= 200 && (1000..=5000).contains(&value), "{}", ran.stdout);
    ran.says("the brute force broke down").says("index out of bounds");
}

#[test]
#[ignore = "slow"]
fn no_answer_is_stored_from_a_brute_force_that_is_wrong_on_a_stored_case() {
    let sandbox = Sandbox::new();
    let read = r#"let n = input.int("N", 1..=9)?; input.finish()?;"#;
    let solution = program(&format!("{read} output.println(n)?"));
    sandbox.problem("p", &format!("time-limit-ms = 4000\n{SHARED}"), &solution);
    let brute = format!("{read} while n > 7 {{ std::thread::park() }} output.println(n.max(3))?");
    sandbox.write("crates/p/examples/p-brute.rs", program(&brute));
    for (case, n) in [("p/a", "8"), ("p/b", "9"), ("p/c", "2")] {
        sandbox.case(case, n, n);
    }
    stress(&sandbox).fails().says("the brute force fails the stored case c");
    assert!(!sandbox.path("testdata/p/stress-1.in").exists());
}

#[test]
fn a_validator_judges_only_whole_inputs_and_must_itself_be_right() {
    let sandbox = Sandbox::new();
    let validator = |body: &str| sandbox.write("crates/p/examples/p-validator.rs", program(body));
    let steps = r#"let mut stack = Vec::new();
        for _ in 0..input.int("N", 1..=99)? {
            match input.int("a step", 0..=9)? { 0 => drop(POP), value => stack.push(value) }
        }
        input.int("the end", 0..=0)?"#;
    solve(&sandbox, &steps.replace("POP", "stack.pop().unwrap()"));
    validator(&steps.replace("POP", "stack.pop()"));
    stress(&sandbox).fails().says("RE on the shortest input");
    assert_eq!(sandbox.read("target/stress/p.in"), "1 0\n");

    // This crash comes after the last read, although no `finish` says so.
    let sum =
        r#"let mut sum = 0; for _ in 0..input.int("N", 1..=99)? { sum += input.int("A", 0..=9)? }"#;
    solve(&sandbox, &format!("{sum} output.println(9 / sum)?"));
    validator(&format!(r#"{sum} input.promise(sum > 0, "one is positive")?"#));
    stress(&sandbox).passes().says("the validator rejects it");
    sandbox.case("p/zero", "1 0", "0");
    stress(&sandbox).fails().says("the stored case zero or the validator is wrong");
    validator(&format!("{sum} output.println(1 / sum)?"));
    stress(&sandbox).fails().says("the validator failed (RE)");
}

#[test]
#[ignore = "needs Python and C++"]
fn a_validator_may_reject_by_a_failed_assertion() {
    let sandbox = Sandbox::new();
    solve(&sandbox, r#"let n = input.int("N", 0..=9)?; input.finish()?; output.println(9 / n)?"#);
    let in_rust = "fn main() {\n let line = std::io::stdin().lines().next().unwrap().unwrap(); assert!(line != \"0\", \"zero\");\n}";
    for (ending, source, says) in [
        ("py", "assert int(input()) > 0", "the validator rejects it: AssertionError"),
        ("py", "1 / int(input())", "the validator failed"),
        ("rs", in_rust, "the validator rejects it: zero"),
        (
            "cpp",
            "#include <cassert>\n#include <cstdio>\nint main() { assert(getchar() != '0'); }",
            "rejects it",
        ),
    ] {
        let path = format!("crates/p/examples/p-validator.{ending}");
        sandbox.write(&path, source);
        let ran = sandbox
            .xtask(&["stress", "p", "--seed", "1", "--cases", "40", "--size", "1"])
            .says(says);
        assert_eq!(ran.success, says.contains("rejects"));
        std::fs::remove_file(sandbox.path(&path)).unwrap();
    }
}

#[test]
fn a_word_of_no_stated_length_grows_but_only_a_difference_counts_there() {
    let sandbox = Sandbox::new();
    let digits =
        r#"let word = input.word("S")?; assert!(word.len() <= 10); output.println(word.len())?"#;
    solve(&sandbox, digits);
    stress(&sandbox).passes().says("state its length with `input.string`");
    solve(&sandbox, r#"output.println(input.word("S")?.len().min(20))?"#);
    sandbox.write(
        "crates/p/examples/p-brute.rs",
        program(r#"output.println(input.word("S")?.len())?"#),
    );
    stress(&sandbox).fails().says("added stress-1");
    assert_eq!(sandbox.read("testdata/p/stress-1.in"), "a".repeat(21) + "\n");
}

#[test]
#[ignore = "slow"]
fn an_output_that_breaks_a_checkers_promise_is_wrong() {
    let sandbox = Sandbox::new();
    let answer = |second| {
        program(&format!(r#"let n = input.int("N", 1..=9)?; output.println((1, {second}))?"#))
    };
    sandbox.problem(
        "p",
        &format!("time-limit-ms = 20000\ncompare = 'checker'\n{SHARED}"),
        &answer("10 - n"),
    );
    sandbox.write("crates/p/examples/p-brute.rs", answer("2"));
    let checker =
        r#"fn main() { shared::check(|_, output, _| output.distinct("A", 2, 1..=9).map(drop)) }"#;
    sandbox.write("crates/p/examples/p-checker.rs", checker);
    stress(&sandbox).fails().says("WA on the shortest input").says("but repeats 1");
}

#[test]
fn a_solution_may_reach_the_library_through_one_of_its_own() {
    let sandbox = Sandbox::new();
    sandbox.package("crates/kit", "kit", &format!("[features]\nall = []\n{SHARED}"));
    sandbox.write("crates/kit/src/lib.rs", "#[cfg(feature = \"all\")] pub use shared::*;");
    let solution =
        r#"fn main() { own::run(|input, output| output.println(9 / input.int("N", 0..=9)?)) }"#;
    let kit = "[dependencies]\nown = { package = 'kit', path = '../kit', features = ['all'] }";
    sandbox.problem("p", &format!("time-limit-ms = 20000\n{kit}"), solution);
    stress(&sandbox).fails().says("divide by zero");
}
