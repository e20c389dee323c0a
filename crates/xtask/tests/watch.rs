//! `watch`, in a terminal and without one.
#![cfg(target_os = "linux")]

use crate::common::Sandbox;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

const CLEAR: &str = "\x1b[2J";
const SHARED: &str = "time-limit-ms = 60000\n[dependencies]\nshared.workspace = true";

/// A running command, and what it has printed since the last thing that was waited for.
struct Screen {
    child: Child,
    chunks: Receiver<Vec<u8>>,
    text: String,
}

impl Screen {
    fn of(command: &mut Command) -> Self {
        let (mut reader, writer) = std::io::pipe().unwrap();
        command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let (child, (sender, chunks)) = (command.spawn().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut chunk) {
                sender.send(chunk[..count].to_vec()).ok();
            }
        });
        Self { child, chunks, text: String::new() }
    }

    /// All up to `words`.
    #[track_caller]
    fn until(&mut self, words: &str) -> String {
        while !self.text.contains(words) {
            let chunk = self.chunks.recv_timeout(Duration::from_secs(300));
            let chunk = chunk.unwrap_or_else(|_| panic!("no {words:?} in:\n{}", self.text));
            self.text += &String::from_utf8_lossy(&chunk);
        }
        self.text.drain(..self.text.find(words).unwrap() + words.len()).collect()
    }

    fn press(&mut self, key: &str) {
        self.child.stdin.as_mut().unwrap().write_all(key.as_bytes()).unwrap();
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().unwrap();
    }
}

fn solution(result: &str) -> String {
    format!(
        r#"fn main() {{ shared::run(|input, output| {{ let n = input.int("n", 1..=99_999i32)?; output.println({result}) }}) }}"#
    )
}

/// As Vim and JetBrains' editors do.
fn save_by_renaming(sandbox: &Sandbox, path: &str, text: &str) {
    sandbox.write(&format!("{path}___tmp"), text);
    std::fs::rename(sandbox.path(&format!("{path}___tmp")), sandbox.path(path)).unwrap();
}

fn wait_for(condition: impl Fn() -> bool) {
    let mut looks = (0..6000).map(|_| std::thread::sleep(Duration::from_millis(50)));
    assert!(looks.any(|()| condition()));
}

#[test]
#[ignore = "needs script"]
fn in_a_terminal_each_save_is_judged_on_a_clear_screen_and_cancels_the_last() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", SHARED, &solution("n"));
    sandbox.case("p/sample", "3", "9");
    let mut command = sandbox.command("script", &["-qec", r#""$TOOL" watch"#, "/dev/null"]);
    let mut screen =
        Screen::of(command.env("TOOL", env!("CARGO_BIN_EXE_xtask")).env("NO_COLOR", "1"));
    screen.until("0 passed, 1 failed");

    let hangs = r#"{ std::fs::create_dir_all(std::env::var("LOCKS")?)?;
        let lock = std::fs::File::create(std::env::var("LOCKS")? + "/held")?;
        lock.lock()?; while n > 0 { std::thread::park() } n }"#;
    sandbox.write("crates/p/src/main.rs", solution(hangs));
    wait_for(|| sandbox.running() == 1);
    save_by_renaming(&sandbox, "crates/p/src/main.rs", &solution("n * n"));
    let shown = screen.until("1 passed, 0 failed");
    assert!(shown.contains(CLEAR) && !shown.contains("TLE"), "{shown}");
    assert_eq!(sandbox.running(), 0);
    screen.until("ready to copy");
    screen.until("crates/p/src/main.rs:1: attempt to multiply with overflow");

    save_by_renaming(&sandbox, "crates/p/src/main.rs", &solution("i64::from(n).pow(2)"));
    screen.until("with no overflow");
    screen.press("\n");
    screen.until("nothing has changed since it passed 1 case");
    screen.until("\x1b]52;c;");

    sandbox.write("crates/p/src/main.rs", solution(hangs));
    wait_for(|| sandbox.running() == 1);
    screen.press("\x03");
    wait_for(|| sandbox.running() == 0);
}

#[test]
#[ignore = "slow"]
fn problems_may_arrive_meanwhile_and_without_a_terminal_nothing_is_cleared() {
    let sandbox = Sandbox::new();
    let free = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let port = free.port().to_string();
    let mut screen =
        Screen::of(&mut sandbox.xtask_command(&["watch", "--listen", "--port", &port]));
    screen.until("listening on");
    let task = r#"{"name": "A", "url": "https://codeforces.com/contest/4/problem/A",
        "timeLimit": 9000, "memoryLimit": 64, "tests": [{"input": "3\n", "output": "9\n"}]}"#;
    let head = format!(
        "Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {}",
        task.len()
    );
    let mut browser = std::net::TcpStream::connect(free).unwrap();
    write!(browser, "POST / HTTP/1.1\r\n{head}\r\n\r\n{task}").unwrap();
    screen.until("added sample-1");

    sandbox.write("crates/cf4a/src/main.rs", solution("i64::from(n).pow(2)"));
    let shown = screen.until("1 passed, 0 failed");
    assert!(!shown.contains(CLEAR) && !shown.contains("RE "), "{shown}");
    sandbox.case("cf4a/more", "4", "17");
    screen.until("1 passed, 1 failed");
    sandbox.write("crates/cf4a/src/main.rs", "fn main() { missing() }");
    screen.until("cf4a does not compile");
}
