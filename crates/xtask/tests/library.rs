//! Programs over `shared`, as submissions.

mod common;

use common::{bytes_as_sent, repository, Ran, Sandbox};

#[test]
fn each_example_bundles_and_passes_as_a_new_problem() {
    let sandbox = Sandbox::new();
    for (name, kilobytes, input, answer) in [
        ("boj7576", 36, "6 4/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 1", "8"),
        ("boj1261", 37, "3 3/011/111/110", "3"),
        ("boj2206", 36, "1 3/010", "3"),
        ("boj13913", 32, "3 13", "3/3 6 12 13"),
        ("boj1525", 37, "1 0 3/4 2 5/7 8 6", "3"),
        ("boj1753", 32, "3 1/1/1 2 5", "0/5/INF"),
        ("boj7569", 40, "2 1 2/1 0/0 0", "2"),
        ("boj4179", 41, "4 4/####/#JF#/#..#/#..#", "3"),
        ("boj16946", 48, "1 3/010", "030"),
        ("boj9019", 32, "1/1000 1", "L"),
        ("boj11725", 34, "3/1 3/2 3", "3/1"),
        ("boj2252", 32, "2 1/2 1", "2 1"),
        ("boj1707", 32, "1/3 3/1 2/2 3/3 1", "NO"),
        ("boj1325", 38, "3 1/1 2", "2"),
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
        assert!(bytes_as_sent(&ran.stdout) <= kilobytes << 10, "{}", ran.stderr);
        // A caller pays only for what it asks.
        assert_eq!(ran.stdout.contains("struct RadixHeap"), ["boj1753", "boj1525"].contains(&name));
        assert_eq!(ran.stdout.contains("struct Hashed"), name == "boj1525");
    }

    // The first answer is still held when the second query turns out to be bad.
    let ran = Ran::of(&mut sandbox.command("cargo", &["run", "-q", "-p", "boj9019"]), "2 1000 1 x");
    assert_eq!(ran.fails().says("expected A").stdout, "");
}
