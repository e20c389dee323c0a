//! Programs over `shared`, as submissions.

use crate::common::{bytes_as_sent, code_of, repository, Ran, Sandbox};

#[test]
#[ignore = "slow"]
fn each_example_bundles_and_passes_as_a_new_problem() {
    let sandbox = Sandbox::new();
    for (name, kilobytes, input, answer) in [
        ("boj7576", 38, "6 4/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 1", "8"),
        ("boj1261", 38, "3 3/011/111/110", "3"),
        ("boj2206", 37, "1 3/010", "3"),
        ("boj13913", 36, "3 13", "3/3 6 12 13"),
        ("boj1525", 36, "1 0 3/4 2 5/7 8 6", "3"),
        ("boj1753", 36, "3 1/1/1 2 5", "0/5/INF"),
        ("boj7569", 39, "2 1 2/1 0/0 0", "2"),
        ("boj4179", 46, "4 4/####/#JF#/#..#/#..#", "3"),
        ("boj16946", 48, "1 3/010", "030"),
        ("boj9019", 36, "1/1000 1", "L"),
        ("boj11725", 36, "3/1 3/2 3", "3/1"),
        ("boj2252", 36, "2 1/2 1", "2 1"),
        ("boj1707", 36, "1/3 3/1 2/2 3/3 1", "NO"),
        ("boj1325", 39, "3 1/1 2", "2"),
        ("boj2150", 36, "3 2/1 2/2 1", "2/1 2 -1/3 -1"),
        ("cses1678", 36, "2 1/1 2", "IMPOSSIBLE"),
        ("boj11438", 36, "3/1 2/2 3/1/3 2", "2"),
        ("cf1528a", 36, "1/2/1 6/3 8/1 2", "7"),
        ("boj1197", 36, "3 3/1 2 1/2 3 -2/1 3 3", "-1"),
        ("boj11657", 36, "3 1/1 2 -4", "-4/-1"),
        ("boj5719", 36, "2 2/0 1/0 1 1/0 1 5/0 0", "5"),
        ("boj16236", 37, "3/0 0 1/0 0 0/0 9 0", "3"),
        ("boj1717", 36, "1 2/0 0 1/1 1 0", "YES"),
        ("boj11400", 36, "3 3/1 2/2 1/3 2", "1/2 3"),
        ("boj11266", 36, "3 2/1 2/2 3", "1/2"),
        ("boj1766", 36, "3 1/3 1", "2 3 1"),
        ("boj1854", 36, "2 2 2/1 2 3/1 2 4", "-1/4"),
        ("cses1686", 40, "3 2/4 5 2/1 2/1 3", "9"),
        ("cses1197", 36, "1 1/1 1 -1", "YES/1 1"),
        ("boj4386", 36, "2/1 1/4 5", "5.00"),
        ("cycle_detection", 36, "2 2/1 0/0 1", "2/1/0"),
    ] {
        sandbox.xtask(&["new", name]).passes();
        let example = std::fs::read(repository().join(format!("shared/examples/{name}.rs")));
        sandbox.write(&format!("crates/{name}/src/main.rs"), example.unwrap());
        sandbox.case(
            &format!("{name}/sample"),
            input.replace('/', "\n"),
            answer.replace('/', "\n"),
        );
        let ran = sandbox.xtask(&["bundle", name]).passes().says("AC ");
        assert!(!ran.stderr.contains("warning"), "{}", ran.stderr);
        let bytes = bytes_as_sent(&code_of(&ran.stdout));
        assert!(bytes <= kilobytes << 10, "{name}: {bytes} bytes without comments");
        // A caller pays only for what it asks.
        for (item, users) in [
            ("struct RadixHeap", &["boj1753", "boj1525", "boj5719", "boj1854"][..]),
            ("struct Hashed", &["boj1525"]),
            ("fn strong_components", &["boj2150"]),
            ("fn cycle", &["cses1678", "cycle_detection"]),
            ("struct RootedTree", &["boj11438", "cf1528a"]),
            ("fn kruskal", &["boj1197", "boj4386"]),
            ("fn bellman_ford", &["boj11657", "cses1197"]),
            ("fn shortest_path_edges", &["boj5719"]),
            ("fn all_nearest", &["boj16236"]),
        ] {
            assert_eq!(ran.stdout.contains(item), users.contains(&name), "{item} in {name}");
        }
    }

    // The first answer is still held when the second query turns out to be bad.
    let ran = Ran::of(&mut sandbox.command("cargo", &["run", "-q", "-p", "boj9019"]), "2 1000 1 x");
    assert_eq!(ran.fails().says("expected A").stdout, "");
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
fn the_manuals_matching_bundles() {
    let manual = std::fs::read_to_string(repository().join("shared/README.md")).unwrap();
    let (_, rest) = manual.split_once("```rust,ignore\n").unwrap();
    let (source, _) = rest.split_once("```").unwrap();
    let sandbox = Sandbox::new();
    sandbox.problem("p", "[dependencies]\nshared.workspace = true\nac-library-rs = '0.2'", source);
    sandbox.case("p/sample", "5 5\n2 1 2\n1 1\n2 2 3\n3 3 4 5\n1 1\n", "4");
    sandbox.xtask(&["bundle", "p"]).passes().says("AC ");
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
