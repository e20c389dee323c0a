//! `listen`, over loopback.

use crate::common::Sandbox;
use serde_json::{json, Value};
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};

const JSON: &str = "Content-Type: application/json\r\n";

struct Listener(Child, u16);

impl Listener {
    fn start(sandbox: &Sandbox) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut command = sandbox.xtask_command(&["listen", "--port", &port.to_string()]);
        let log = std::fs::File::create(sandbox.path("log")).unwrap();
        let mut listener = Self(command.stdout(Stdio::piped()).stderr(log).spawn().unwrap(), port);
        let greeting = BufReader::new(listener.0.stdout.as_mut().unwrap()).lines().next();
        assert!(greeting.unwrap().unwrap().starts_with("listening on 127.0.0.1"));
        listener
    }

    fn post(&self, headers: &str, body: impl ToString) -> u16 {
        self.post_to("127.0.0.1", headers, body)
    }

    fn post_to(&self, host: &str, headers: &str, body: impl ToString) -> u16 {
        let (mut stream, body) = (TcpStream::connect((host, self.1)).unwrap(), body.to_string());
        let length = body.len();
        write!(
            stream,
            "POST / HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {length}\r\n\r\n{body}"
        )
        .unwrap();
        let status = BufReader::new(stream).lines().next().unwrap().unwrap();
        status.split(' ').nth(1).unwrap().parse().unwrap()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

fn task(url: &str, samples: &[(&str, &str)]) -> Value {
    let tests: Vec<_> =
        samples.iter().map(|(input, output)| json!({"input": input, "output": output})).collect();
    json!({
        "name": "숨바꼭질", "group": "BOJ", "url": url, "timeLimit": 1500, "memoryLimit": 128, "tests": tests,
        "input": {"type": "stdin"}, "output": {"type": "stdout"}, "batch": {"id": "x", "size": 1}, "languages": {},
    })
}

fn settings(sandbox: &Sandbox, name: &str) -> Value {
    let workspace = judge::workspace::Workspace::around(&sandbox.path("")).unwrap();
    workspace.problem(name).unwrap().package.metadata["problem"].clone()
}

#[test]
fn a_problem_is_created_once_and_then_only_gains_cases() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox);
    let (link, title) =
        ("https://www.acmicpc.net/problem/1697", "\"숨\" ''' */ ../x\r\n]\nfn main() {\u{202e}\\");
    let mut first = task(link, &[("2\n2 1", "1 2")]);
    first["name"] = title.into();
    assert_eq!(listener.post(&format!("{JSON}Origin: chrome-extension://abc\r\n"), first), 200);
    let expected =
        json!({"title": title, "link": link, "time-limit-ms": 1500, "memory-limit-mb": 128});
    assert_eq!(settings(&sandbox, "boj1697"), expected);

    let solution = sandbox.read("crates/boj1697/src/main.rs") + "// My work.\n";
    sandbox.write("crates/boj1697/src/main.rs", &solution);
    assert_eq!(listener.post(JSON, task(link, &[("1\n5\n", "5\n"), ("2\n2 1\n", "1 2\n")])), 200);
    assert_eq!(
        (sandbox.read("crates/boj1697/src/main.rs"), settings(&sandbox, "boj1697")),
        (solution, expected)
    );
    assert_eq!(sandbox.xtask(&["test", "boj1697"]).passes().verdicts(), "AC sample-1, AC sample-2");
}

