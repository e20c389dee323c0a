//! `stress` on inputs that are drawn from a solution's own reads.

use crate::common::{examples, Ran, Sandbox, FOR_EXAMPLES};
use std::fs;

pub const SHARED: &str = "[dependencies]\nshared.workspace = true\nitertools.workspace = true";

pub fn program(body: &str) -> String {
    format!("#![allow(unused)] use shared::prelude::*;\nfn main() {{ shared::run(|input, output| {{ {body}; Ok(()) }}) }}")
}

pub fn solve(sandbox: &Sandbox, body: &str) {
    sandbox.problem("p", &format!("time-limit-ms = 20000\n{SHARED}"), &program(body));
}

pub fn stress(sandbox: &Sandbox) -> Ran {
    sandbox.xtask(&["stress", "p", "--seed", "1", "--cases", "200"])
}

/// A brute force that knows the input line by line, as one in Python does. `shape` is an expression
/// for the count of words on each line, in which `at(line, word)` is a number of the input.
fn expect_lines(sandbox: &Sandbox, shape: &str) {
    let source = format!(
        r#"fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
            let at = |line: usize, word: usize| lines[line][word].parse::<usize>().unwrap();
            let shape: Vec<usize> = {shape};
            assert_eq!(lines.iter().map(Vec::len).collect::<Vec<_>>(), shape);
        }}"#
    );
    sandbox.write("crates/p/examples/p-brute.rs", source);
}

#[test]
#[ignore = "slow"]
fn every_read_draws_valid_input_in_the_lines_of_the_sample() {
    let sandbox = Sandbox::new();
    solve(
        &sandbox,
        r##"let (n, m) = (input.int("N", 2..=1000)?, input.int("M", 1..1000)?);
        input.value::<(u8, f64, String)>("a record")?;
        input.float("a share", 1e-9..1.0)?;
        input.int("a huge one", 1..=u128::MAX)?;
        let bits = input.bytes("S")?;
        assert!(bits.len() == m && bits.iter().all(|bit| b"01".contains(bit)));
        let k = input.int("K", 0..=5)?;
        input.list(k, |input| input.index("a position", n))?;
        for _ in 0..n * m { input.int("in loops", -5..=5)?; }
        input.matrix(2, m, |input| input.int("in a matrix", 0..=9))?;
        input.grid3(1, n, m, |input| input.byte("a digit", b"123"))?;
        input.byte_grid3("a map", 1, n, m, b".#")?;
        input.permutation("P", 1..=n)?;
        input.tree("a road", 1..=n)?;
        input.weighted_tree("a pipe", 0..n, 1..=9)?;
        input.edges("an edge", k, 1..=n)?;
        input.weighted_edges("a flight", 1, 1..=n, 0..=1_000_000_000_000u64)?;
        input.line("a name")?;
        input.until_end(|input| input.int("the rest", 1..=9))?"##,
    );
    let sample = "2 3/1 0.5 ab/0.5 7/010/2/1 2/1 2 3/4 5 5/1 2 3/4 5 6/123/321/.#./##./2 1/1 2/0 1 5/1 2/2 1/1 2 9/Ada/1/2/";
    sandbox.case("p/sample", sample.replace('/', "\r\n"), "");
    expect_lines(
        &sandbox,
        "{ let (n, m, k) = (at(0, 0), at(0, 1), at(4, 0));
        let mut shape = [vec![2, 3, 2, 1, 1, k], vec![m; n + 2], vec![1; 2 * n], vec![n], vec![2; n - 1], vec![3; n - 1], vec![2; k], vec![3, 1]].concat();
        shape.resize(lines.len().max(shape.len() + 1), 1);
        shape }",
    );
    let ran = stress(&sandbox).passes().says("no difference in 200 cases,");
    assert!(!ran.stdout.contains("skipped"));

    fs::remove_dir_all(sandbox.path("testdata")).unwrap();
    // The brute force is the same program, so each text is read again as ordinary input.
    for body in [
        r##"input.byte_grid("a map", 2, 3, b" #")?; assert!(!input.lines("S")?.is_empty())"##,
        r#"let mut arguments = Arguments::new(input, &["a", "b", "c", "d"]);
        arguments.take(List(List(Text(3), 2), 9))?; arguments.take(Real(-1.0..=1.0))?;
        arguments.take([1..=2, -9..=-7])?; arguments.take(Boolean)?"#,
        r#"let mut arguments = Arguments::new(input, &["n", "rows"]);
        let n = arguments.take(1..=200)?;
        let rows = arguments.take(List(List(0..=1, n).exactly(), n).at_least(1))?;
        output.println(rows[0][n - 1])?"#,
        r##"let (n, m) = (input.int("N", 1..=99)?, input.int("M", 1..=99)?);
        output.println_all(input.marked_grid("a map", n, m, b".#", b"AB")?.1, " ")?;
        output.println_all(input.marked_int_grid("a sea", n, m, 0..=6, &[9])?.1, " ")?;
        output.println_all(input.distinct("A", n, -3..=3)?, input.one_of("a word", &["x", "yz"])?)?"##,
        r#"let n = input.int("N", 0..=999)?;
        output.println((&input.increasing("A", n, 1..=999)?, &input.decreasing("B", n, -999..=999)?))?;
        output.println((&input.non_decreasing("C", n, 1..=9)?, &input.non_increasing::<u8>("D", n, ..)?))?"#,
        r#"use graph::*;
        let (all, n) = ([SIMPLE, SIMPLE_ONE_WAY, CONNECTED, ACYCLIC, FOREST], input.int("N", 1..=99)?);
        let some = input.list(2, |input| Ok(all[usize::from(input.byte("a property", b"01234")? - b'0')]))?;
        let m = input.int("M", 0..=999)?;
        output.println_all(input.weighted_edges_with("a road", m, 1..=n, 1..=9, &some)?, " ")?"#,
    ] {
        solve(&sandbox, body);
        sandbox.write("crates/p/examples/p-brute.rs", program(body));
        stress(&sandbox).passes().says("no difference in 200 cases,");
    }
}

