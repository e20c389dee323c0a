//! `bundle`: the check, the refusals and the size limit.

use crate::common::{bytes_as_sent, code_of, Sandbox};

const ITERTOOLS: &str = "[dependencies]\nitertools.workspace = true";

#[test]
#[ignore = "slow"]
fn a_submission_starts_with_the_solution_and_gives_way_to_the_size_limit() {
    let sandbox = Sandbox::new();
    sandbox.import_problem("boj12851");
    let ran = sandbox.xtask(&["bundle", "boj12851"]).passes().says("compiled for");
    assert!(!ran.stderr.contains("compactly") && !ran.stdout.contains('\t'));
    assert_eq!(sandbox.read("target/submissions/boj12851.rs"), ran.stdout);
    let source = sandbox.read("crates/boj12851/src/main.rs");
    let source = source.split("#[cfg(test)]").next().unwrap();
    assert!(ran.stdout.starts_with(source));
    assert_eq!(ran.stdout.matches("is generated").count(), 1);
    let (bytes, lines) = (bytes_as_sent(&ran.stdout), ran.stdout.lines().count());
    let ran = ran.says(&format!("{lines} lines")).says(&format!("({bytes} bytes)"));
    assert!(ran.stdout.find("// Runs `solve`").unwrap() < ran.stdout.find("pub fn run(").unwrap());

    let manifest = sandbox.read("crates/boj12851/Cargo.toml");
    let below = |bytes: usize, edition: &str| {
        let limit = (bytes >> 10) - 1;
        let settings = format!("problem]\nedition = '{edition}'\nsource-limit-kb = {limit}");
        sandbox.write("crates/boj12851/Cargo.toml", manifest.replace("problem]", &settings));
        let ran = sandbox.xtask(&["bundle", "boj12851"]).passes().says("AC ");
        assert!(ran.stdout.starts_with(source));
        ran
    };
    // Comments are the first to go.
    let bare = below(bytes, "2018");
    assert!(!bare.stdout.contains("// Runs") && !bare.stderr.contains("compactly"));
    below(bytes_as_sent(&bare.stdout), "2024").says("compactly");
}

#[test]
fn in_a_library_of_ones_own_callers_come_before_what_they_call() {
    let sandbox = Sandbox::new();
    sandbox.package("crates/kit", "kit", "");
    sandbox.write(
        "crates/kit/src/lib.rs",
        "fn last() {} fn next() { last() } pub fn first() { next() }",
    );
    sandbox.problem("p", "[dependencies]\nkit.path = '../kit'", "fn main() { kit::first() }");
    let file = sandbox.compiled();
    assert!(
        ["fn first", "fn next", "fn last"].map(|it| file.find(it).unwrap()).is_sorted(),
        "{file}"
    );
}

#[test]
fn a_line_end_counts_as_two_bytes() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "source-limit-kb = 1", &format!("{}fn main() {{}}", "\n".repeat(600)));
    sandbox.xtask(&["bundle", "p"]).fails().says("over the size limit").says("601 lines");
}

