//! What saves time in a contest: `copy`, the current problem, helpers that come later, and files.

use crate::common::{Ran, Sandbox};

const SHARED: &str = "[dependencies]\nshared.workspace = true";

fn program(body: &str) -> String {
    format!("fn main() {{\n shared::run(|input, output| {{\n{body}\n }})\n}}")
}

/// In a terminal, whose clipboard always answers.
#[cfg(target_os = "linux")]
fn copy(sandbox: &Sandbox) -> Ran {
    let mut command = sandbox.command("script", &["-qec", r#""$TOOL" copy p"#, "/dev/null"]);
    Ran::of(command.env("TOOL", env!("CARGO_BIN_EXE_xtask")).env("NO_COLOR", "1"), "")
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs script"]
fn copy_does_its_work_again_only_if_something_that_the_file_depends_on_has_changed() {
    let sandbox = Sandbox::new();
    let settings = |rest: &str| {
        let kit = "[dependencies]\nkit.path = '../kit'";
        let main = r#"fn main() { println!("{}{}", kit::FIRST, include_str!("../../../last")) }"#;
        sandbox.problem("p", &format!("try-largest = false\n{rest}\n{kit}"), main);
    };
    let kit = |first: u8| {
        sandbox.write("crates/kit/src/lib.rs", format!("pub const FIRST: u8 = {first};"))
    };
    sandbox.package("crates/kit", "kit", "");
    settings("");
    kit(1);
    sandbox.write("last", "2");
    sandbox.case("p/1", "", "12");
    sandbox.cargo(&["metadata", "--format-version=1"]).passes();
    let is_reused = || copy(&sandbox).passes().stdout.contains("nothing has changed");
    assert!(!is_reused() && is_reused());

    // The same contents, and another problem.
    settings("");
    kit(1);
    sandbox.problem("q", "", "fn main() {}");
    sandbox.cargo(&["metadata", "--format-version=1"]).passes();
    assert!(is_reused());
    let saved = "target/submissions/p.rs";
    let changes: [&dyn Fn(); 3] =
        [&|| settings("time-limit-ms = 9000"), &|| sandbox.case("p/2", "x", "12"), &|| {
            sandbox.write(saved, "")
        }];
    for change in changes {
        change();
        assert!(!is_reused() && is_reused());
    }
    let first = sandbox.read("target/submissions/p.rs");
    sandbox.write("last", "3");
    copy(&sandbox).fails().says("WA");
    sandbox.write("last", "2");
    kit(7);
    copy(&sandbox).fails().says("WA");
    kit(1);
    copy(&sandbox).passes();
    assert_eq!(sandbox.read(saved), first);

    // Another toolchain, as far as its version tells.
    sandbox.write(
        "other/rustc",
        format!(
            "#!/bin/sh\n[ \"$1\" = -vV ] && echo other\nPATH='{}' exec rustc \"$@\"",
            std::env::var("PATH").unwrap()
        ),
    );
    Ran::of(&mut sandbox.command("chmod", &["+x", "other/rustc"]), "").passes();
    let mut command = sandbox.xtask_command(&["copy", "p"]);
    let path = format!("{}:{}", sandbox.path("other").display(), std::env::var("PATH").unwrap());
    Ran::of(command.env("PATH", path), "").says("compiled for");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs script"]
fn copy_tries_the_largest_inputs_once_the_file_is_copied() {
    let sandbox = Sandbox::new();
    let list = r#"let n = input.int("n", 1..=30_000)?; let a = input.list(n, |input| input.int("a", 1..=1_000_000i32))?;"#;
    let copied = |settings: &str, rest: &str| {
        sandbox.problem(
            "p",
            &format!("{settings}\n{SHARED}"),
            &program(&format!("{list}\n{rest}")),
        );
        let ran = copy(&sandbox);
        let after = ran.stdout.split_once("\x1b]52;c;").unwrap_or_else(|| panic!("{ran:?}")).1;
        Ran { stdout: after.to_owned(), ..ran }
    };
    sandbox.case("p/sample", "1\n5\n", "5");
    let sum = "output.println(a.iter().sum::<i32>())";
    let ran = copied("", sum).fails().says("crates/p/src/main.rs:4: attempt to add with overflow");
    ran.says("copied all the same").says("input.promise").says("target/stress/p.largest.in");
    copied("try-largest = false", sum).passes();
    let hangs = "while n > 9999 { std::thread::park() } output.println(a[0])";
    copied("time-limit-ms = 500", hangs).fails().says("TLE").says("copied all the same");
    let hoards = "std::hint::black_box(vec![1u8; n << 12]); output.println(a[0])";
    copied("memory-limit-mb = 64", hoards).fails().says("MLE");

    let ran = copied("", "assert!(n < 9999); output.println(a[0])").passes().says("may rule out");
    assert_eq!(ran.stdout.matches("main.rs:4").count(), 1);
    sandbox.problem("p", "", "fn main() { println!(\"5\") }");
    copy(&sandbox).passes().says("the largest inputs were not tried");
}

#[test]
fn a_wrong_answer_names_an_overflow_or_else_the_way_to_a_checker() {
    let sandbox = Sandbox::new();
    sandbox.problem(
        "p",
        SHARED,
        &program("let n = input.int(\"n\", 0..=99_999i32)?;\noutput.println(n.pow(2))"),
    );
    sandbox.case("p/large", "65536", "4294967296");
    let ran = sandbox.xtask(&["test", "p"]).fails().says("output.println(n.pow(2))");
    let line = format!("large stops at {}:4", crate::common::native("crates/p/src/main.rs"));
    assert!(!ran.says(&line).stderr.contains("--checker"));
    sandbox.case("p/large", "3", "10");
    sandbox.xtask(&["test", "p"]).fails().says("run `just new p --checker`");
}

#[test]
fn one_case_shows_all_of_stderr_and_each_line_that_differs() {
    let sandbox = Sandbox::new();
    let main = r#"fn main() { for at in 1..=9999 { eprintln!("step {at} of many"); println!("{}", at % 3000) } }"#;
    sandbox.problem("p", "", main);
    sandbox.case(
        "p/1",
        "",
        (1..=10_000).map(|at| format!("{}\n", (at - 1) % 3000 + 1)).collect::<String>(),
    );
    let ran = sandbox.xtask(&["test", "p", "1"]).fails().says("step 1 of").says("step 9999 of");
    let marked = |mark: &str| -> Vec<&str> {
        let lines = ran.stdout.lines().filter(|line| line.contains(" | "));
        lines.filter_map(|line| line.trim().strip_prefix(mark)).map(str::trim).collect()
    };
    assert_eq!(marked("-"), ["3000 | 3000", "6000 | 3000", "9000 | 3000", "10000 | 1000"]);
    assert_eq!(marked("+"), ["3000 | 0", "6000 | 0", "9000 | 0"]);
    assert!(!sandbox.xtask(&["test", "p"]).fails().stdout.contains("step 1 of"));
}

#[test]
fn a_command_takes_the_problem_of_its_folder_or_else_the_one_saved_last() {
    let sandbox = Sandbox::new();
    for name in ["other", "sample"] {
        sandbox.problem(name, "", &format!("fn main() {{ println!({name:?}) }}"));
        sandbox.case(&format!("{name}/oth"), "1", name);
        sandbox.case(&format!("{name}/2"), "2", name);
    }
    let within = |folder: &str, arguments: &[&str], stdin: &str| {
        Ran::of(sandbox.xtask_command(arguments).current_dir(sandbox.path(folder)), stdin).passes()
    };
    for folder in ["crates/sample/src", "testdata/sample"] {
        assert_eq!(within(folder, &["test"], "").verdicts(), "AC 2, AC oth");
        assert_eq!(within(folder, &["test", "oth"], "").says("sample").verdicts(), "AC oth");
        assert!(within(folder, &["test", "other"], "").stdout.starts_with("other"));
    }
    within("crates/other", &["add"], "3\n").says("other: added");
    within("crates/other", &["accept", "sample-1"], "").says("stored as");
    assert_eq!(within("", &["test"], "").rows().len(), 5);
    sandbox.xtask(&["stress"]).fails().says("name a problem");

    let older = std::time::SystemTime::now() - std::time::Duration::from_secs(60);
    let source =
        std::fs::File::options().write(true).open(sandbox.path("crates/sample/src/main.rs"));
    source.unwrap().set_modified(older).unwrap();
    within("", &["bundle"], "").says("taking the problem other").says("println!(\"other\")");
    within("crates/sample", &["bundle"], "").says("println!(\"sample\")");
}

#[test]
fn a_problem_that_exists_gains_a_helper_and_nothing_else() {
    let sandbox = Sandbox::new();
    for (name, flag, role) in [("p", "--checker", "checker"), ("q", "--interactive", "interactor")]
    {
        sandbox.problem(name, "# Mine.\ntime-limit-ms = 77", "fn main() {} // Mine.");
        let (path, helper) = (
            format!("crates/{name}/Cargo.toml"),
            format!("crates/{name}/examples/{name}-{role}.rs"),
        );
        let before = sandbox.read(&path);
        let ran = sandbox.xtask(&["new", name, flag]).passes();
        assert_eq!(ran.stdout.contains("`shared::interact` in place of"), name == "q");
        assert_eq!(sandbox.read(&path), format!("{before}compare = \"{role}\"\n"));
        assert_eq!(sandbox.read(&format!("crates/{name}/src/main.rs")), "fn main() {} // Mine.");
        assert!(sandbox.read(&helper).contains("still the template"));
        sandbox.write(&helper, "// Mine.");
        sandbox.xtask(&["new", name, flag]).passes();
        assert_eq!(sandbox.read(&helper), "// Mine.");
    }
    sandbox.xtask(&["new", "p"]).fails().says("already exists");
    sandbox.problem("r", "tolerance = 1e-6", "fn main() {}");
    sandbox.xtask(&["new", "r", "--checker"]).fails().says("`tolerance` does not go with");
    assert!(!sandbox.path("crates/r/examples").exists());
}

#[test]
#[ignore = "slow"]
fn a_problem_may_use_files() {
    let sandbox = Sandbox::new();
    // `input` is also a name that the tooling has a use for.
    let settings = format!("input-file = 'input'\noutput-file = 'case.in'\n{SHARED}");
    let body = r#"|input, output| output.println(input.int("n", 1..=99)?.min(LIMIT))"#;
    let on_files = format!(r#"fn main() {{ shared::run_on_files("input", "case.in", {body}) }}"#);
    sandbox.problem("p", &settings, &on_files.replace("LIMIT", "20"));
    sandbox.case("p/sample", "7", "7");
    sandbox.xtask(&["bundle", "p"]).passes().says("AC ");
    for brute in [&on_files, &format!("fn main() {{ shared::run({body}) }}")] {
        sandbox.write("crates/p/examples/p-brute.rs", brute.replace("LIMIT", "99"));
        sandbox
            .xtask(&["stress", "p", "--seed", "1", "--cases", "200"])
            .fails()
            .says("added stress-1");
        assert_eq!(sandbox.read("testdata/p/stress-1.in"), "21\n");
        std::fs::remove_dir_all(sandbox.path("testdata")).unwrap();
    }
    sandbox.case("p/sample", "7", "7");
    sandbox.problem("p", &settings, "fn main() { println!(\"7\") }");
    sandbox.xtask(&["bundle", "p"]).fails().says("it wrote no file case.in");
    sandbox.problem("p", "output-file = '../x'", "fn main() {}");
    sandbox.xtask(&["test", "p"]).fails().says("`output-file` must be a name");
}