#[test]
fn the_samples_words_are_drawn_and_lengths_pass_10_with_no_brute_force() {
    let sandbox = Sandbox::new();
    sandbox.case("p/sample", "4\npush 1\npush 2\npop\npop\n", "");
    for command in [
        r#"input.line("a command")?"#,
        r#"input.word("a command")?; if word == "push" { input.int("X", 1..=9)?; }"#,
    ] {
        let body = format!(
            r#"let mut pops = 0;
            for _ in 0..input.int("N", 1..=10_000)? {{
                let word = {command};
                assert!(word == "pop" || word.starts_with("push"), "an unknown command");
                pops += u32::from(word == "pop");
            }}
            assert!(pops < 12, "twelve pops")"#
        );
        solve(&sandbox, &body);
        stress(&sandbox).fails().says("twelve pops");
        assert_eq!(sandbox.read("target/stress/p.in"), "12\n".to_owned() + &"pop\n".repeat(12));
    }
}

#[test]
fn a_panic_is_found_and_shrunk_to_its_simplest_input() {
    let sandbox = Sandbox::new();
    let list = r#"let n = input.int("N", 1..=100_000)?;
        let values = input.list(n, |input| input.int("A", -1_000_000_000..=1_000_000_000i32))?;"#;
    let square = r#"let (n, m) = (input.int("N", 1..=99)?, input.int("M", 1..=99)?);"#;
    let nodes = r#"let n = input.int("N", 1..=1000usize)?;"#;
    for (reads, rest, simplest) in [
        (
            list,
            "assert!(values.windows(2).all(|pair| pair[0] != pair[1] || pair[0] < 3))",
            "2/3 3/",
        ),
        (
            square,
            r#"assert!(input.byte_grid("G", n, m, b"abc")?.cells_where(|&c| c == b'c').count() < 1 || m < 2 || n < 2)"#,
            "2 2/aa/ac/",
        ),
        (
            nodes,
            r#"assert!(input.permutation("P", 1..=n)?.windows(3).all(|p| p[0] < p[1] || p[1] < p[2]))"#,
            "3/3 2 1/",
        ),
        (
            nodes,
            r#"let tree = graph::undirected(1..=n, input.tree("E", 1..=n)?);
            assert!(tree.neighbours(1).count() < 3)"#,
            "4/1 2/1 3/1 4/",
        ),
    ] {
        solve(&sandbox, &format!("{reads} {rest}"));
        let ran = sandbox
            .xtask(&["stress", "p", "--seed", "1", "--size", "64", "--cases", "999"])
            .fails();
        let ran =
            ran.says("RE on the shortest input").says("input.promise").says("cargo run -p p <");
        let found = sandbox.read("target/stress/p.in").replace('\n', "/");
        assert_eq!(sorted_edges(&found), simplest, "{}", ran.stdout);
    }
    solve(
        &sandbox,
        &format!("{list} output.println(values.iter().fold(0, |sum, a| sum + a.max(&0)))?"),
    );
    stress(&sandbox).fails().says("add with overflow");
    let found: Vec<i64> =
        sandbox.read("target/stress/p.in").split_whitespace().flat_map(str::parse).collect();
    assert_eq!((found[0], found[1..].iter().sum()), (3, 1i64 << 31));
    solve(&sandbox, r#"let n: usize = input.value("the count")?; output.println(7 / n)?"#);
    stress(&sandbox).fails().says("the likely cause is a read with no bounds: \"the count\"");
    solve(&sandbox, r#"let n: i32 = input.value("N")?; output.println(n * n)?"#);
    stress(&sandbox).passes().says("not tried at full size, for lack of bounds: \"N\"");
}

#[test]
#[ignore = "slow"]
fn an_overflow_fails_in_every_mode_and_no_wrapped_answer_is_stored() {
    let sandbox = Sandbox::new();
    let sum = r#"let a = input.int("A", 0..=i32::MAX)?; output.println(a + input.int("B", 0..=i32::MAX)?)?"#;
    solve(&sandbox, sum);
    let brute = |body| sandbox.write("crates/p/examples/p-brute.rs", program(body));
    brute(r#"input.list(3, |input| input.value::<u64>("A"))?"#);
    stress(&sandbox).fails().says("the brute force failed").says("only what the solution read");

    brute(sum);
    stress(&sandbox).fails().says("attempt to add with overflow").says("saved as");
    // A generator's own arithmetic may wrap.
    let generator = r#"fn main() { shared::generate(|_, size, output| {
        let top = (size << 32) * (1 << 32) + 2_000_000_000;
        output.println(if size < 20 { (size, 1) } else { (top, top - size) })
    }) }"#;
    sandbox.write("crates/p/examples/p-generator.rs", generator);
    stress(&sandbox).fails().says("attempt to add with overflow").says("saved as");
    solve(&sandbox, &sum.replace("i32::MAX", "1u64 << 31"));
    stress(&sandbox).passes().says("the brute force broke down").says("add with overflow");
    assert!(!sandbox.path("testdata/p/stress-1.in").exists());
}

