//! `stress` on what a contest's round has: checkers, many tests, long inputs and graphs.

use super::invention::{program, solve, SHARED};
use crate::common::{examples, Ran, Sandbox, FOR_EXAMPLES};

const BRUTE: &str = "crates/p/examples/p-brute.rs";
const LIST: &str = r#"let n = input.int("n", 1..=50_000)?;
    let a = input.list(n, |input| input.int("a", 1..=50_000i64))?; input.finish()?;
    let sum: i64 = a.iter().sum();"#;

fn hunt(sandbox: &Sandbox, cases: &str) -> Ran {
    sandbox.xtask(&["stress", "p", "--seed", "1", "--cases", cases, "--tries", "400"])
}

fn largest(sandbox: &Sandbox) -> Ran {
    sandbox.xtask(&["stress", "p", "--seed", "1", "--largest"])
}

#[test]
fn a_checker_is_enough_unless_it_needs_an_answer() {
    let sandbox = Sandbox::new();
    let divide = |divisor: &str| {
        let body = format!(r#"let n = input.int("n", 1..=99)?; output.println({divisor})?"#);
        sandbox.problem("p", &format!("compare = 'checker'\n{SHARED}"), &program(&body));
    };
    let check = |rest: &str| {
        let checker = format!(
            r#"fn main() {{ shared::check(|input, output, _answer| {{
                let (n, divisor) = (input.int("n", 1..=99)?, output.int("d", 1..=99)?);
                if n % divisor == 0 {rest} {{ Ok(()) }} else {{ Err("no good".into()) }}
            }}) }}"#
        );
        sandbox.write("crates/p/examples/p-checker.rs", checker);
    };
    divide("if n == 5 { 77 } else { 1 }");
    for rest in ["", r#"&& divisor >= _answer.int("d", 1..=99)?"#] {
        check(rest);
        std::fs::remove_dir_all(sandbox.path("testdata")).ok();
        let ran = hunt(&sandbox, "99").fails().says("no good").says("added stress-1");
        assert_eq!(
            (ran.stdout.matches("  77\n").count(), ran.stdout.contains("stored answer")),
            (1, false)
        );
        assert_eq!(sandbox.read("testdata/p/stress-1.in"), "5\n");
        assert_eq!(sandbox.xtask(&["test", "p"]).fails().verdicts(), "WA stress-1");
    }
    divide("1");
    hunt(&sandbox, "99").passes().says("the checker needs an answer").says("p-brute.rs");
    check("");
    let ran = hunt(&sandbox, "99").passes().says("inputs checked");
    assert!(!ran.stderr.contains("needs an answer"));
    assert_eq!(sandbox.xtask(&["test", "p"]).fails().verdicts(), "RAN stress-1");

    // Its range is narrower than the solution's.
    let path = "crates/p/examples/p-checker.rs";
    sandbox.write(path, sandbox.read(path).replace(r#""n", 1.."#, r#""n", 2.."#));
    hunt(&sandbox, "400").passes().says("the checker cannot read it");
}

#[test]
#[ignore = "slow"]
fn many_tests_are_one_long_one_and_many_short_ones() {
    let sandbox = Sandbox::new();
    let tests = |count: &str, check: &str| {
        let body = format!(
            r#"let (tests, mut sum, mut longest) = (({count}).count(), 0, 0);
            for _ in 0..tests {{
                let n = input.int("n", 1..=20_000)?;
                input.list(n, |input| input.int("a", 1..=9))?;
                (sum, longest) = (sum + n, longest.max(n));
            }}
            assert!({check})"#
        );
        solve(&sandbox, &body);
    };
    let unstated = r#"0..input.int("t", 1..=1000)?"#;
    tests(unstated, "sum <= 20_000");
    largest(&sandbox).passes().says("the sum of \"n\" was taken to be at most 20000");
    tests(unstated, "longest < 20_000");
    largest(&sandbox).fails().says("one long test");
    let stated = r#"input.tests("t", 1..=1000, &[("n", 50_000), ("typo", 9)])?"#;
    tests(stated, "tests < 1000 || sum < 50_000");
    let ran = largest(&sandbox).fails().says("many short tests").says("of \"typo\", but no read");
    assert!(!ran.stderr.contains("was taken to be"));

    // Each sum steers the drawing, so that none is skipped.
    solve(
        &sandbox,
        r#"for _ in input.tests("t", 1..=500, &[("n * m", 3000), ("s + k", 40)])? {
            let (n, m) = (input.int("n", 2..=3000)?, input.int("m", 2..=3000)?);
            input.byte_grid("a map", n, m, b"01")?;
            input.string("s", 1..=99, b"ab")?;
            input.int("k", 1..=99)?;
        }"#,
    );
    largest(&sandbox).passes().says(" 0 skipped");
    assert!(!hunt(&sandbox, "300").passes().stdout.contains("skipped"));
}

