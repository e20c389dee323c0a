//! Solutions that are right, and yet could lose on a judge.

use crate::common::Sandbox;

fn solution(sandbox: &Sandbox, body: &str, rest: &str) {
    let source = format!(
        "use shared::prelude::*;\nfn solve(input: &mut Reader, output: &mut Writer) -> Result {{\n\
         let n: u64 = input.int(\"N\", ..)?;\n{body}\n}}\n{rest}\n"
    );
    let kit = if sandbox.path("crates/kit").exists() { "kit.path = '../kit'" } else { "" };
    sandbox.problem("p", &format!("[dependencies]\nshared.workspace = true\n{kit}"), &source);
}

#[test]
#[cfg(target_os = "linux")]
fn deep_recursion_on_a_small_stack_and_a_large_heap_in_a_small_address_space() {
    use crate::common::Ran;
    let sandbox = Sandbox::new();
    sandbox.case("p/1", "1", "1");
    let body = "fn depth(n: u64) -> u64 { if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 } }
        let heap = vec![[1u8; 1 << 10]; n as usize % 1000 << 10];
        output.println(depth(n / 1000) + std::hint::black_box(heap).len() as u64 / 1024)";
    for (main, limits, input, answer) in [
        ("shared::run(solve)", "-s 8192", 1_000_000_000, "1000000\n"),
        ("shared::run(solve)", "-s 8192 -v 262144", 300_000_150, "300150\n"),
        (
            "shared::with_stack(256, || shared::run(solve))",
            "-s 8192 -v 262144",
            300_000_150,
            "300150\n",
        ),
    ] {
        solution(&sandbox, body, &format!("fn main() {{ {main} }}"));
        sandbox.write("Main.rs", sandbox.xtask(&["bundle", "p"]).passes().stdout);
        Ran::of(&mut sandbox.command("rustc", &["--edition", "2021", "-O", "Main.rs"]), "")
            .passes();
        let mut run = sandbox.command("bash", &["-c", &format!("ulimit {limits} && ./Main")]);
        assert_eq!(Ran::of(&mut run, input.to_string()).passes().stdout, answer);
    }
}

#[test]
fn output_that_would_be_lost_or_reordered_is_refused_at_its_line() {
    let sandbox = Sandbox::new();
    sandbox.case("p/1", "1", "1");
    let main = "fn main() { shared::run(solve) }";
    sandbox.write("crates/p/src/other.rs", "\npub fn stop() { use std::process::exit; exit(0) }");
    sandbox.package("crates/kit", "kit", "");
    sandbox
        .write("crates/kit/src/lib.rs", "pub fn one() -> u64 { 1 }\npub fn yes() { println!() }");
    for (body, rest, place, advice) in [
        (
            "if n == 0 { print() } output.println(n)",
            "fn print() { print!(\"0\") }",
            "main.rs:7",
            "writeln!(output",
        ),
        ("if n == 0 { kit::yes() } output.println(n)", "", "lib.rs:2", "writeln!(output"),
        (
            "output.println(n)?; if n == 0 { std::process::exit(0) } Ok(())",
            "",
            "main.rs:4",
            "return Ok(())",
        ),
        (
            "output.println(n)?;\nif n == 0 { println!(); } Ok(())",
            "",
            "main.rs:5",
            "writeln!(output",
        ),
        (
            "if n == 0 { other::stop() } writeln!(output, \"{n}\")",
            "mod other;",
            "other.rs:2",
            "return Ok(())",
        ),
    ] {
        solution(&sandbox, body, &format!("{main}\n{rest}"));
        for command in ["test", "bundle"] {
            sandbox.xtask(&[command, "p"]).fails().says(place).says(advice);
        }
    }
    for (body, rest) in [
        ("let mut output = String::new(); output += \"1\"; println!(\"{}\", output); Ok(())", ""),
        ("if n == 0 { std::process::exit(1) } output.println(kit::one())", "fn unused() { println!() }"),
        ("println!(\"{n}\"); std::process::exit(0)", ""),
        ("eprintln!(\"exit(0)\"); output.println(n)?; output.flush()?; eprintln!(); std::process::exit(0)", ""),
        (
            "output.println(exit(n))",
            "fn exit(n: u64) -> u64 { n }\n#[cfg(test)] mod tests { fn f() { println!() } }",
        ),
    ] {
        solution(&sandbox, body, &format!("{main}\n{rest}"));
        sandbox.xtask(&["test", "p"]).passes();
    }
}
