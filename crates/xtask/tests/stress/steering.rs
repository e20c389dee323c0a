//! `stress` on graph problems that have a sample, promises and no generator.

use crate::common::{copy, repository, Ran, Sandbox};

/// Each problem of `programs/planted`, and a small input in the form of its statement.
const SAMPLES: [(&str, &str); 18] = [
    ("boj16236", "3/0 0 0/0 0 0/0 9 0"),
    ("boj13460", "5 5/#####/#..B#/#.#.#/#RO.#/#####"),
    ("cses1193", "5 8/########/#.A#...#/#.##.#B#/#......#/########"),
    ("programmers67259", "[[0,0,0],[0,0,0],[0,0,0]]"),
    ("boj1194", "1 7/f0.F..1"),
    ("boj2206", "4 4/0111/1111/1111/1110"),
    ("boj4179", "4 4/####/#JF#/#..#/#..#"),
    ("boj4963", "1 1/0/2 2/0 1/1 0/0 0"),
    ("boj1261", "3 3/011/111/110"),
    ("boj5719", "4 4/0 2/0 1 1/1 2 1/0 3 2/3 2 4/0 0"),
    ("centres", "3/1 2 1/2 3 1"),
    ("boj11438", "4/1 2/1 3/2 4/2/4 3/2 4"),
    ("boj2150", "2 2/1 2/2 1"),
    ("boj11657", "3 2/1 2 4/1 2 3"),
    ("boj1707", "2/3 2/1 3/2 3/4 4/1 2/2 3/3 4/4 2"),
    ("boj1005", "4 4/10 1 100 10/1 2/1 3/2 4/3 4/4"),
    ("boj1967", "3/1 2 3/1 3 2"),
    ("boj1504", "4 3/1 2 3/2 3 3/3 4 1/2 3"),
];

pub fn sandbox(programs: &str) -> Sandbox {
    let (sandbox, source) =
        (Sandbox::new(), repository().join("crates/xtask/tests/programs").join(programs));
    let brute = "[[example]]\nname = 'p-brute'\npath = 'src/main.rs'";
    sandbox.problem(
        "p",
        &format!("time-limit-ms = 20000\n[dependencies]\nshared.workspace = true\n{brute}"),
        "",
    );
    sandbox.optimise("p");
    copy(&source, &sandbox.path("crates/p/src"));
    sandbox
}

pub fn stress(
    sandbox: &Sandbox,
    (problem, sample): (&str, &str),
    is_planted: bool,
    arguments: &[&str],
) -> Ran {
    std::fs::remove_dir_all(sandbox.path("testdata")).ok();
    if !sample.is_empty() {
        sandbox.write("testdata/p/sample.in", sample.replace('/', "\n") + "\n");
    }
    let mut command = sandbox.xtask_command(arguments);
    Ran::of(command.env("PROBLEM", problem).envs(is_planted.then_some(("PLANTED", "1"))), "")
}

#[test]
#[ignore = "slow"]
fn most_inputs_keep_the_promises_and_each_planted_bug_is_found() {
    let sandbox = sandbox("planted");
    for problem in &SAMPLES[..5] {
        let ran =
            stress(&sandbox, *problem, false, &["stress", "p", "--seed", "1", "--cases", "500"])
                .passes();
        let distinct: u32 = ran.stdout.split(' ').next().unwrap().parse().unwrap();
        assert!(distinct > 250, "{}: {}", problem.0, ran.stdout);
    }
    for problem in SAMPLES {
        let arguments = ["stress", "p", "--seed", "1", "--cases", "3000", "--tries", "100"];
        let ran = stress(&sandbox, problem, true, &arguments).fails().says("added stress-1");
        let found = sandbox.read("testdata/p/stress-1.in");
        // A broken promise would fail the right solution on the case.
        let mut test = sandbox.xtask_command(&["test", "p", "stress-1"]);
        Ran::of(test.env("PROBLEM", problem.0), "").passes();
        if ["boj13460", "boj1967"].contains(&problem.0) {
            let repeat = ran.stdout.lines().find_map(|line| line.strip_prefix("repeat: just "));
            stress(&sandbox, problem, true, &repeat.unwrap().split(' ').collect::<Vec<_>>())
                .fails();
            assert_eq!(sandbox.read("testdata/p/stress-1.in"), found);
        }
    }
    // Tests with no count come three times: maps of 50 by 50, at two bytes a square.
    let ran = stress(&sandbox, SAMPLES[7], false, &["stress", "p", "--largest"]).passes();
    ran.says("random values (14.7 KB)").says(" 0 skipped");
}