#[test]
#[ignore = "slow"]
fn each_list_has_its_own_extreme() {
    let sandbox = Sandbox::new();
    solve(
        &sandbox,
        r#"let (n, limit) = (input.int("n", 1..=10_000)?, input.int("limit", 1..=1_000_000_000i64)?);
        let a = input.list(n, |input| input.int("a", 1..=1_000_000))?;
        let c = input.list(n, |input| input.int("c", 1..=1_000_000))?;
        output.println((0..n).fold(0, |sum, at| sum + limit / c[at] * a[at]))?"#,
    );
    largest(&sandbox).fails().says("greatest values, least \"c\"").says("add with overflow");
}

#[test]
#[ignore = "slow"]
fn lists_grow_as_far_as_the_reference_goes_whichever_program_reads_through_shared() {
    let sandbox = Sandbox::new();
    let own_scanner = r#"fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let values = text.split_whitespace().skip(1).map(|word| word.parse::<i64>().unwrap());
        println!("{}", values.sum::<i64>().min(1_000_000_000));
    }"#;
    for solution in [&program(&format!("{LIST} output.println(sum as i32)?")), own_scanner] {
        sandbox.problem("p", &format!("time-limit-ms = 20000\n{SHARED}"), solution);
        sandbox.write(BRUTE, program(&format!("{LIST} output.println(sum)?")));
        assert!(largest(&sandbox).fails().says("differ").verdicts().contains("WA"));
        let arguments = ["stress", "p", "--seed", "1", "--cases", "600", "--tries", "9"];
        let ran = sandbox.xtask(&arguments).fails().says("added stress-1");
        let found = sandbox.read("testdata/p/stress-1.in");
        std::fs::remove_dir_all(sandbox.path("testdata")).unwrap();
        let repeat = ran.stdout.lines().find_map(|line| line.strip_prefix("repeat: just "));
        sandbox.xtask(&repeat.unwrap().split(' ').collect::<Vec<_>>()).fails();
        assert!(sandbox.read("testdata/p/stress-1.in") == found);
        std::fs::remove_dir_all(sandbox.path("testdata")).unwrap();
    }
}

#[test]
#[ignore = "slow"]
fn graphs_and_trees_have_each_shape() {
    let sandbox = Sandbox::new();
    // Each shape is told by a property that a random graph of that size all but never has.
    solve(
        &sandbox,
        r#"let (n, m) = (input.int("n", 2..=300usize)?, input.int("m", 1..=900)?);
        let edges = input.edges_with("an edge", m, 1..=n, &[graph::SIMPLE])?;
        let tree = graph::undirected(1..=n, input.tree("a branch", 1..=n)?);
        let town = graph::undirected(1..=n, &edges);
        let degrees: Vec<_> = (1..=n).map(|node| town.neighbours(node).count()).filter(|&it| it > 0).collect();
        let pieces = search_all(&town).component_sizes().iter().filter(|&&size| size > 1).count();
        let blocks: Vec<_> = search_all(&town).biconnected_components().into_iter().filter(|it| it.len() > 2).collect();
        let inside = |block: &Vec<usize>| edges.iter().filter(|(a, b)| block.contains(a) && block.contains(b)).count();
        let branches = |degree| (1..=n).filter(|&node| tree.neighbours(node).count() == degree).count();
        let reach = search(&tree, [1]).one_tree().diameter().2 as usize;
        let shapes = [
            ("cycles", pieces > 2 && degrees.iter().all(|&it| it == 2)),
            ("cactus", pieces == 1 && blocks.len() > 4 && blocks.iter().all(|it| inside(it) == it.len())),
            ("cliques", pieces == 1 && blocks.iter().filter(|it| it.len() > 3 && 2 * inside(it) == it.len() * (it.len() - 1)).count() > 2),
            ("bipartite", m > 40 && m > 2 * degrees.len() && search_all(&town).two_colours().is_some()),
            ("regular", degrees.len() > 15 && degrees[0] > 2 && degrees.iter().all(|&it| it == degrees[0])),
            ("deep", n > 60 && 3 * reach > n && branches(4) > 0),
            ("bushy", n > 60 && reach < 17 && 2 * branches(3) + 4 > n),
            ("caterpillar", n > 60 && 3 * reach > n && 2 * branches(3) + 8 > n),
        ];
        let mut seen = std::fs::File::options().append(true).create(true).open(std::env::var("LOCKS")?)?;
        for (name, _) in shapes.iter().filter(|shape| shape.1) {
            std::io::Write::write_all(&mut seen, name.as_bytes())?;
        }"#,
    );
    assert!(!hunt(&sandbox, "1000").passes().stdout.contains("breaks a promise"));
    let seen = sandbox.read("locks");
    for shape in "cycles cactus cliques bipartite regular deep bushy caterpillar".split(' ') {
        assert!(seen.contains(shape), "no {shape}");
    }
}

