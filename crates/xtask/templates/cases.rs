#[test]
fn cases() {
    judge::assert_cases(env!("CARGO_MANIFEST_DIR"), env!("CARGO_BIN_EXE_PROBLEM"));
}
