//! A problem's link decides how its submission is compiled and judged.

use crate::common::{Ran, Sandbox};

const ATCODER: &str = "link = 'https://atcoder.jp/contests/abc300/tasks/abc300_c'";
const CODEFORCES: &str = "link = 'codeforces.com/contest/4/problem/A'";
const CSES: &str = "link = 'https://CSES.fi/problemset/task/1068'";

fn bundle(sandbox: &Sandbox, settings: &str, body: &str, answer: &str) -> Ran {
    sandbox.problem("p", settings, &format!("#![allow(warnings)]\nfn main() {{\n{body}\n}}"));
    sandbox.case("p/1", "3", answer);
    sandbox.xtask(&["bundle", "p"])
}

#[test]
fn each_judge_has_its_own_names_edition_and_limit() {
    let sandbox = Sandbox::new();
    let added = "[Mine]\nhosts = ['judge.example']\ncfg = ['ONLINE_JUDGE']\neditions = ['2018']";
    let judges = sandbox.read("crates/xtask/judges.toml");
    sandbox.write("crates/xtask/judges.toml", judges.clone() + added);
    let overridden = format!("{ATCODER}\ncfg = []\nedition = 2021\nsource-limit-kb = 9");
    let body = r#"let gen = (cfg!(atcoder), cfg!(ONLINE_JUDGE)); print!("{:?}", gen)"#;
    for (settings, names, judge, limit) in [
        (ATCODER, (true, false), "AtCoder (edition 2024", 512),
        (CODEFORCES, (false, true), "Codeforces (edition 2021", 64),
        (&overridden, (false, false), "AtCoder (edition 2021", 9),
        ("link = 'http://a.judge.example:80/1'", (false, true), "Mine (edition 2018", 64),
        ("link = 'https://notatcoder.jp/atcoder.jp'", (false, false), "no known judge", 64),
    ] {
        let ran = bundle(&sandbox, settings, body, &format!("{names:?}")).passes();
        ran.says(&format!("compiled for {judge}")).says(&format!("of {limit} KB"));
    }
    sandbox.write("crates/xtask/judges.toml", judges + "[Mine]\nhosts = []\nrust = '1.70'");
    sandbox.xtask(&["test", "p"]).fails().says("judges.toml: in [Mine]").says("`rust`");
}

