//! Checkers, interactors, generators and brute forces, in each language and under each protocol.

use crate::common::{repository, Ran, Sandbox};

const SHARED: &str = "[dependencies]\nshared.workspace = true";

/// The interactor sends the case's first word and then `1`, and wants `2` back.
const PLAYER: &str = r#"use std::io::Write;
fn main() {
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    let order = lines.next().unwrap();
    assert_eq!(lines.next().unwrap(), "1");
    eprintln!("debugging");
    match order.as_str() {
        "right" => println!("2"),
        "wrong" => println!("3"),
        "wrong-then-crash" => { println!("3"); lines.next().unwrap().parse::<u8>().unwrap(); }
        "right-then-crash" => { println!("2"); std::process::abort() }
        "crash" => panic!("on purpose"),
        "unflushed" => { print!("2"); lines.next(); }
        "flood" => { println!("2"); loop { std::io::stdout().write_all(&[b'x'; 1 << 16]).ok(); } }
        "hog" => loop { std::hint::black_box(vec![1u8; 1 << 20].leak()); },
        _ => {}
    }
}"#;

const VERDICTS: &str = "RE crash, OLE flood, MLE hog, AC right, RE right-then-crash, WA silent, TLE unflushed, WA wrong, WA wrong-then-crash";

const RUST_INTERACTOR: &str = r#"fn main() {
    shared::interactor(|case, solution, reply| {
        writeln!(reply, "{}\n1", case.word("the order")?)?;
        if solution.word("2").is_ok_and(|word| word == "2") { return Ok(()) }
        reply.println(-1)?;
        Err("that is no two".into())
    })
}"#;

const PYTHON_INTERACTOR: &str = r#"import sys, time
icpc = sys.argv[3][-1] in '/\\'
print(open(sys.argv[1]).read(), 1, sep='\n', flush=True)
if sys.stdin.readline() == '2\n':
    sys.exit(42 if icpc else 0)
print(-1, flush=True)
print('that is no two', file=open(sys.argv[3] + 'judgemessage.txt', 'w') if icpc else sys.stderr, flush=True)
time.sleep(0.05)
sys.exit(43 if icpc else 1)"#;

/// The start of a helper in C++, which serves as a header.
const CPP_HEADER: &str = r#"#include <fstream>
#include <iostream>
#include <string>
bool is_folder(std::string path) { return path.back() == '/' || path.back() == '\\'; }
int rule(bool is_right, std::string last) {
    bool icpc = is_folder(last);
    if (is_right) return icpc ? 42 : 0;
    if (icpc) std::ofstream(last + "judgemessage.txt") << "that is no two"; else std::cerr << "that is no two";
    return icpc ? 43 : 2;
}"#;

const CPP_INTERACTOR: &str = r#"#include "rule.h"
int main(int, char** arguments) {
    std::string word;
    std::ifstream(arguments[1]) >> word;
    std::cout << word << "\n1" << std::endl;
    bool is_right = std::cin >> word && word == "2";
    if (!is_right) std::cout << -1 << std::endl;
    return rule(is_right, arguments[3]);
}"#;

fn helper(sandbox: &Sandbox, file: &str, source: &str) {
    sandbox.write("crates/p/examples/rule.h", CPP_HEADER);
    sandbox.write(&format!("crates/p/examples/p-{file}"), source);
}

fn each_verdict_of_a_dialogue(extension: &str, interactor: &str) {
    let sandbox = Sandbox::new();
    helper(&sandbox, &format!("interactor.{extension}"), interactor);
    for order in VERDICTS.split(", ").filter_map(|row| row.split(' ').nth(1)) {
        sandbox.write(&format!("testdata/p/{order}.in"), order);
    }
    for protocol in ["testlib", "icpc"] {
        let settings = format!("compare = 'interactor'\nprotocol = '{protocol}'\nmemory-limit-mb = 64\ntime-limit-ms = 4000\n{SHARED}");
        sandbox.problem("p", &settings, PLAYER);
        let ran = sandbox.xtask(&["test", "p"]).fails();
        assert_eq!(ran.verdicts(), VERDICTS, "{protocol}:\n{}", ran.stdout);
        let ran = ran.says("that is no two").says("flush after each line").says("debugging");
        ran.says("interactor | 1\n           solution | 3\n         interactor | -1");
    }
}

#[test]
#[ignore = "slow"]
fn an_interactor_in_rust() {
    each_verdict_of_a_dialogue("rs", RUST_INTERACTOR);
}

