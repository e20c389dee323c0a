//! Solutions that are right, and yet could lose on a judge.

use crate::common::Sandbox;

#[test]
#[cfg(target_os = "linux")]
fn a_stack_is_large_unless_memory_is_limited_and_then_the_heap_comes_first() {
    use crate::common::Ran;
    let sandbox = Sandbox::new();
    sandbox.case("p/1", "1 0 0", "1");
    let body = r#"fn depth(n: u64) -> u64 {
            if n == 0 { 0 } else { let frame = [0u8; 1 << 10]; std::hint::black_box(&frame); std::hint::black_box(depth(n - 1)) + 1 }
        }
        let vectors = vec![vec![1u8; input.int("bytes", ..)?]; input.int("vectors", ..)?];
        output.println(depth(n) + std::hint::black_box(vectors).len() as u64)"#;
    let main = "fn main() { match std::env::args().nth(1) {
        Some(_) => std::thread::Builder::new().stack_size(1 << 30).spawn(|| shared::run(solve)).unwrap().join().unwrap(),
        None => shared::run(solve),
    } }";
    let source = format!(
        "use shared::prelude::*;\nfn solve(input: &mut Reader, output: &mut Writer) -> Result {{\n\
         let n: u64 = input.int(\"N\", ..)?;\n{body}\n}}\n{main}\n"
    );
    sandbox.problem("p", "[dependencies]\nshared.workspace = true", &source);
    sandbox.write("Main.rs", sandbox.xtask(&["bundle", "p"]).passes().stdout);
    Ran::of(&mut sandbox.command("rustc", &["--edition", "2021", "-O", "Main.rs"]), "").passes();
    let small_vectors = [("-v 131072 && ./Main", "0 1 100000", "100000\n"); 20];
    for (command, input, answer) in small_vectors.into_iter().chain([
        ("&& ./Main", "100000 0 0", "100000\n"),
        ("-v 262144 && ./Main", "0 160000000 1", "1\n"),
        ("-d 1048576 && ./Main", "0 600000000 1", "1\n"),
        ("&& ./Main own-thread", "600000 0 0", "600000\n"),
    ]) {
        let mut run = sandbox.command("bash", &["-c", &format!("ulimit -s 8192 {command}")]);
        assert_eq!(Ran::of(&mut run, input).passes().stdout, answer);
    }
}

#[test]
fn a_program_that_works_only_on_the_main_thread_fails_under_any_memory_limit() {
    let sandbox = Sandbox::new();
    sandbox.case("p/1", "", "7");
    let source = "thread_local!(static X: std::cell::Cell<u8> = 0.into());
        fn main() { X.set(7); shared::run(|_, output| output.println(X.get())) }";
    sandbox.problem("p", "memory-limit-mb = 1024\n[dependencies]\nshared.workspace = true", source);
    assert_eq!(sandbox.xtask(&["test", "p"]).fails().verdicts(), "WA 1");
}

/// An array over any of these spaces would take 800 MB or more.
#[test]
#[ignore = "slow"]
fn memory_follows_the_nodes_that_a_search_reaches() {
    let sandbox = Sandbox::new();
    let source = r#"use shared::prelude::*;
    fn main() { shared::run(|input, output| output.println(match input.int("kind", 0..3)? {
        0 => search(&graph::unit(0..=1_000_000_000, |x| [x + 499]), [0]).order().len(),
        1 => search(&graph::unit(0..=1_000_000_000, |x| [x + 499]), [0]).distances().iter().count(),
        _ => search(&graph::weighted(0..100_000_000, |x| [(x + 100, 1)]), [0]).order().len(),
    })) }"#;
    sandbox.problem("p", "time-limit-ms = 60000\n[dependencies]\nshared.workspace = true", source);
    sandbox.optimise("p");
    for (kind, nodes) in [("0", "2004009"), ("1", "2004009"), ("2", "1000000")] {
        sandbox.case(&format!("p/{kind}"), kind, nodes);
    }
    sandbox.xtask(&["test", "p"]).passes();
}
