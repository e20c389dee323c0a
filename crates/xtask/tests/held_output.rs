//! Output that the writer holds is neither lost nor overtaken in a submission.

use crate::common::{native, Ran, Sandbox};

const EXIT: &str = "return Ok(())";
const PRINT: &str = "writeln!(output";
const BUFFER: &str = "use std::io::*; use shared::Result; fn buffer() -> BufWriter<Stdout> { BufWriter::new(stdout()) }";

/// A problem whose only case, with N = 1, reaches nothing that is wrong. `body` is on line 4.
fn solution(sandbox: &Sandbox, body: &str, rest: &str) {
    let main = if rest.contains("fn main") { "" } else { "fn main() { shared::run(solve) }" };
    let source = format!(
        "#![allow(warnings)] use shared::prelude::*;\n\
         fn solve(input: &mut Reader, output: &mut Writer) -> Result {{\n\
         let n: u64 = input.int(\"N\", ..)?;\n{body}\n}}\n{rest}\n{main}"
    );
    let rest = "edition = 2021\n[dependencies]\nshared.workspace = true\nkit.path = '../kit'\n[features]\nlocal = []";
    sandbox.problem("p", rest, &source);
    sandbox.package("crates/kit", "kit", "");
    sandbox.write("crates/kit/src/lib.rs", "pub fn yes() {\n    println!()\n}");
    sandbox.write("crates/p/src/other.rs", "\npub fn stop() { std::process::exit(0) }");
    sandbox.case("p/1", "1", "1");
}

#[test]
fn what_can_lose_or_reorder_output_is_refused_at_its_line() {
    let sandbox = Sandbox::new();
    let solver = "struct Solver<'a, 'b> { out: &'a mut Writer<'b> }";
    for (body, rest, place, cure) in [
        ("output.println(n)?; if n == 0 { quit(0) } Ok(())", "use std::process::exit as quit;", "p/src/main.rs:4", EXIT),
        ("writeln!(output, \"{n}\")?; if n == 0 { other::stop() } Ok(())", "mod other;", "p/src/other.rs:2", EXIT),
        ("let it = Solver { out: output }; it.out.println(n)?; if n == 0 { it.out.flush()? }\nif n == 2 { std::process::exit(0) } Ok(())", solver, "p/src/main.rs:5", EXIT),
        ("let output = &mut *output; for x in 1..=n {\nif x == 2 { println!() }\noutput.println(x)? } Ok(())", "", "p/src/main.rs:5", PRINT),
        ("let mut own = Writer::new(std::io::stdout()); own.println(n)?; if n == 0 { kit::yes() } Ok(())", "", "kit/src/lib.rs:2", PRINT),
        ("output.println(n)?; if n == 0 { Writer::new(std::io::stdout()).println(0)? } Ok(())", "", "p/src/main.rs:4", PRINT),
        ("output.println(n)?; if rest(input).is_err() && n == 0 { println!() } Ok(())", "fn rest(input: &mut Reader) -> Result { loop { input.int(\"A\", 0..9)?; } }", "p/src/main.rs:4", PRINT),
        ("writeln!(buffer(), \"{n}\")?; let mut own = buffer(); writeln!(own)?;\nif n == 0 { std::process::exit(0) } Ok(())", BUFFER, "p/src/main.rs:5", EXIT),
        ("let mut own = buffer(); writeln!(own)?;\noutput.println(n)?; output.flush()", BUFFER, "p/src/main.rs:5", PRINT),
        ("down(n, output)", "fn down(n: u64, out: &mut Writer) -> Result { if n > 1 { down(n - 1, out)?;\nstd::io::Write::write_all(&mut std::io::stdout().lock(), b\"0\")? }\nout.println(n) }", "p/src/main.rs:7", PRINT),
    ] {
        solution(&sandbox, body, rest);
        let place = native(&format!("error: crates/{place}:"));
        assert_eq!(sandbox.xtask(&["bundle", "p"]).fails().says(&place).says(cure).stdout, "");
    }
    assert_eq!(sandbox.xtask(&["test", "p"]).passes().verdicts(), "AC 1");
}

#[test]
fn what_cannot_is_handed_over() {
    let sandbox = Sandbox::new();
    let never = r#"output.print(n)?;
        #[cfg(debug_assertions)] println!();
        #[cfg(feature = "local")] println!();
        if cfg!(debug_assertions) || DEBUG { println!() }
        if n == 0 { std::process::exit(1) }
        eprintln!("exit(0)");
        output.println(exit())"#;
    let unused = r#"const DEBUG: bool = false; fn exit() -> &'static str { "" }
        struct Board; impl Board { fn print(&self) { println!() } }
        fn main() { shared::run(solve); std::process::exit(0) }"#;
    let solver = "struct Solver<'a, 'b> { out: &'a mut Writer<'b> }
        impl Solver<'_, '_> { fn say(&mut self, n: u64) -> Result { self.out.println(n)?; self.out.flush() } }";
    let in_order = "let mut log = Writer::new(std::io::stderr()); log.println(n)?; print!(\"\");
        Solver { out: output }.say(n)?; println!(); std::process::exit(0)";
    let dialogue = "fn main() { shared::interact(solve) }";
    let flagged = "let mut found = false;
        for x in 0..n { if x == 5 { output.println(x)?; found = true; break } }
        if !found { let mut own = buffer(); writeln!(own, \"1\")?; own.flush()?; println!() } Ok(())";
    let mixed = "output.print(n)?; println!(); Ok(())";
    for (body, rest) in [(never, unused), (in_order, solver), (flagged, BUFFER), (mixed, dialogue)]
    {
        solution(&sandbox, body, rest);
        sandbox.xtask(&["bundle", "p"]).passes().says("AC ");
    }
}

#[test]
fn an_error_drops_the_output_that_is_held() {
    let sandbox = Sandbox::new();
    solution(&sandbox, "output.println(n)?; output.println(input.int(\"M\", 0..9)?)", "");
    let ran = Ran::of(&mut sandbox.command("cargo", &["run", "-q", "--release", "-p", "p"]), "1 x");
    assert_eq!(ran.fails().says("expected M").stdout, "");
}
