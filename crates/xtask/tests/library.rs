//! Programs over `shared`, as submissions.

use crate::common::{code_of, Sandbox};

#[test]
fn a_submission_holds_only_the_questions_that_it_asks() {
    let sandbox = Sandbox::new();
    let source = "fn main() { let line = shared::graph::directed(0..2, [(0, 1)]);
        shared::search_all(&line).strong_components(); }";
    sandbox.problem("p", "[dependencies]\nshared.workspace = true", source);
    let file = code_of(&sandbox.compiled());
    assert!(file.contains("fn strong_components"));
    for unasked in
        ["fn distances", "fn bridges", "struct RootedTree", "struct Grid", "struct Hashed"]
    {
        assert!(!file.contains(unasked), "{unasked}");
    }
}

#[test]
fn a_submission_holds_only_the_debug_impls_that_it_needs() {
    let sandbox = Sandbox::new();
    let bundle = |shown: &str| {
        let source = format!(
            "use shared::prelude::*;\nfn main() {{ let map = Grid::new(1, 2, b'.');
            let found = search(&map.graph(FOUR, |_| true), [(0, 0)]).distances();
            print!(\"{{:?}}\", {shown}) }}"
        );
        sandbox.problem("p", "[dependencies]\nshared.workspace = true", &source);
        sandbox.compiled()
    };
    let (plain, shown) = (bundle("found.to((0, 1))"), bundle("found"));
    assert!(!plain.contains("Debug for Distances") && !shown.contains("Debug for Grid"));
    assert_eq!(sandbox.run_alone(&shown, "2021", "").stdout, "{(0, 0): 0, (0, 1): 1}");
}

#[test]
fn a_personal_library_keeps_its_first_sentences_and_the_macros_that_macros_define() {
    let sandbox = Sandbox::new();
    sandbox.package("crates/kit", "kit", "");
    let library = "macro_rules! define { ($n:ident) => { macro_rules! $n { () => { 7 } } } }\n\
        define!(modulus);\n/// The rest, e.g. of [`f`](crate::f()). It is small.\n\
        pub fn f(n: i64) -> i64 { n % modulus!() }\n/// # Panics\npub fn g() -> i64 { 9 }\n";
    sandbox.write("crates/kit/src/lib.rs", library);
    let source = r#"fn main() { println!("{}", kit::f(kit::g())) }"#;
    sandbox.problem("p", "[dependencies]\nkit.path = '../kit'", source);
    sandbox.case("p/1", "", "2");
    let file = sandbox.xtask(&["bundle", "p"]).passes().stdout;
    assert!(
        file.contains("// The rest, e.g. of `f`.\npub fn f") && !file.contains("Panics"),
        "{file}"
    );
}
