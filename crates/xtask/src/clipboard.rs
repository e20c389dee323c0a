//! The clipboard: the desktop's, or else the terminal's.

use anyhow::{ensure, Context, Result};
use base64::prelude::{Engine, BASE64_STANDARD};
use std::fmt;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::Path;
use std::process::{Command, Stdio};

#[derive(PartialEq)]
pub enum Way {
    Desktop,
    /// A terminal does not say whether it took the text.
    Terminal,
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Desktop => "of this desktop",
            Self::Terminal => "through the terminal (OSC 52)",
        })
    }
}

/// Whether there is a desktop that the user sees. Over SSH and under WSL it is another one.
pub fn has_desktop() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let remote = ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY", "WSL_DISTRO_NAME", "WSL_INTEROP"];
    let needs_display = cfg!(all(unix, not(target_os = "macos")));
    !remote.into_iter().any(is_set)
        && (!needs_display || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"))
}

/// Copies through the program `holder`. Without one, or if it fails, copies through the terminal.
pub fn copy(holder: Option<&Path>, text: &str) -> Result<Way> {
    if holder.is_some_and(|holder| to_desktop(holder, text).is_ok()) {
        return Ok(Way::Desktop);
    }
    let desktop =
        if holder.is_some() { "the desktop's does not answer" } else { "no display is at hand" };
    ensure!(io::stderr().is_terminal(), "{desktop}, and stderr is not a terminal");
    write!(io::stderr(), "\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text))?;
    Ok(Way::Terminal)
}

/// Hands `text` to `holder`, which may outlive this program.
fn to_desktop(holder: &Path, text: &str) -> Result<()> {
    let mut command = Command::new(holder);
    // It must not keep the terminal or a pipe open.
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    judge::run::detach(&mut command);
    let mut holder = command.spawn()?;
    holder.stdin.take().context("stdin is not piped")?.write_all(text.as_bytes())?;
    let mut reply = String::new();
    BufReader::new(holder.stdout.take().context("stdout is not piped")?).read_line(&mut reply)?;
    ensure!(reply == "\n", "it has not taken the text");
    Ok(())
}
