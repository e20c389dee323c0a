//! A temporary workspace to run the real `xtask` in.
#![cfg_attr(not(target_os = "linux"), allow(dead_code))]

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// Most programs here run for less time than it would take to optimise them.
const QUICK_BUILDS: &str = "
[profile.release]
opt-level = 0
lto = 'off'
package.shared.opt-level = 1
package.xtask-inventor.opt-level = 1
";

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The part of a manifest that any example of the library can do with.
pub const FOR_EXAMPLES: &str = "time-limit-ms = 20000\n[dependencies]
shared.workspace = true\nitertools.workspace = true\nac-library-rs.workspace = true";

/// The name and the source of each of the library's examples.
pub fn examples() -> Vec<(String, String)> {
    let files = fs::read_dir(repository().join("shared/examples")).unwrap();
    let files = files.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let examples: Vec<_> = files.map(|it| (name(&it), fs::read_to_string(it).unwrap())).collect();
    assert!(!examples.is_empty());
    examples
}

/// A path with this system's separator.
pub fn native(path: &str) -> String {
    path.replace('/', std::path::MAIN_SEPARATOR_STR)
}

/// The size of a submission with CRLF line ends.
pub fn bytes_as_sent(source: &str) -> usize {
    source.replace('\n', "\r\n").len()
}

/// A submission less the lines that are comments.
pub fn code_of(source: &str) -> String {
    source.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

pub struct Sandbox {
    folder: TempDir,
    /// Keeps other sandboxes out of its builds.
    _lock: fs::File,
}

#[derive(Debug)]
pub struct Ran {
    pub success: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    /// No problems, and this repository's crates and versions to depend on.
    pub fn new() -> Self {
        let folder = TempDir::with_prefix("sand box-").unwrap();
        let sandbox = Self { _lock: borrow_builds(&folder.path().join("target")), folder };
        let shared = repository().join("shared");
        let mut manifest: toml_edit::DocumentMut =
            include_str!("../../../../Cargo.toml").parse().unwrap();
        manifest.remove("profile");
        manifest["workspace"]["members"] =
            toml_edit::value(toml_edit::Array::from_iter(["crates/*", "library"]));
        manifest["workspace"]["dependencies"]["shared"]["path"] = shared.to_str().unwrap().into();
        sandbox.write("Cargo.toml", manifest.to_string());
        sandbox.write("Cargo.lock", fs::read(repository().join("Cargo.lock")).unwrap());
        sandbox.package("library", "library", "");
        sandbox.write("library/src/lib.rs", "");
        // This keeps the versions of the engines' dependencies in the lock file.
        let inventor = repository().join("crates/xtask/stress/inventor");
        let inventor = format!("xtask-inventor = {{ path = {inventor:?}, features = ['engine'] }}");
        let tracer = repository().join("crates/xtask/show/tracer");
        let tracer = format!("xtask-tracer = {{ path = {tracer:?}, features = ['engine'] }}");
        sandbox.package(
            "crates/xtask",
            "xtask",
            &format!("[dev-dependencies]\n{inventor}\n{tracer}"),
        );
        sandbox.write("crates/xtask/src/main.rs", "fn main() {}");
        sandbox.import("crates/xtask/cases.rs");
        sandbox.import("crates/xtask/judges.toml");
        sandbox.import(".cargo");
        sandbox.write(".cargo/config.toml", sandbox.read(".cargo/config.toml") + QUICK_BUILDS);
        sandbox
    }

    /// For a problem that has much work to do.
    pub fn optimise(&self, problem: &str) {
        let setting = format!("package.{problem}.opt-level = 1\n");
        self.write(".cargo/config.toml", self.read(".cargo/config.toml") + &setting);
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join(native(relative))
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    /// Copies a file or folder of this repository to the same place here.
    fn import(&self, relative: &str) {
        copy(&repository().join(relative), &self.path(relative));
    }

    /// `rest` follows the keys of `[package]`.
    pub fn package(&self, folder: &str, name: &str, rest: &str) {
        let edition = if rest.starts_with("edition") { "" } else { "edition = \"2021\"\n" };
        let manifest =
            format!("[package]\nname = {name:?}\nversion = \"0.1.0\"\n{edition}{rest}\n");
        self.write(&format!("{folder}/Cargo.toml"), manifest);
    }

    /// `settings` may go on with other tables.
    pub fn problem(&self, name: &str, settings: &str, source: &str) {
        let rest = format!("[package.metadata.problem]\n{settings}");
        self.package(&format!("crates/{name}"), name, &rest);
        self.write(&format!("crates/{name}/src/main.rs"), source);
    }

    pub fn case(&self, path: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) {
        self.write(&format!("testdata/{path}.in"), input);
        self.write(&format!("testdata/{path}.out"), answer);
    }

    pub fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.folder.path());
        let unwanted = ["CARGO_TARGET_DIR", "CLICOLOR", "DISPLAY", "WAYLAND_", "SSH_", "WSL_"];
        for (name, _) in std::env::vars_os() {
            if unwanted.iter().any(|start| name.to_string_lossy().starts_with(start)) {
                command.env_remove(name);
            }
        }
        if cfg!(unix) {
            // The `rustc` in that folder does not optimise a submission.
            let first = repository().join("crates/xtask/tests/common/bin");
            command.env("PATH", format!("{}:{}", first.display(), std::env::var("PATH").unwrap()));
            command.env("RUSTC", Path::new(env!("CARGO")).with_file_name("rustc"));
        }
        command.env("LOCKS", self.path("locks"));
        command
    }

    /// How many copies of `programs/misbehave.rs` are running. Each holds a lock on a file.
    pub fn running(&self) -> usize {
        let files = self.path("locks").read_dir().into_iter().flatten();
        let files = files.map(|entry| fs::File::open(entry.unwrap().path()).unwrap());
        files.filter(|file| file.try_lock().is_err()).count()
    }

    pub fn xtask_command(&self, arguments: &[&str]) -> Command {
        self.command(env!("CARGO_BIN_EXE_xtask"), arguments)
    }

    pub fn xtask(&self, arguments: &[&str]) -> Ran {
        self.paste(arguments, "")
    }

    /// The submission of `p`, which compiles and has no case.
    pub fn compiled(&self) -> String {
        self.xtask(&["bundle", "p", "--force"]).passes().says("has judged the file").stdout
    }

    pub fn paste(&self, arguments: &[&str], stdin: &str) -> Ran {
        Ran::of(&mut self.xtask_command(arguments), stdin)
    }

    /// Runs `script` where `folder` is a file system of 64 KB. `$0` is the tool.
    pub fn with_small_disk(&self, folder: &str, script: &str) -> Ran {
        fs::create_dir_all(self.path(folder)).unwrap();
        let script = format!("mount -t tmpfs -o size=64k none {folder} && {script}");
        Ran::of(
            &mut self
                .command("unshare", &["-rm", "sh", "-c", &script, env!("CARGO_BIN_EXE_xtask")]),
            "",
        )
    }

    /// Compiles one file as a judge does, with no warning allowed, and runs it.
    pub fn run_alone(&self, source: &str, edition: &str, stdin: &str) -> Ran {
        self.write("alone/Main.rs", source);
        let flags = ["--edition", edition, "-O", "-Dwarnings", "--out-dir=alone", "alone/Main.rs"];
        Ran::of(&mut self.command("rustc", &flags), "").passes();
        Ran::of(&mut Command::new(self.path("alone/Main")), stdin).passes()
    }

    /// Copies one of this repository's problems, with its cases.
    pub fn import_problem(&self, name: &str) {
        self.import(&format!("crates/{name}"));
        self.import(&format!("testdata/{name}"));
    }

    pub fn cargo(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.command("cargo", arguments), "")
    }
}