/// Either end of an edge may stand first, and the edges in any order.
fn sorted_edges(input: &str) -> String {
    let mut lines: Vec<String> = input.split_terminator('/').map(str::to_owned).collect();
    if lines.len() > 3 {
        for line in &mut lines {
            let mut ends: Vec<&str> = line.split(' ').collect();
            ends.sort_unstable();
            *line = ends.join(" ");
        }
        lines[1..].sort();
    }
    lines.join("/") + "/"
}

#[test]
fn a_promise_skips_inputs_inside_stress_alone() {
    let sandbox = Sandbox::new();
    let reads = r#"let (a, b) = (input.int("A", 0..=999)?, input.int("B", 0..=999)?);"#;
    let (promise, divide) =
        (r#"input.promise(a != b, "A is not B")?;"#, "output.println(9 / (a - b))?");
    solve(&sandbox, &format!("{reads} {promise} {divide}"));
    stress(&sandbox).passes().says(" skipped)");
    sandbox.case("p/1", "4 4", "");
    let ran = sandbox.xtask(&["test", "p"]).fails().says("breaks a promise: A is not B");
    assert_eq!(ran.verdicts(), "RE 1");
    stress(&sandbox).fails().says("the solution fails the stored case 1");
    fs::remove_dir_all(sandbox.path("testdata")).unwrap();

    solve(&sandbox, &format!("{reads} {divide}"));
    stress(&sandbox).fails().says("divide by zero");
    for skip in [promise, "if a == b { std::process::exit(77) }"] {
        sandbox.write("crates/p/examples/p-brute.rs", program(&format!("{reads} {skip} {divide}")));
        stress(&sandbox).passes().says(" skipped)");
    }

    // Extreme inputs pass unseen by the brute force, and must not hide that it skips all others.
    solve(&sandbox, reads);
    sandbox.write("crates/p/examples/p-brute.rs", "fn main() { std::process::exit(77) }");
    stress(&sandbox).fails().says("because the brute force calls the input invalid");

    solve(&sandbox, &format!(r#"{reads} input.promise(a + 500 == b, "far apart")?"#));
    let ran = stress(&sandbox).fails().says("0 distinct inputs compared: too few were tried");
    ran.says("because the input breaks a promise: far apart").says("needs a generator");
    assert!(sandbox.path("crates/p/examples/p-generator.rs").exists());
    for settings in [SHARED, ""] {
        sandbox.problem("q", settings, "fn main() { std::io::stdin().lines().count(); }");
        sandbox
            .xtask(&["stress", "q"])
            .fails()
            .says("nor a brute force reads through")
            .says("needs a generator");
    }
}

#[test]
#[ignore = "slow"]
fn the_largest_inputs_reach_the_ends_of_all_ranges() {
    let sandbox = Sandbox::new();
    let largest = || sandbox.xtask(&["stress", "p", "--largest", "--seed", "1"]);
    let reads = r#"let n = input.int("N", 1..=5000usize)?;
        let tree = graph::undirected(1..=n, input.tree("E", 1..=n)?);
        let values = input.list(n, |input| input.int("A", 7..=1_000_000))?;
        let depth = search(&tree, [1]).distances().farthest().unwrap().1;
        input.word("S")?;"#;
    solve(&sandbox, &format!("{reads} assert_eq!(n, 5000)"));
    largest().passes().says(" 0 skipped").says("ms of 20000").says("lack of bounds: \"S\"");
    for (check, row) in [
        ("depth < 4999", "a path"),
        ("depth > 1", "a star"),
        ("values.iter().any(|&a| a > 7)", "least"),
        ("values.iter().any(|&a| a < 1_000_000)", "greatest values"),
        ("values.windows(2).any(|pair| pair[0] >= pair[1])", "ascending values"),
    ] {
        solve(&sandbox, &format!("{reads} assert!({check})"));
        let ran = largest().fails().says("cargo run -p p");
        assert!(ran.stdout.lines().any(|line| line.starts_with("  RE") && line.contains(row)));
    }

    // No read follows from N, and each kind of query is followed by other reads.
    let queries = r#"let (n, m) = (input.int("N", 2..=900usize)?, input.int("M", 1..=700)?);
        input.edges("E", m, 1..=n)?;
        let kinds = input.list(m, |input| {
            let kind = input.int("a kind", 1..=6)?;
            input.list(kind, |input| input.int("x", 0..=9)).map(|_| kind)
        })?;"#;
    solve(&sandbox, &format!("{queries} assert_eq!((n, m), (900, 700))"));
    largest().passes().says(" 0 skipped");
    solve(&sandbox, &format!("{queries} assert!(!kinds.contains(&3))"));
    largest().fails().says("random values");

    // Only a long list overflows, while it is read or afterwards.
    let (n, item) = (r#"input.int("N", 1..=50_000)?"#, r#"input.int("A", 0..=100_000i32)"#);
    for body in [
        format!("let mut sum = 0; for _ in 0..{n} {{ sum += {item}? }} output.println(sum)?"),
        format!(
            "let n = {n}; let values = input.list(n, |input| {item})?; input.finish()?;
            output.println(values.iter().fold(0, |sum, a| sum + a))?"
        ),
    ] {
        solve(&sandbox, &body);
        largest().fails().says("attempt to add with overflow");
        let mut run = sandbox.command("cargo", &["run", "-p", "p"]);
        Ran::of(&mut run, sandbox.read("target/stress/p.in")).fails().says("add with overflow");
    }

    let tests = r#"let (mut sum, mut queries) = (0, 0);
        for _ in 0..input.int("T", 1..=1000)? {
            let (n, q) = (input.int("N", 1..=2000)?, input.int("Q", 1..=2000)?);
            (sum, queries) = (sum + n, queries + q);
            input.promise(sum <= 2000 && queries <= 2000, "the sums")?;
            input.list(n + q, |input| input.int("A", 0..=9))?;
        }
        assert!(sum >= 1000)"#;
    solve(&sandbox, tests);
    let ran = largest().passes().says("inputs: the input breaks a promise: the sums");
    ran.says("one long test, with \"T\" at the least").says("with \"N\", \"Q\" at the least");

    // N is no length, and the strings come again and again.
    let rising = r#"let (n, m) = (input.int("N", 1..=1000)?, input.int("M", 1..=500)?);
        let values = input.list(m, |input| input.int("A", 1..=n))?;
        assert!(input.list(3, |input| input.string("S", 1..=9, b"ab"))?.iter().all(|it| it.len() == 9));
        assert!(values.windows(2).any(|pair| pair[0] >= pair[1]))"#;
    solve(&sandbox, rising);
    assert!(largest().fails().verdicts().ends_with("ok least, RE ascending"));

    let uncounted = r#"let tests = input.value("T")?;
        for _ in 0..tests {
            let n = input.int("N", 1..=1000)?;
            assert_eq!((tests, input.increasing("A", n, 1..=5000)?.len()), (3, 1000));
            let (start, goal) = (input.int("S", 1..=n)?, input.int("D", 1..=n)?);
            input.promise(start != goal, "S and D differ")?;
        }"#;
    solve(&sandbox, uncounted);
    largest().passes().says(" 0 skipped").says("least values, random \"D\"");

    // With no `finish`, the run that draws hangs too.
    let hangs = r#"let n = input.int("N", 1..=50_000)?; input.list(n, |input| input.int("A", 0..=9))?;
        while n > 40_000 { std::thread::park() }"#;
    sandbox.problem("p", &format!("time-limit-ms = 1000\n{SHARED}"), &program(hangs));
    largest().fails().says("waiting for the").says("TLE").says("cargo run --release -p p");
    assert_eq!(sandbox.read("target/stress/p.in").split_whitespace().count(), 50_001);
}

#[test]
#[ignore = "takes minutes"]
fn an_input_is_cut_to_256_mb() {
    let sandbox = Sandbox::new();
    sandbox.optimise("p");
    solve(
        &sandbox,
        r#"let n = input.int("N", 1..=1_000_000)?;
        for _ in 0..n * n as u64 { input.int("A", 1 << 100..=1i128 << 101)?; }
        assert!(n < 1000)"#,
    );
    sandbox.xtask(&["stress", "p", "--largest"]).fails().says("lengths were cut");
    let megabytes = fs::metadata(sandbox.path("target/stress/p.in")).unwrap().len() >> 20;
    assert!((128..256).contains(&megabytes), "{megabytes}");
}

#[test]
#[ignore = "takes minutes"]
fn each_example_passes() {
    let sandbox = Sandbox::new();
    let sources = examples().into_iter().map(|(_, source)| source);
    // Unoptimised, the puzzle would take longer than all the others.
    let (puzzle, others): (Vec<_>, Vec<_>) = sources.partition(|it| it.contains("BOJ 1525"));
    for source in others.iter().chain(puzzle.iter().inspect(|_| sandbox.optimise("p"))) {
        sandbox.problem("p", FOR_EXAMPLES, source);
        let ran = sandbox.xtask(&["stress", "p", "--seed", "1", "--cases", "100"]);
        ran.passes().says(" in 100 cases");
    }
}