#[test]
fn where_the_edition_is_not_known_the_file_compiles_in_each() {
    let sandbox = Sandbox::new();
    let yukicoder = "link = 'https://yukicoder.me/problems/no/1'";
    let file = bundle(&sandbox, yukicoder, r#"let gen = 1; print!("{gen}")"#, "1").passes().stdout;
    assert_eq!(sandbox.run_alone(&file, "2024", "").stdout, "1");
    let only_2021 = r#"extern "C" {}"#;
    bundle(&sandbox, yukicoder, only_2021, "").fails().says("does not compile in 2024");
    bundle(&sandbox, &format!("{yukicoder}\nedition = 2021"), only_2021, "").passes();
}

#[test]
fn a_new_problem_takes_the_only_edition_of_its_judge() {
    let sandbox = Sandbox::new();
    sandbox.xtask(&["new", "abc300_c"]).passes();
    let chain = r#"fn main() { if let Some(n) = Some(3) && n > 0 { print!("{n}") } }"#;
    sandbox.write("crates/abc300_c/src/main.rs", chain);
    sandbox.case("abc300_c/1", "", "3");
    sandbox.xtask(&["test", "abc300_c"]).passes();
    sandbox.xtask(&["bundle", "abc300_c"]).passes();

    // No advice names an edition that the judge does not offer.
    let drops = "struct D; impl Drop for D { fn drop(&mut self) {} } impl D { fn get(&self) -> Option<u8> { None } }
        if let Some(_) = D.get() {} else { print!(\"3\") }";
    let ran = bundle(&sandbox, ATCODER, drops, "3").fails().says("move p to edition 2024");
    assert!(!ran.stderr.contains("choose it"), "{}", ran.stderr);
}

#[test]
fn kattis_compares_tokens_in_any_case_and_codeforces_has_a_stack_of_256_mb() {
    let sandbox = Sandbox::new();
    let kattis = "link = 'https://open.kattis.com/problems/hello'";
    sandbox.case("p/1", "", "YES 1");
    for (own, verdict) in [("", "AC 1"), ("ignore-case = false", "WA 1")] {
        sandbox.problem("p", &format!("{kattis}\n{own}"), r#"fn main() { print!("yes\n1") }"#);
        assert_eq!(sandbox.xtask(&["test", "p"]).verdicts(), verdict);
    }
    let limits = r#"fn main() { eprint!("{}", std::fs::read_to_string("/proc/self/limits").unwrap().lines().nth(4).unwrap()) }"#;
    sandbox.problem("p", &format!("{CODEFORCES}\nmemory-limit-mb = 1024"), limits);
    if cfg!(target_os = "linux") {
        sandbox.xtask(&["test", "p"]).says("268435456");
    }
}

/// The versions are those of Rust's release notes.
#[test]
fn what_is_newer_than_the_judges_rust_is_refused() {
    let sandbox = Sandbox::new();
    let body = r#"let _ = vec![const { 1 }; size_of::<u16>()];
        assert!(matches!(3, 0..5));
        print!("{}", 9u32.isqrt())"#;
    let ran =
        bundle(&sandbox, CSES, body, "3").fails().says("has Rust 1.75, but `isqrt` came with 1.84");
    ran.says("`const` block came with 1.79")
        .says("`a..b` came with 1.80")
        .says("no import came with 1.80");
    let importing = |names| format!(r#"use std::mem::{names}; print!("{{}}", size_of::<u8>())"#);
    bundle(&sandbox, CSES, &importing("swap"), "1").fails().says("`size_of` with no import");
    let ran = bundle(&sandbox, CSES, &importing("{size_of, swap}"), "1").passes();
    ran.says("Rust 1.75 was not used").says("rustup toolchain install 1.75");
    let own = r#"let (size_of, align_of) = (1, |x| x); print!("{}", align_of(size_of))"#;
    bundle(&sandbox, CSES, own, "1").passes();
    bundle(&sandbox, CSES, &importing("*"), "1").passes();
    bundle(&sandbox, &format!("{CSES}\nrust-version = '1.84.0'"), body, "3").passes();

    let ran = bundle(&sandbox, CSES, "#[unsafe(no_mangle)] fn f() {}", "wrong").fails();
    ran.says("came with 1.82").says("fails 1 case");
    let guard = "match 1 { n if let Some(_) = Some(n) => {} _ => {} }";
    let ran = bundle(&sandbox, ATCODER, guard, "").fails();
    ran.says("has Rust 1.89, but an `if let` guard came with 1.95");
}

#[cfg(unix)]
#[test]
fn the_judges_own_toolchain_is_used_where_rustup_has_it() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new();
    let rustup = "#!/bin/sh\n[ $1 = toolchain ] && exec echo 1.7.0-x stable-x 1.75.0-x\necho $2 $3 says no >&2; false";
    sandbox.write("bin/rustup", rustup);
    std::fs::set_permissions(sandbox.path("bin/rustup"), PermissionsExt::from_mode(0o755)).unwrap();
    sandbox.problem("p", CSES, "fn main() {}");
    let path = format!("{}:{}", sandbox.path("bin").display(), std::env::var("PATH").unwrap());
    let ran = Ran::of(sandbox.xtask_command(&["bundle", "p"]).env("PATH", path), "").fails();
    ran.says("1.75.0-x rustc says no").says("for CSES (edition 2021, toolchain 1.75.0-x)");
}

#[test]
fn a_crate_that_the_judge_has_is_left_out() {
    let sandbox = Sandbox::new();
    let body = r#"print!("{}", itertools::join([3, 5], " "))"#;
    for (settings, is_bundled) in [
        (ATCODER.to_owned(), false),
        (format!("{ATCODER}\njudge-crates = ['itertools@0.10']"), true),
        (format!("{CSES}\njudge-crates = ['itertools']"), false),
        (CSES.to_owned(), true),
    ] {
        let settings = settings + "\n[dependencies]\nitertools.workspace = true";
        let file = bundle(&sandbox, &settings, body, "3 5").passes().stdout;
        assert_eq!(file.contains("mod itertools"), is_bundled, "{settings}");
    }
}

#[test]
#[ignore = "downloads crates"]
fn a_feature_that_the_judge_is_not_known_to_have_is_missing() {
    let sandbox = Sandbox::new();
    let dependency = "[dependencies]\neither = { version = '1', features = ['serde'] }";
    for (own, has_it) in [("", false), ("judge-crates = ['either/serde']", true)] {
        let settings = format!("{ATCODER}\n{own}\n{dependency}");
        assert_eq!(bundle(&sandbox, &settings, "use either::serde_untagged;", "").success, has_it);
    }
}

#[test]
fn the_workspace_offers_atcoders_version_of_each_of_its_crates() {
    let parse = |text: &str| text.parse::<toml_edit::DocumentMut>().unwrap();
    let (judges, root) =
        (parse(include_str!("../judges.toml")), parse(include_str!("../../../Cargo.toml")));
    for entry in judges["AtCoder"]["judge-crates"].as_array().unwrap() {
        let (name, version) =
            entry.as_str().unwrap().trim_end_matches("/derive").split_once('@').unwrap();
        let offered = root["workspace"]["dependencies"][name].as_str().unwrap();
        assert!(version == offered || version == format!("{offered}.0"), "{name}");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "downloads crates"]
fn atcoders_crates_work_after_cargo_add_in_the_new_layout_of_cargo() {
    let sandbox = Sandbox::new();
    sandbox.xtask(&["new", "abc300_c"]).passes();
    sandbox
        .cargo(&["add", "-p", "abc300_c", "proconio", "rand_pcg", "-F", "proconio/derive"])
        .passes();
    let source = "#[proconio::derive_readable] struct Count(u32);
        #[proconio::fastout]
        fn main() { proconio::input! { n: Count } rand_pcg::Pcg32::new(1, 1); println!(\"{}\", n.0) }";
    sandbox.write("crates/abc300_c/src/main.rs", source);
    sandbox.case("abc300_c/1", "3", "3");
    let mut bundle = sandbox.xtask_command(&["bundle", "abc300_c"]);
    bundle.env(
        "CARGO",
        crate::common::repository().join("crates/xtask/tests/common/bin/cargo-with-new-layout"),
    );
    assert_eq!(Ran::of(&mut bundle, "").passes().says("AC ").stdout.matches("mod ").count(), 0);
    assert!(sandbox.path("target/judge/cargo/release/build/proconio").is_dir());
}