#[test]
fn a_contest_arrives_at_once() {
    let sandbox = Sandbox::new();
    sandbox.problem(
        "renamed",
        "link = 'https://codeforces.com/problemset/problem/4/D'\ntime-limit-ms = 2000\nmemory-limit-mb = 64",
        "fn main() {}",
    );
    let listener = Listener::start(&sandbox);
    std::thread::scope(|scope| {
        for letter in ["A", "B", "C", "D"] {
            let mut task = task(
                &format!("https://codeforces.com/contest/4/problem/{letter}"),
                &[(letter, "1")],
            );
            task["interactive"] = (letter == "B").into();
            task["input"]["type"] = if letter == "C" { "regex" } else { "stdin" }.into();
            if letter == "A" {
                task["input"] = json!({"type": "file", "fileName": "a.in"});
                task["output"] = json!({"type": "file", "fileName": "a.out"});
            }
            scope.spawn(|| assert_eq!(listener.post(JSON, task), 200));
        }
    });
    for (name, input) in [("cf4a", "A\n"), ("cf4c", "C\n"), ("renamed", "D\n")] {
        assert_eq!(sandbox.read(&format!("testdata/{name}/sample-1.in")), input);
    }
    let limits = settings(&sandbox, "renamed");
    assert_eq!([&limits["time-limit-ms"], &limits["memory-limit-mb"]], [1500, 64]);
    let files = settings(&sandbox, "cf4a");
    assert_eq!([&files["input-file"], &files["output-file"]], ["a.in", "a.out"]);
    assert!(sandbox.read("crates/cf4a/src/main.rs").contains(r#"run_on_files("a.in", "a.out", "#));
    let log = sandbox.read("log");
    assert!(
        !log.contains("cf4b") && log.contains("cf4c uses a file") && !log.contains("cf4a"),
        "{log}"
    );

    assert_eq!(settings(&sandbox, "cf4b")["compare"], "interactor");
    sandbox.write("testdata/cf4b/1.in", "5");
    let ran = sandbox
        .xtask(&["test", "cf4b"])
        .fails()
        .says("0 passed, 1 failed")
        .says("still the template");
    assert!(!ran.stderr.contains("warning"), "{}", ran.stderr);

    // Two links that give one name are still two problems.
    for link in ["https://judge.example/a/b", "https://judge.example/a-b"] {
        assert_eq!(listener.post(JSON, task(link, &[])), 200);
    }
    assert_eq!(settings(&sandbox, "judge-a-b-2")["link"], "https://judge.example/a-b");
}

#[test]
fn bad_requests_are_refused_and_it_keeps_listening() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox);
    let _silent = TcpStream::connect(("127.0.0.1", listener.1)).unwrap();
    let good = task("https://www.acmicpc.net/problem/1", &[]).to_string();
    for origin in ["http://page.example", "HTTPS://page.example", "null"] {
        assert_eq!(listener.post(&format!("{JSON}Origin: {origin}\r\n"), &good), 403);
    }
    assert_eq!(listener.post("Content-Type: text/plain\r\n", &good), 415);
    assert_eq!(listener.post(JSON, "{"), 400);
    assert_eq!(listener.post(JSON, "{}"), 400);
    assert_eq!(listener.post(JSON, good.clone() + &" ".repeat(16 << 20)), 413);
    assert!(!sandbox.path("crates/boj1").exists());
    assert_eq!(listener.post(JSON, &good), 200);
}

#[test]
fn a_link_alone_does_not_identify_a_task() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox);
    let send = |link: &str, title: &str, input: &str, batch: (&str, u32)| {
        let mut task = task(link, &[(input, "1")]);
        (task["name"], task["batch"]) = (title.into(), json!({"id": batch.0, "size": batch.1}));
        assert_eq!(listener.post(JSON, task), 200);
    };
    let (all, page) = ("https://codeforces.com/contest/7/problems", "https://judge.example/round");
    for (batch, [first, second, third]) in
        [("1", ["One", "Two", "Three"]), ("2", ["Один", "Два", "Три"])]
    {
        send("https://vjudge.net/contest/7#problem/A", first, "a", ("", 1));
        send("https://vjudge.net/contest/7#problem/B", second, "b", ("", 1));
        send(all, &format!("A. {first}"), "a", (batch, 2));
        send(all, &format!("B. {second}"), "b", (batch, 2));
        // The last two are versions of one problem, with one sample.
        for (title, input) in [(first, "a"), (second, "b"), (third, "b")] {
            send(page, title, input, (&format!("round {batch}"), 3));
        }
    }
    send("https://codeforces.com/contest/7/problem/B#comments", "B. Two", "b", ("", 1));
    send(page, "Four", "d", ("", 1));

    let expected = [
        ("cf7a", "a"),
        ("cf7b", "b"),
        ("judge-round", "a"),
        ("judge-round-2", "b"),
        ("judge-round-3", "b"),
        ("judge-round-4", "d"),
        ("vjudge-contest-7-a", "a"),
        ("vjudge-contest-7-b", "b"),
    ];
    assert_eq!(sandbox.path("testdata").read_dir().unwrap().count(), expected.len());
    for (name, input) in expected {
        assert_eq!(sandbox.read(&format!("testdata/{name}/sample-1.in")).trim(), input);
        assert_eq!(sandbox.path(&format!("testdata/{name}")).read_dir().unwrap().count(), 2);
    }
}

#[test]
fn it_listens_on_each_loopback_address_that_the_machine_has() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox);
    for host in
        ["127.0.0.1", "::1"].into_iter().filter(|&host| TcpListener::bind((host, 0)).is_ok())
    {
        assert_eq!(
            listener.post_to(host, JSON, task("https://www.acmicpc.net/problem/1", &[])),
            200
        );
    }
    assert!(sandbox.path("crates/boj1").exists());
}