/// Makes `target` a link to a folder that no other sandbox is using, so that the libraries which an
/// earlier one has built there are not built again. Windows needs a privilege for links, and does without.
fn borrow_builds(target: &Path) -> fs::File {
    let free = (0..).find_map(|number| {
        let builds = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("builds {number}"));
        fs::create_dir_all(&builds).unwrap();
        let lock = fs::File::create(builds.join("sandbox.lock")).unwrap();
        lock.try_lock().is_ok().then_some((builds, lock))
    });
    let (builds, lock) = free.unwrap();
    for results in ["stress", "submissions", "judge/cpp"] {
        fs::remove_dir_all(builds.join(results)).ok();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(builds, target).unwrap();
    #[cfg(not(unix))]
    fs::create_dir(target).unwrap();
    lock
}

pub fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    }
}

impl Ran {
    pub fn of(command: &mut Command, stdin: impl AsRef<[u8]>) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(stdin.as_ref()).ok();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            success: output.status.success(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn passes(self) -> Self {
        assert!(self.success, "failed:\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn fails(self) -> Self {
        assert!(!self.success, "succeeded:\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let said = self.stdout.contains(text) || self.stderr.contains(text);
        assert!(said, "no {text:?} in:\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// The verdict, the megabytes and the case of each row.
    pub fn rows(&self) -> Vec<(&str, f64, &str)> {
        let words = self.stdout.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
        words
            .filter_map(|words| match words[..] {
                [verdict, _, "ms", memory, "MB", case, ..] => {
                    Some((verdict, memory.parse().ok()?, case))
                }
                _ => None,
            })
            .collect()
    }

    /// Such as `AC 1, WA 2`.
    pub fn verdicts(&self) -> String {
        let rows = self.rows().into_iter().map(|(verdict, _, case)| format!("{verdict} {case}"));
        rows.collect::<Vec<_>>().join(", ")
    }
}
