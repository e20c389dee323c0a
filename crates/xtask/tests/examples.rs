//! The library's examples, each as a problem with the cases of `shared/examples/cases`.

use crate::common::{
    bytes_as_sent, code_of, copy, examples, repository, Ran, Sandbox, FOR_EXAMPLES,
};

/// The name of each example, which is now a problem in `sandbox`.
fn install(sandbox: &Sandbox) -> Vec<String> {
    let install = |(name, source): (String, String)| {
        sandbox.problem(&name, FOR_EXAMPLES, &source);
        let cases = repository().join("shared/examples/cases").join(&name);
        copy(&cases, &sandbox.path(&format!("testdata/{name}")));
        name
    };
    examples().into_iter().map(install).collect()
}

#[test]
fn each_example_passes_its_cases() {
    let sandbox = Sandbox::new();
    // After a plain `cargo test` this has nothing to do.
    let mut build = sandbox.command("cargo", &["test", "--no-run"]);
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
