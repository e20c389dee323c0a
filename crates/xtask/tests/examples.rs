//! The library's examples, each as a problem with the cases of `shared/examples/cases`.

use crate::common::{bytes_as_sent, code_of, copy, examples, repository, Sandbox, FOR_EXAMPLES};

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
    let count = install(&sandbox).len();
    assert!(sandbox.xtask(&["test"]).passes().rows().len() >= count);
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