#[test]
#[ignore = "needs python3"]
fn an_interactor_in_python() {
    each_verdict_of_a_dialogue("py", PYTHON_INTERACTOR);
}

#[test]
#[ignore = "needs c++"]
fn an_interactor_in_cpp() {
    each_verdict_of_a_dialogue("cpp", CPP_INTERACTOR);
}

#[cfg(any(target_os = "linux", windows))]
#[test]
fn a_broken_interactor_is_no_verdict_and_leaves_nothing_running() {
    let sandbox = Sandbox::new();
    let reader = "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::sink()).ok(); loop { std::thread::park() } }";
    sandbox.problem("p", "compare = 'interactor'\ntime-limit-ms = 60000", reader);
    let misbehave = include_str!("programs/misbehave.rs").replace(
        "std::env::args().nth(1)",
        "std::env::args().nth(1).map(|first| std::fs::read_to_string(&first).unwrap_or(first))",
    );
    helper(
        &sandbox,
        "interactor.rs",
        &misbehave
            .replace("if order != \"orphans\" {", "if order == \"orphans\" { panic!() } else {"),
    );
    for order in ["panic", "flood-stdout", "orphans"] {
        sandbox.write(&format!("testdata/p/{order}.in"), order);
    }
    let ran = sandbox.xtask(&["test", "p"]).fails().says("0 passed, 3 failed");
    assert_eq!(
        ran.says("the interactor failed (RE)").says("the interactor failed (OLE)").verdicts(),
        ""
    );
    assert_eq!(sandbox.running(), 0);
}

#[test]
#[ignore = "slow"]
fn the_manuals_dialogue_is_judged_bundled_and_stressed() {
    let manual = std::fs::read_to_string(repository().join("crates/xtask/README.md")).unwrap();
    let section = manual.split("### Interactive problems").nth(1).unwrap();
    let code: Vec<&str> =
        section.split("```rust").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let (sandbox, settings) = (Sandbox::new(), format!("compare = 'interactor'\n{SHARED}"));
    let solution = r#"fn main() { shared::interact(|input, output| {
        let (mut low, mut high) = (1, 1000);
        loop {
            let guess = (low + high) / 2;
            output.println(guess)?;
            match input.int("the reply", -1..=1)? {
                -1 => low = guess + 1,
                1 => high = guess - 1,
                _ => return Ok(()),
            }
        }
    }) }"#;
    sandbox.problem("p", &settings, solution);
    helper(&sandbox, "interactor.rs", code[0]);
    helper(
        &sandbox,
        "generator.rs",
        "fn main() { shared::generate(|random, _, output| output.println(random.int(1..=1000))) }",
    );
    sandbox.write("testdata/p/1.in", "617");
    sandbox.xtask(&["test", "p", "1"]).passes().says("solution | 617\n         interactor | 0");
    sandbox.xtask(&["bundle", "p"]).passes().says("AC ");
    sandbox.xtask(&["stress", "p", "--cases", "50"]).passes();

    sandbox.problem(
        "p",
        &settings,
        &solution.replace("(low + high) / 2", "(low + high) / 2 * 0 + low"),
    );
    sandbox.xtask(&["bundle", "p"]).fails().says("ten guesses are used up");
    std::fs::remove_file(sandbox.path("testdata/p/1.in")).unwrap();
    sandbox
        .xtask(&["stress", "p", "--seed", "1"])
        .fails()
        .says("end of the dialogue")
        .says("added stress-1");
}

/// The solution echoes its input, and only `2` is right.
fn each_ruling_of_a_checker(extension: &str, checker: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    helper(&sandbox, &format!("checker.{extension}"), checker);
    sandbox.case("p/1", "2", "2");
    sandbox.case("p/2", "3", "2");
    for protocol in ["icpc", "testlib"] {
        let echo =
            "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
        sandbox.problem(
            "p",
            &format!("compare = 'checker'\nprotocol = '{protocol}'\n{SHARED}"),
            echo,
        );
        assert_eq!(
            sandbox.xtask(&["test", "p"]).fails().says("that is no two").verdicts(),
            "AC 1, WA 2"
        );
    }
    sandbox
}