#[test]
fn what_cannot_run_is_left_out() {
    let sandbox = Sandbox::new();
    let bundle = |body: &str| {
        let source = format!("fn main() {{ shared::run(|input, output| {{ {body} }}) }}");
        sandbox.problem("p", "[dependencies]\nshared.workspace = true", &source);
        sandbox.compiled()
    };
    let integers =
        bundle(r#"let (a, b): (u8, i64) = input.value("x")?; output.println(i64::from(a) + b)"#);
    let integers = code_of(&integers);
    assert!(!integers.contains("f64") && !integers.contains("fn word"), "{integers}");

    // Neither type is named, so only the compiler knows that they are needed.
    let inferred = r#"let mut pair = (0.5, 1.to_string()); output.print(&pair.1)?; pair = input.value("x")?; write!(output, "{pair:?}")"#;
    assert_eq!(sandbox.run_alone(&bundle(inferred), "2021", "2.5 a").stdout, "1(2.5, \"a\")");
}

#[test]
fn nothing_is_handed_over_unless_it_passes_or_is_forced() {
    let sandbox = Sandbox::new();
    let right = "fn main() { print!(\"true\") }";
    sandbox.problem("p", "", right);
    assert_eq!(sandbox.xtask(&["bundle", "p"]).fails().says("no case in").stdout, "");

    sandbox.case("p/1", "", "true");
    sandbox.xtask(&["bundle", "p"]).passes();
    let too_long = format!("{right}\n// {}", "x".repeat(1024));
    for (settings, source, reason) in [
        ("", "fn main() {}", "fails 1 case"),
        ("", "fn main() { missing() }", "cannot find function `missing`"),
        ("source-limit-kb = 1", &too_long, "over the size limit"),
    ] {
        sandbox.problem("p", settings, source);
        assert_eq!(sandbox.xtask(&["bundle", "p"]).fails().says(reason).stdout, "");
        assert!(!sandbox.path("target/submissions/p.rs").exists());
        let forced = sandbox.xtask(&["bundle", "p", "--force"]).passes().says(reason);
        assert_eq!(forced.stdout.trim_end(), source);
    }
    sandbox.problem("p", "", "fn main() {\n let = 1; }");
    sandbox.xtask(&["bundle", "p"]).fails().says("main.rs:2:");
}

#[test]
fn a_failure_of_edition_2024_points_to_2021() {
    let sandbox = Sandbox::new();
    let source = "use itertools::Itertools;\nfn main() { (0..3).permutations(2).count(); }";
    sandbox.problem("p", &format!("edition = '2024'\n{ITERTOOLS}"), source);
    sandbox.xtask(&["bundle", "p"]).fails().says("2021 works");
}

#[test]
fn one_method_of_itertools_brings_its_licence_and_no_other_method() {
    let sandbox = Sandbox::new();
    let source = "use itertools::Itertools;\nfn main() { print!(\"{}\", (0..3).join(\" \")); }";
    sandbox.problem("p", ITERTOOLS, source);
    let bundled = sandbox.compiled();
    assert!(bundled.matches("fn ").count() == 2 && bundled.contains("Copyright"), "{bundled}");
}

#[test]
fn procedural_macros_and_build_scripts_are_refused_only_when_needed() {
    let sandbox = Sandbox::new();
    sandbox.package("derive", "deriver", "[lib]\nproc-macro = true");
    let derive = "use proc_macro::TokenStream;
        #[proc_macro_derive(Marker)] pub fn marker(_: TokenStream) -> TokenStream { TokenStream::new() }";
    sandbox.write("derive/src/lib.rs", derive);
    sandbox.package("built", "built", "[dependencies]\nderiver.path = '../derive'");
    sandbox.write("built/build.rs", r#"fn main() { println!("cargo:rustc-cfg=has_probe") }"#);
    let library = r#"
        pub use deriver::Marker;
        pub trait Marker {}
        #[derive(Marker)] pub struct Derived;
        pub mod generated { include!(concat!(env!("OUT_DIR"), "/table.rs")); }
        pub fn probed() -> bool { cfg!(has_probe) }
        pub fn plain() -> bool { cfg!(never_set) }"#;
    sandbox.write("built/src/lib.rs", library);
    sandbox.case("p/1", "", "");
    let bundle = |body: &str| {
        sandbox.problem(
            "p",
            "[dependencies]\nbuilt.path = '../../built'",
            &format!("fn main() {{ {body} }}"),
        );
        sandbox.xtask(&["bundle", "p"])
    };
    bundle("use built::Marker; impl Marker for () {} built::plain();").passes();
    bundle("built::Derived;").fails().says("procedural macro of the crate deriver");
    bundle("#[derive(built::Marker)] struct S;").fails().says("the crate deriver");
    bundle("built::generated::TABLE;").fails().says("build script of the crate built");
    bundle("built::probed();").fails().says("build script of the crate built");
}

#[test]
fn several_at_once_all_hand_over_the_file() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "", "fn main() {}");
    sandbox.case("p/1", "", "");
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                assert_eq!(sandbox.xtask(&["bundle", "p"]).passes().stdout, "fn main() {}\n")
            });
        }
    });
    assert_eq!(sandbox.path("target/submissions").read_dir().unwrap().count(), 1);
}
