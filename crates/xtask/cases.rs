//! The `cases` test of every problem, which each manifest points at.
//!
//! It calls the judge as a program. As a dev-dependency, the judge would be linked into each
//! problem's test, and built again with optimisation for each checker, generator and brute force.

#[test]
fn cases() {
    let binary = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
    let judged = std::process::Command::new(env!("CARGO"))
        .args(["xtask", "test", env!("CARGO_PKG_NAME"), "--binary", binary])
        // A test build is less optimised and shares the machine, so the limit only stops hangs.
        .args(["--time-factor", "10"])
        .output()
        .expect("cannot run cargo");
    let report = [judged.stdout, judged.stderr].concat();
    assert!(judged.status.success(), "\n{}", String::from_utf8_lossy(&report));
}
