//! What `shared::run` promises of a whole process, seen through this problem's binary.

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};

fn start(stdout: impl Into<Stdio>) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boj12851"));
    command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, mut input: impl Read) -> (Option<i32>, String, String) {
    io::copy(&mut input, &mut child.stdin.take().unwrap()).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn answers_while_stdin_is_still_open() {
    let mut child = start(Stdio::piped());
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"5 17\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"4\n2\n");
}

#[test]
fn bad_input_gives_one_line_and_no_answer() {
    let message = "error: line 1, column 6: expected the end of the input, found \"3\"\n";
    let outcome = finish(start(Stdio::piped()), &b"5 17 3\n"[..]);
    assert_eq!(outcome, (Some(1), String::new(), message.to_owned()));
}

#[test]
fn an_endless_token_is_refused() {
    let (code, stdout, stderr) = finish(start(Stdio::piped()), io::repeat(b'0'));
    assert_eq!((code, stdout.as_str()), (Some(1), ""));
    assert!(stderr.ends_with("0000\"...\n") && stderr.len() < 120, "{stderr}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let (code, _, stderr) = finish(start(full), &b"5 17\n"[..]);
    assert_eq!(code, Some(1));
    assert!(stderr.starts_with("error: No space left"), "{stderr}");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start(Stdio::piped());
    drop(child.stdout.take());
    assert_eq!(finish(child, &b"5 17\n"[..]), (Some(0), String::new(), String::new()));
}
