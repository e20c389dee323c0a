//! The library's examples, each as a problem with the cases of `shared/examples/cases`.

use crate::common::{bytes_as_sent, code_of, copy, repository, Ran, Sandbox};
use std::fs;

/// The name of each example, which is now a problem in `sandbox`.
fn install(sandbox: &Sandbox) -> Vec<String> {
    let folder = repository().join("shared/examples");
    let files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name());
    let names: Vec<String> =
        files.filter_map(|file| Some(file.to_str()?.strip_suffix(".rs")?.to_owned())).collect();
    for name in &names {
        let source = fs::read_to_string(folder.join(name).with_extension("rs")).unwrap();
        let dependencies = ["shared", "itertools"].map(|it| format!("{it}.workspace = true\n"));
        let settings = format!("time-limit-ms = 20000\n[dependencies]\n{}", dependencies.concat());
        sandbox.problem(name, &settings, &source);
        copy(&folder.join("cases").join(name), &sandbox.path(&format!("testdata/{name}")));
    }
    assert!(!names.is_empty());
    names
}

#[test]
fn each_example_passes_its_cases() {
    let sandbox = Sandbox::new();
    // `cargo test` has built them like this already.
    let mut build = sandbox.command("cargo", &["build", "--examples", "--profile=test"]);
    build.current_dir(repository()).arg("--workspace");
    let target = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    Ran::of(build.arg("--target-dir").arg(target), "").passes();
    for name in install(&sandbox) {
        let program = target.join("debug/examples").join(&name);
        let program = program.with_extension(std::env::consts::EXE_EXTENSION);
        sandbox.xtask(&["test", &name, "--binary", program.to_str().unwrap()]).passes();
    }
}

#[test]
#[ignore = "slow"]
fn each_example_passes_as_a_submission_that_leaves_8_kb_of_codeforces_limit() {
    let sandbox = Sandbox::new();
    for name in install(&sandbox) {
        let ran = sandbox.xtask(&["bundle", &name]).passes().says("AC ");
        assert!(!ran.stderr.contains("warning"), "{}", ran.stderr);
        let bytes = bytes_as_sent(&code_of(&ran.stdout));
        assert!(bytes <= (64 - 8) << 10, "{name}: {bytes} bytes without comments");
    }
}