#[test]
fn a_checker_in_rust_and_what_cannot_be_run() {
    let checker = r#"fn main() { shared::check(|_, output, answer| {
        if output.word("x")? == answer.word("x")? { Ok(()) } else { Err("that is no two".into()) }
    }) }"#;
    let sandbox = each_ruling_of_a_checker("rs", checker);
    helper(&sandbox, "checker.cpp", "");
    sandbox.xtask(&["test", "p"]).fails().says("ERR").says("p-checker.cpp have one role");
    std::fs::remove_file(sandbox.path("crates/p/examples/p-checker.rs")).unwrap();
    let ran = Ran::of(sandbox.xtask_command(&["test", "p"]).env("CXX", "no-such-compiler"), "");
    ran.fails().says("ERR").says("needs the C++ compiler no-such-compiler");
}

#[cfg(unix)]
#[test]
fn python_is_found_under_each_of_its_names() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new();
    sandbox.problem("p", "compare = 'checker'", "fn main() {}");
    sandbox.case("p/1", "", "");
    helper(&sandbox, "checker.py", "");
    let path = format!("{}:{}", sandbox.path("bin").display(), std::env::var("PATH").unwrap());
    let with_python_as = |working| {
        for name in ["python3", "python", "py"] {
            // One that works names its own path, and then accepts all.
            let body = if name == working { r#"printf %s "$0""# } else { "exit 9" };
            sandbox.write(&format!("bin/{name}"), format!("#!/bin/sh\n{body}\n"));
            std::fs::set_permissions(
                sandbox.path("bin").join(name),
                PermissionsExt::from_mode(0o755),
            )
            .unwrap();
        }
        Ran::of(sandbox.xtask_command(&["test", "p"]).env("PATH", &path), "")
    };
    with_python_as("none").fails().says("needs Python 3");
    for name in ["python3", "python", "py"] {
        assert_eq!(with_python_as(name).passes().verdicts(), "AC 1");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_checker_in_python() {
    let checker = r#"import sys
icpc = sys.argv[3][-1] in '/\\'
if (sys.stdin if icpc else open(sys.argv[2])).read() == open(sys.argv[2 if icpc else 3]).read():
    sys.exit(42 if icpc else 0)
print('that is no two', file=open(sys.argv[3] + 'judgemessage.txt', 'w') if icpc else sys.stderr, flush=True)
sys.exit(43 if icpc else 1)"#;
    let sandbox = each_ruling_of_a_checker("py", checker);
    for broken in ["1 / 0", "def", "raise SystemExit(3)"] {
        helper(&sandbox, "checker.py", broken);
        assert_eq!(sandbox.xtask(&["test", "p"]).fails().says("the checker failed").verdicts(), "");
    }
}

#[test]
#[ignore = "needs c++"]
fn a_checker_in_cpp_is_built_again_only_after_a_change() {
    let checker = r#"#include "rule.h"
    int main(int, char** arguments) {
        std::string word, last = arguments[3];
        if (is_folder(last)) std::cin >> word; else std::ifstream(arguments[2]) >> word;
        return rule(word == "2", last);
    }"#;
    let sandbox = each_ruling_of_a_checker("cpp", checker);
    assert!(!sandbox.xtask(&["test", "p"]).stderr.contains("compiling"));
    sandbox.write("crates/p/examples/rule.h", CPP_HEADER.replace("if (is_right)", "if (true)"));
    sandbox.xtask(&["test", "p"]).passes().says("compiling");
    for (status, verdicts) in [(0, "AC 1, AC 2"), (1, "WA 1, WA 2")] {
        sandbox.write("crates/p/far away.inc", format!("int main() {{ return {status}; }}"));
        helper(&sandbox, "checker.cpp", "#include \"../far away.inc\"");
        assert_eq!(sandbox.xtask(&["test", "p"]).verdicts(), verdicts);
    }
    helper(&sandbox, "checker.cpp", "int main(");
    sandbox.xtask(&["test", "p"]).fails().says("p-checker.cpp does not compile");
}

#[test]
#[ignore = "needs python3 and c++"]
fn a_generator_and_a_brute_force_in_other_languages() {
    let sandbox = Sandbox::new();
    let wrong = "fn main() { let n: u8 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap(); print!(\"{}\", n.min(2)) }";
    sandbox.problem("p", "", wrong);
    helper(
        &sandbox,
        "generator.cpp",
        "#include <cstdio>\nint main(int, char** arguments) { puts(arguments[2]); }",
    );
    helper(&sandbox, "brute.py", "print(input())");
    sandbox.xtask(&["stress", "p"]).fails().says("added stress-1");
    assert_eq!(sandbox.read("testdata/p/stress-1.out"), "3\n");
}