#[test]
#[ignore = "slow"]
fn an_euler_circuit_with_no_check_of_connection_fails_on_two_triangles() {
    let sandbox = Sandbox::new();
    let town = r#"let (n, m) = (input.int("n", 2..=999usize)?, input.int("m", 1..=999)?);
        let town = graph::undirected(1..=n, input.edges_with("a street", m, 1..=n, &[graph::SIMPLE])?);"#;
    let is_even = "(1..=n).all(|node| town.neighbours(node).count() % 2 == 0)";
    solve(
        &sandbox,
        &format!("{town} output.println(town.neighbours(1).count() > 0 && {is_even})?"),
    );
    let circuit = "search(&town, [1]).euler_circuit().is_some()";
    sandbox.write(BRUTE, program(&format!("{town} output.println({circuit})?")));
    hunt(&sandbox, "2000").fails().says("added stress-1");
    let found = sandbox.read("testdata/p/stress-1.in");
    assert!(found.split_whitespace().count() <= 2 + 2 * 10, "{found}");
}

#[test]
#[ignore = "slow"]
fn a_list_that_is_only_promised_to_rise_gets_long() {
    let sandbox = Sandbox::new();
    let list = r#"let n = input.int("n", 1..=1000)?;
        let a = input.list(n, |input| input.int("a", 1..=1_000_000))?;"#;
    let promise = r#"input.promise(a.windows(2).all(|pair| pair[0] < pair[1]), "a rises")?;"#;
    let count = r#"let mut log = std::fs::File::options().append(true).create(true).open(std::env::var("LOCKS")?)?;
        std::io::Write::write_all(&mut log, if n >= 6 { b"L" } else { b"s" })?"#;
    solve(&sandbox, list);
    sandbox.write(BRUTE, program(&format!("{list} {promise} {count}")));
    hunt(&sandbox, "600").passes();
    let long = sandbox.read("locks").matches('L').count();
    assert!(long >= 100, "{long}");
}

#[test]
#[ignore = "slow"]
fn a_crash_waits_for_a_promise_only_if_the_brute_force_makes_one() {
    let sandbox = Sandbox::new();
    let read = r#"let n = input.int("n", 1..=99)?; input.list(n, |input| input.int("a", 1..=9))?;"#;
    let solution = program(&format!("{read} assert!(n < 99); output.println(n)?"));
    sandbox.problem("p", &format!("time-limit-ms = 1000\n{SHARED}"), &solution);
    let brute = |before: &str, milliseconds: u32, after: &str| {
        let work = format!("std::thread::sleep(std::time::Duration::from_millis({milliseconds}))");
        let body = format!("{read} {before}; if n == 99 {{ {work} }} {after}; output.println(n)?");
        sandbox.write(BRUTE, program(&body));
        largest(&sandbox)
    };
    let [broken, kept] =
        ["n < 99", "true"].map(|it| format!(r#"input.promise({it}, "an answer exists")?"#));
    brute("", 99_000, "").fails().says("the solution fails");
    brute(&kept, 99_000, "").fails().says("the solution fails");
    brute("", 1100, &kept).fails().says("the solution fails");
    let ran = brute("", 99_000, &broken).says("unconfirmed RE").says("p.unconfirmed.in");
    assert!(!ran.stderr.contains("the solution fails"));
    hunt(&sandbox, "215").passes().says("could not confirm").says("no difference in 215 cases");
}

#[test]
#[ignore = "takes minutes"]
fn each_bug_that_is_planted_in_an_example_is_found() {
    let (sandbox, examples) = (Sandbox::new(), examples());
    let bugs: toml_edit::DocumentMut =
        include_str!("../programs/planted_in_examples.toml").parse().unwrap();
    for (name, bug) in bugs.iter() {
        let source = &examples.iter().find(|example| example.0 == name).unwrap().1;
        let [right, wrong] = ["right", "wrong"].map(|key| bug[key].as_str().unwrap());
        std::fs::remove_dir_all(sandbox.path("testdata")).ok();
        sandbox.problem("p", FOR_EXAMPLES, &source.replace(right, wrong));
        sandbox.write(BRUTE, source);
        let arguments = ["stress", "p", "--seed", "1", "--cases", "2000", "--tries", "0"];
        sandbox.xtask(&arguments).fails().says("on the shortest input found");
    }
}
