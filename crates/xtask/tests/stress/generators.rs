//! `stress`, on the three problems and with generators.

use crate::common::{Ran, Sandbox};
use std::fs;

#[test]
#[ignore = "slow"]
fn the_cases_the_generators_and_the_reads_each_catch_each_known_mistake() {
    let sandbox = Sandbox::new();
    for (problem, mistakes, largest) in [
        ("boj12851", &["first-arrival", "merged-moves", "nothing-above-the-ends"][..], 20),
        ("boj13549", &["first-sight"], 20),
        ("strike-unit-return", &["one-way-roads", "sorted-sources"], 2),
    ] {
        sandbox.import_problem(problem);
        sandbox.optimise(problem);
        let with = |mistake: &str, arguments: &[&str]| {
            Ran::of(sandbox.xtask_command(arguments).env("MISTAKE", mistake), "")
        };
        let stress = ["stress", problem, "--seed", "1", "--cases", "300"];
        with("", &stress).passes().says("no difference in 300 cases");

        sandbox
            .write(&format!("crates/{problem}/src/main.rs"), include_str!("../programs/wrong.rs"));
        if mistakes.len() > 1 {
            // The mistakes, and nothing else about that program, are what fails.
            with("", &["test", problem]).passes();
        }
        mistakes.iter().for_each(|it| _ = with(it, &["test", problem]).fails().says("WA "));

        let cases = sandbox.path(&format!("testdata/{problem}"));
        let found = || sandbox.read(&format!("testdata/{problem}/stress-1.in"));
        for has_generator in [true, false] {
            if !has_generator {
                let generator = format!("crates/{problem}/examples/{problem}-generator.rs");
                fs::remove_file(sandbox.path(&generator)).unwrap();
            }
            for mistake in mistakes {
                fs::remove_dir_all(&cases).unwrap();
                let ran =
                    with(mistake, &stress).fails().says("brute force:").says("added stress-1");
                let input = found();
                let mut numbers =
                    input.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u32>);
                assert!(numbers.all(|number| number <= largest), "{mistake}: {input}");
                assert_eq!(with(mistake, &["test", problem]).fails().verdicts(), "WA stress-1");
                if *mistake == mistakes[0] {
                    let repeat =
                        ran.stdout.lines().find_map(|line| line.strip_prefix("repeat: just "));
                    let repeat: Vec<&str> = repeat.unwrap().split(' ').collect();
                    with(mistake, &repeat).fails().says("fails the stored case stress-1");
                    fs::remove_dir_all(&cases).unwrap();
                    with(mistake, &repeat).fails().says("added stress-1");
                    assert_eq!(found(), input);
                }
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn each_failure_is_blamed_on_its_program() {
    let sandbox = Sandbox::new();
    let (fine, crash, hang) =
        ("println!(\"1\")", "panic!(\"on purpose\")", "loop { std::thread::park() }");
    for (generator, brute, solution, message, saved) in [
        (crash, fine, fine, "the generator failed (RE)", false),
        (fine, crash, fine, "the brute force failed (RE)", false),
        (fine, hang, fine, "the brute force failed (TLE)", false),
        (fine, "missing()", fine, "p-brute does not compile", false),
        (fine, fine, crash, "RE on the shortest input", true),
    ] {
        let main = |body: &str| format!("fn main() {{ {body} }}");
        let limit = if brute == hang { 2000 } else { 20_000 };
        sandbox.problem("p", &format!("time-limit-ms = {limit}"), &main(solution));
        sandbox.write("crates/p/examples/p-generator.rs", main(generator));
        sandbox.write("crates/p/examples/p-brute.rs", main(brute));
        sandbox.xtask(&["stress", "p", "--cases", "1"]).fails().says(message);
        assert_eq!(sandbox.path("testdata/p/stress-1.in").exists(), saved);
    }
    fs::remove_dir_all(sandbox.path("testdata")).unwrap();
    sandbox.problem("p", "compare = 'checker'", "fn main() {}");
    sandbox.write("crates/p/examples/p-checker.rs", "fn main() { std::process::exit(1) }");
    fs::remove_file(sandbox.path("target/stress/p.in")).unwrap();
    let ran = sandbox
        .xtask(&["stress", "p", "--cases", "1"])
        .fails()
        .says("the checker rejects the brute force");
    ran.says("input:\n  1").says("saved as");
    assert_eq!(sandbox.read("target/stress/p.in"), "1\n");
}

#[test]
fn from_a_new_problem_to_its_submission() {
    let sandbox = Sandbox::new();
    sandbox.xtask(&["new", "boj2750"]).passes().says("just add boj2750");
    sandbox.paste(&["add", "boj2750"], "3\n2 3 1\n---\n1 2 3\n").passes();
    sandbox.xtask(&["test", "boj2750"]).passes();

    let stress = ["stress", "boj2750", "--seed", "1", "--cases", "200"];
    let brute = "crates/boj2750/examples/boj2750-brute.rs";
    sandbox.xtask(&stress).passes().says(&format!("created {brute}")).says("no failure in 200");
    let template = include_str!("../../templates/generator.rs");
    sandbox.write("crates/boj2750/examples/boj2750-generator.rs", template.replace('\n', "\r\n"));
    sandbox.xtask(&stress).passes().says("no answer is checked").says("no failure in 200");

    let main = "crates/boj2750/src/main.rs";
    let right = sandbox.read(main);
    sandbox.write(brute, &right);
    sandbox.write(main, right.replace("sorted()", "sorted().dedup()"));
    sandbox.xtask(&stress).fails().says("added stress-1");
    assert_eq!(sandbox.read("testdata/boj2750/stress-1.in"), "2\n0 0\n");
    sandbox.xtask(&["bundle", "boj2750"]).fails().says("fails 1 case");

    sandbox.write(main, &right);
    let submission = sandbox.xtask(&["bundle", "boj2750"]).passes().stdout;
    assert!(["Random", "invent", "describe", "hook", "trace"]
        .iter()
        .all(|word| !submission.contains(word)));
    assert_eq!(sandbox.run_alone(&submission, "2021", "2 5 -5").stdout, "-5 5\n");
    let mut run = sandbox.command(env!("CARGO"), &["run", "--release", "-p", "boj2750"]);
    assert_eq!(crate::common::Ran::of(&mut run, "1 7").passes().stdout, "7\n");
}

#[test]
#[ignore = "slow"]
fn a_generators_choices_are_shrunk_and_its_inputs_can_be_skipped() {
    let sandbox = Sandbox::new();
    sandbox.optimise("p");
    let solution = r#"fn main() { shared::run(|input, _| {
        let values: Vec<u32> = input.until_end(|input| input.int("A", ..))?;
        input.promise(values.len() > 1, "there are two")?;
        assert!(values.iter().all(|&value| value < 700));
        Ok(())
    }) }"#;
    sandbox.problem("p", "[dependencies]\nshared.workspace = true", solution);
    let generator = |body: &str| {
        let source = format!("fn main() {{ shared::generate(|random, _, output| {{ {body} }}) }}");
        sandbox.write("crates/p/examples/p-generator.rs", source);
    };
    generator(r#"output.println_all((0..random.int(1..=30)).map(|_| random.int(5..=999)), " ")"#);
    sandbox.xtask(&["stress", "p", "--seed", "1", "--cases", "99"]).fails().says("run it: ");
    assert_eq!(sandbox.read("target/stress/p.in"), "5 700\n");

    // Noting each choice would take more room than a helper has.
    generator(r#"output.println_all((0..3_000_000).map(|_| random.int(0..=9)), " ")"#);
    sandbox.xtask(&["stress", "p", "--cases", "1"]).passes();

    generator("if random.int(0..2) == 0 { std::process::exit(77) } output.println(1)");
    let ran = sandbox.xtask(&["stress", "p", "--cases", "30"]).fails();
    ran.says("30 cases (30 skipped)").says("needs a generator");
}

#[test]
fn a_hunt_that_shows_nothing_says_so() {
    let sandbox = Sandbox::new();
    let main = |body: &str| format!("fn main() {{ {body} }}");
    let stress = || sandbox.xtask(&["stress", "p", "--cases", "330"]);
    sandbox.problem("p", "", &main("println!(\"1\")"));
    sandbox.write(
        "crates/p/examples/p-generator.rs",
        main(r#"println!("{:?}", std::env::args().nth(2))"#),
    );
    stress().passes().says("too few were tried").says("the generator ignores its seed");
    let ran = sandbox.xtask(&["stress", "p", "--cases", "2"]).passes();
    assert!(ran.says("the run was short").stdout.starts_with("1 distinct input ran: too few"));

    sandbox.write("crates/p/examples/p-brute.rs", main(""));
    stress().fails().says("the brute force prints nothing");
    sandbox.case("p/sample", "", "1");
    stress().fails().says("the brute force fails the stored case sample");
    assert!(!sandbox.path("testdata/p/stress-1.in").exists());
    sandbox.case("p/sample", "", "2");
    stress().fails().says("the solution fails the stored case sample");
}

#[test]
#[cfg(unix)]
fn ctrl_c_while_shrinking_keeps_the_failure() {
    use std::io::{BufRead, BufReader, Read};
    let sandbox = Sandbox::new();
    let solution = r#"fn main() { shared::run(|input, _| {
        let values = input.list(50, |input| input.int("A", 0..=99))?;
        let sum: i32 = values.iter().sum();
        // Shrinking cannot get near to its end before the test has interrupted it.
        while (1000..1100).contains(&sum) && std::fs::metadata(std::env::var("LOCKS")?).is_err() {}
        assert!(sum < 1000);
        Ok(())
    }) }"#;
    sandbox.problem(
        "p",
        "time-limit-ms = 20000\n[dependencies]\nshared.workspace = true",
        solution,
    );
    let mut command = sandbox.xtask_command(&["stress", "p", "--seed", "1", "--cases", "999"]);
    let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let (mut stdout, mut rest) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    assert!((&mut stdout).lines().any(|line| line.unwrap().contains("a failure after")));
    crate::common::Ran::of(&mut sandbox.command("kill", &["-INT", &child.id().to_string()]), "")
        .passes();
    sandbox.write("locks", "");
    stdout.read_to_string(&mut rest).unwrap();
    assert_eq!((child.wait().unwrap().code(), rest.contains("saved as")), (Some(1), true));
    let saved = sandbox.read("target/stress/p.in");
    // Shrunk to its end, it would have a sum of 1000.
    assert!(saved.split_whitespace().flat_map(str::parse::<i32>).sum::<i32>() > 1000);
}
