//! `copy`, on X11, on Wayland and through the terminal.
#![cfg(target_os = "linux")]

use crate::common::{Ran, Sandbox};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// A display's server, which is stopped even if the test fails.
struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().unwrap();
        self.0.wait().unwrap();
    }
}

/// `paste` gives the submission after `copy` has ended, and still does after a refused one.
fn copy_and_paste(sandbox: &Sandbox, display: &[(&str, String)], paste: &[&str]) {
    // Each desktop has its own build of the clipboard, in one place.
    static ONE_DESKTOP: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _turn = ONE_DESKTOP.lock();
    let on_display = |mut command: Command| Ran::of(command.envs(display.to_vec()), "");
    let copy = || on_display(sandbox.xtask_command(&["copy", "strike-unit-return"]));
    let paste = || on_display(sandbox.command(paste[0], &paste[1..])).stdout;

    sandbox.import_problem("strike-unit-return");
    let manifest = "crates/strike-unit-return/Cargo.toml";
    sandbox.write(
        manifest,
        sandbox.read(manifest).replace("problem]", "problem]\ntry-largest = false"),
    );
    assert_eq!(copy().passes().says("clipboard of this desktop").stdout, "");
    let saved = sandbox.read("target/submissions/strike-unit-return.rs");
    assert!(paste() == saved);
    sandbox.write("crates/strike-unit-return/src/main.rs", "fn main() {}");
    copy().fails();
    assert!(paste() == saved);
}

#[test]
#[ignore = "needs Xvfb and xclip"]
fn on_x11() {
    let mut command = Command::new("Xvfb");
    command.args(["-displayfd", "1", "-nolisten", "tcp"]).stdout(Stdio::piped());
    let mut server = Server(command.spawn().unwrap());
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let display = [("DISPLAY", format!(":{number}"))];
    copy_and_paste(&Sandbox::new(), &display, &["xclip", "-o", "-selection", "clipboard"]);
}

#[test]
#[ignore = "needs sway and wl-paste"]
fn on_wayland() {
    let sandbox = Sandbox::new();
    sandbox.write("run/config", "xwayland disable");
    let folder = ("XDG_RUNTIME_DIR", sandbox.path("run").display().to_string());
    // Sway refuses to run as root.
    let mut command = sandbox.command("unshare", &["--map-user=1", "--map-group=1"]);
    command.args(["sway", "--config", "run/config"]);
    command.envs([("WLR_BACKENDS", "headless"), ("WLR_RENDERER", "pixman"), (folder.0, &folder.1)]);
    let _server = Server(command.stderr(Stdio::null()).spawn().unwrap());
    let has_started = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        sandbox.path("run/wayland-1").exists()
    });
    assert!(has_started);
    let display = [folder, ("WAYLAND_DISPLAY", "wayland-1".into())];
    copy_and_paste(&sandbox, &display, &["wl-paste", "--no-newline"]);
}

#[test]
#[ignore = "needs script"]
fn through_the_terminal_where_the_desktop_is_remote_or_missing() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "", "fn main() {}");
    sandbox.case("p/1", "", "");
    for setting in ["SSH_CONNECTION", "WSL_DISTRO_NAME", "NOTHING"] {
        let mut command = sandbox.command("script", &["-qec", r#""$TOOL" copy p"#, "/dev/null"]);
        command.env("TOOL", env!("CARGO_BIN_EXE_xtask")).env(setting, "1");
        let ran = Ran::of(&mut command, "").passes().says("through the terminal (OSC 52)");
        // As `echo 'fn main() {}' | base64` gives it.
        ran.says("\x1b]52;c;Zm4gbWFpbigpIHt9Cg==\x07").says("drops a text of 13 B");
    }
}

#[test]
fn with_neither_it_gives_the_path() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", "", "fn main() {}");
    sandbox.case("p/1", "", "");
    let advice = "no clipboard here, so copy target/submissions/p.rs";
    sandbox.xtask(&["copy", "p"]).fails().says(advice).says("(no display is at hand, and");
    assert_eq!(sandbox.read("target/submissions/p.rs"), "fn main() {}\n");
    let remote = Ran::of(sandbox.xtask_command(&["copy", "p"]).env("SSH_TTY", "1"), "");
    remote.fails().says(advice).says("stderr is not a terminal");
}
